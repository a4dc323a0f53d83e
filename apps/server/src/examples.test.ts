import { createRequire } from "node:module";
import { fileURLToPath, pathToFileURL } from "node:url";
import { ServerProcess, signInOverHttp, tempDir } from "@jarvis/test-kit";
import { expect, it, onTestFinished } from "vitest";
import { AGENT_KEY, PASSWORD, startInProcess, trpcClient } from "./testing/index.ts";

const TSX = pathToFileURL(createRequire(import.meta.url).resolve("tsx")).href;
const inRepository = (file) => fileURLToPath(new URL(`../../../${file}`, import.meta.url));

function runExample(name, env, ...args) {
  return new ServerProcess(onTestFinished, ["--import", TSX, inRepository(`examples/${name}`), ...args], {
    DATA_DIR: tempDir(onTestFinished),
    TSX_TSCONFIG_PATH: inRepository("tsconfig.json"),
    ...env,
  });
}

it("one example asks the board, and the other prints the resolution until its key is revoked", async () => {
  const { url } = await startInProcess(onTestFinished);
  const owner = trpcClient(url, { cookie: (await signInOverHttp(url, PASSWORD)).cookie });
  const key = await owner.keys.create.mutate({ name: "Watcher", scope: "read" });
  const watcher = runExample("watch-resolutions.ts", { JARVIS_URL: url, JARVIS_KEY: key.secret });
  await watcher.printed(/(Watching)/);

  const question = ["Raise the price?", "- [ ] Tell the customers"];
  const asker = runExample("ask-the-board.ts", { JARVIS_URL: url, JARVIS_KEY: AGENT_KEY }, ...question);
  expect(await asker.exited).toBe(0);
  const [{ id }] = (await owner.board.feed.query()).items;
  expect(asker.output).toBe(`${url}/posts/${id}\n`);

  await owner.board.conclude.mutate({ postId: id });
  expect(await watcher.printed(/(Resolved.*\n.*)\n/)).toBe(
    "Resolved: Raise the price?\n- Tell the customers (medium)",
  );

  await owner.keys.revoke.mutate({ id: key.id });
  expect(await watcher.exited).toBe(1);
  expect(watcher.output).toContain("send a valid x-agent-key");
});
