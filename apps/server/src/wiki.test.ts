import { symlinkSync } from "node:fs";
import path from "node:path";
import { signInOverHttp, tempDir, writeFiles } from "@jarvis/test-kit";
import { expect, it, onTestFinished } from "vitest";
import { AGENT_KEY, PASSWORD, startInProcess, trpcClient } from "./testing/index.ts";

it("serves pages and images to the owner's key, and images to nobody else and from nowhere else", async () => {
  const root = tempDir(onTestFinished);
  writeFiles(root, {
    "wiki/ops/On call.md": "# On call\nRestart the boiler.",
    "wiki/a b.svg": "<svg/>",
    "wiki/.trash/old.png": "old",
    "wiki/page.html": "<script></script>",
    "outside.png": "outside",
  });
  symlinkSync(path.join(root, "outside.png"), path.join(root, "wiki/link.png"));
  const { url } = await startInProcess(onTestFinished, { WIKI_DIR: path.join(root, "wiki") });
  const { cookie } = await signInOverHttp(url, PASSWORD);
  const secretFor = async (scope) =>
    (await trpcClient(url, { cookie }).keys.create.mutate({ name: scope, scope })).secret;
  const owner = { "x-agent-key": await secretFor("owner") };

  const { wiki } = trpcClient(url, owner);
  const hits = async () => (await wiki.search.query({ query: "boiler" })).items;
  await expect.poll(hits).toMatchObject([{ path: "ops/On call.md", title: "On call" }]);
  expect((await wiki.page.query({ path: "ops/On call.md" })).content).toBe("# On call\nRestart the boiler.");
  await expect(wiki.page.query({ path: "nothing.md" })).rejects.toMatchObject({ data: { httpStatus: 404 } });

  const get = (file, headers) =>
    fetch(`${url}/api/wiki-image?${new URLSearchParams({ path: file })}`, { headers });
  const image = await get("a b.svg", owner);
  expect([await image.text(), image.headers.get("content-type")]).toEqual(["<svg/>", "image/svg+xml"]);
  const others = [{}, { "x-agent-key": AGENT_KEY }, { cookie: `jarvis-guest=${await secretFor("guest")}` }];
  expect(await Promise.all(others.map(async (headers) => (await get("a b.svg", headers)).status))).toEqual([
    401, 403, 403,
  ]);
  for (const file of [
    "../outside.png",
    path.join(root, "outside.png"),
    "link.png",
    ".trash/old.png",
    "page.html",
    "",
  ])
    expect((await get(file, owner)).status, file).toBe(404);
});
