import { once } from "node:events";
import { existsSync, mkdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import path from "node:path";
import { ModelServer, signInOverHttp } from "@jarvis/test-kit";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { ACCESS, AGENT_KEY, PASSWORD, startInProcess, trpcClient } from "../testing/index.ts";
import { Shell } from "./testing/shell.ts";

const ownerOf = async (url) => trpcClient(url, { cookie: (await signInOverHttp(url, PASSWORD)).cookie });

async function listen(handle) {
  const keys = [];
  const server = createServer((req, res) => {
    keys.push(req.headers["x-agent-key"]);
    handle(res);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  return { port: server.address().port, url: `http://127.0.0.1:${server.address().port}`, keys, server };
}

describe("on the server's own machine, with no key", () => {
  it("goes through the running server, whose worker debates the post at once", async () => {
    const shell = new Shell(onTestFinished);
    const model = await ModelServer.start(onTestFinished);
    const { url } = await shell.serve({ VIEWER_PASSWORD: PASSWORD, ...model.env("groq") });
    const args = ["Raise the price?", "-t", "Strategy", "-p", "HIGH", "--tags", "a, b", "--tags", "c"];

    const posted = await shell.json(["post", ...args], { stdin: "\uFEFF가격은 $12\n" });

    expect(posted).toEqual({ code: 0, id: expect.any(String), url: `${url}/posts/${posted.id}` });
    expect(await (await ownerOf(url)).board.get.query(posted)).toMatchObject({
      ...{ title: "Raise the price?", content: "가격은 $12", author: "owner" },
      ...{ type: "strategy", priority: "high", tags: ["a", "b", "c"] },
    });
    await vi.waitFor(() => expect(model.calls.length).toBeGreaterThan(0), 20_000);
  });

  it("saves posts made at the same time while it is stopped, and calls no model until it starts", async () => {
    const shell = new Shell(onTestFinished);
    const model = await ModelServer.start(onTestFinished);
    const env = { ...ACCESS, ...model.env("groq") };
    const typedIn = path.join(shell.cwd, "notes");
    mkdirSync(typedIn);
    writeFileSync(path.join(typedIn, "a.md"), "From a file");

    const outcomes = await Promise.all([
      shell.run(["post", "One", "--file", "a.md"], { env: { ...env, JARVIS_TYPED_IN: typedIn } }),
      shell.run(["post", "Two", "- a list"], { env }),
    ]);

    expect(outcomes).toMatchObject(
      Array(2).fill({ code: 0, stdout: expect.stringContaining("not running") }),
    );
    expect(model.calls).toEqual([]);
    await shell.serve(env);
    const prompts = () => model.calls.map(({ user }) => user).join();
    await vi.waitFor(() => expect(prompts()).toMatch(/^(?=[^]*From a file)(?=[^]*- a list)/), 30_000);
  });

  it("keeps the server's token private, and sends nothing to the port that a killed server had", async () => {
    const shell = new Shell(onTestFinished);
    const { server, url } = await shell.serve(ACCESS);
    const file = path.join(shell.dataDir, "server.json");
    const control = JSON.parse(readFileSync(file, "utf8"));
    const reset = (base, key) =>
      trpcClient(base, key ? { "x-agent-key": key } : {}).resetPassword.mutate({ password: "long enough" });

    expect(statSync(file).mode & 0o777).toBe(0o600);
    for (const key of [undefined, AGENT_KEY]) {
      await expect(reset(`http://127.0.0.1:${control.port}`, key)).rejects.toMatchObject({
        meta: { response: { status: 401 } },
      });
    }
    await expect(reset(url, control.token)).rejects.toMatchObject({ data: { code: "NOT_FOUND" } });

    await server.kill();
    const other = await listen((res) => res.end());
    writeFileSync(file, JSON.stringify({ ...control, port: other.port }));
    const env = { AGENT_API_KEY: AGENT_KEY, PORT: String(other.port) };
    expect(await shell.json(["post", "Title", "Text"], { env })).toMatchObject({ code: 0, url: null });
    expect(other.keys).toEqual([]);
  });

  it.each([
    [["post", " ", "Text"], "", /^title: must not be empty$/],
    [["post", "Title", "--file", "none.md"], "", /^Cannot read none\.md: ENOENT/],
    [["post", "Title"], Buffer.from("\uFEFFText", "utf16le"), /not valid for encoding utf-8/],
    [["post", "Title"], "x".repeat(2_000_000), /over 1 MB/],
    [["post", "Title", "Text", "--key", "k"], "", /--key goes with --url/],
  ])("refuses %j with its cause", async (args, stdin, error) => {
    expect(await new Shell(onTestFinished).json(args, { stdin })).toEqual({
      code: 1,
      error: expect.stringMatching(error),
    });
  });
});

describe("with --url", () => {
  it("acts as the key, from .env or --key, and leaves this machine's data folder alone", async () => {
    const shell = new Shell(onTestFinished);
    const { url } = await startInProcess(onTestFinished);
    const owner = await ownerOf(url);
    const { secret } = await owner.keys.create.mutate({ name: "Reader", scope: "read" });
    writeFileSync(path.join(shell.cwd, ".env"), `AGENT_API_KEY=${AGENT_KEY}`);
    const post = (...more) => shell.json(["post", "Title", "Text", "--url", `${url}/`, ...more]);

    const [posted, forbidden, wrong] = await Promise.all([
      post(),
      post("--key", secret),
      post("--key", "wrong"),
    ]);

    expect(await owner.board.get.query(posted)).toMatchObject({ author: "jarvis" });
    expect(forbidden).toEqual({ code: 1, error: "A read-only key may not do this." });
    expect(wrong).toEqual({ code: 1, error: `${url} does not accept the key.` });
    expect(existsSync(shell.dataDir)).toBe(false);
  });

  it("follows no redirect, and says when the address is another program's or nobody's", async () => {
    const shell = new Shell(onTestFinished);
    const page = await listen((res) => res.end("<html>"));
    const moved = await listen((res) => res.writeHead(307, { location: page.url }).end());
    const error = async ({ url }) => (await shell.json(["tasks", "--url", url, "--key", "k"])).error;

    expect(await error(moved)).toContain(`redirects to ${page.url}`);
    expect(page.keys).toEqual([]);
    expect(await error(page)).toContain("not as Jarvis Bridge does");
    page.server.close();
    expect(await error(page)).toBe(`No answer from ${page.url}: ECONNREFUSED.`);
  });
});

it("catches the usual slips: a file's name as the text, an empty file and a mistyped type", async () => {
  const shell = new Shell(onTestFinished);
  writeFileSync(path.join(shell.cwd, "notes.md"), "\n");
  expect(await shell.json(["post", "A", "notes.md"])).toEqual({
    code: 2,
    error: expect.stringContaining("--file notes.md"),
  });
  expect(await shell.json(["post", "A", "--file", "notes.md"])).toEqual({
    code: 1,
    error: expect.stringContaining("is empty"),
  });
  expect(await shell.json(["tasks"])).toEqual({
    code: 1,
    error: expect.stringContaining("There is no database"),
  });
  expect(await shell.run(["post", "A", "-5% this month", "-t", "stratgy"])).toMatchObject({
    code: 0,
    stdout: expect.stringContaining("It is a note"),
  });
});
