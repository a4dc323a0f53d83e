// The official client against /api/mcp and `jarvis mcp`.
import { gate, ModelServer, Notes, signInOverHttp } from "@jarvis/test-kit";
import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { Shell } from "./cli/testing/shell.ts";
import { JARVIS } from "./testing/bundle.ts";
import { ACCESS, AGENT_KEY, PASSWORD, startInProcess, trpcClient } from "./testing/index.ts";

const MODERN = { versionNegotiation: { mode: { pin: "2026-07-28" } } };
const READING =
  "read_post search_board search_decisions list_tasks search_tasks read_task list_jobs read_job read_job_run";

async function connect(transport, options = {}) {
  const client = new Client({ name: "test", version: "1" }, options);
  onTestFinished(() => client.close());
  await client.connect(transport);
  const call = async (name, args = {}) => {
    const { content, isError } = await client.callTool({ name, arguments: args });
    return isError ? { error: content[0].text } : JSON.parse(content[0].text);
  };
  return { client, call };
}

const overHttp = (url, headers, options) =>
  connect(
    new StreamableHTTPClientTransport(new URL(`${url}/api/mcp`), { requestInit: { headers } }),
    options,
  );

const overStdio = (shell, args = [], options = {}) =>
  connect(
    new StdioClientTransport({
      ...{ command: process.execPath, args: [JARVIS, "mcp", ...args], stderr: "ignore" },
      ...{ cwd: shell.cwd, env: { DATA_DIR: shell.dataDir, HOME: shell.cwd } },
    }),
    options,
  );

async function start(env) {
  const { url } = await startInProcess(onTestFinished, env);
  const { cookie } = await signInOverHttp(url, PASSWORD);
  const owner = trpcClient(url, { cookie });
  const keyFor = (scope) => owner.keys.create.mutate({ name: scope, scope });
  return { url, cookie, owner, keyFor };
}

describe("over HTTP", () => {
  it("asks the board, waits for the resolution, and finds the decision with its dissent", async () => {
    const model = await ModelServer.start(onTestFinished);
    const speak = gate();
    model.reply = async ({ step, system }) => {
      await speak.opened;
      if (step === "resolution") return { fields: { verdict: "adopt", summary: "Back up every night." } };
      const opposes = system.startsWith(`You are ${sceptic.name},`);
      return { fields: opposes ? { stance: "oppose", position: "Too dear." } : { stance: "support" } };
    };
    const { url, owner } = await start(model.env("groq"));
    const sceptic = (await owner.agents.list.query()).find((agent) => agent.sceptic);
    const { call } = await overHttp(url, { authorization: `Bearer ${AGENT_KEY}` }, MODERN);

    const question = { title: "Nightly backups?", content: "We have none.", type: "ops" };
    const { id, ...asked } = await call("ask_board", question);
    expect(asked).toMatchObject({ url: `${url}/posts/${id}`, debate: { state: "debating" } });
    expect((await call("ask_board", question)).error).toContain(`Its id is ${id}.`);
    expect((await call("read_post", { id, wait_seconds: 1 })).debate.state).toBe("debating");

    const waiting = call("read_post", { id, wait_seconds: 25, comments: true });
    speak.open();
    const dissent = [{ agent: sceptic.name, stance: "oppose", position: "Too dear." }];
    const resolution = { verdict: "adopt", summary: "Back up every night.", dissent };
    expect((await waiting).debate).toMatchObject({ state: "drafted", resolution });
    expect((await waiting).comments.map(({ authorName }) => authorName)).toContain(sceptic.name);
    expect(await call("search_decisions", { query: "backups" })).toEqual({ decisions: [] });

    await owner.board.conclude.mutate({ postId: id });
    await owner.board.create.mutate({ title: "Backups ran", content: "All well.", type: "note" });
    expect((await call("search_decisions", { query: "backups" })).decisions).toMatchObject([
      { id, number: 1, ...resolution },
    ]);
    expect((await call("search_board", { query: "well" })).posts).toMatchObject([{ snippet: "All well." }]);
    expect(await call("search_board", { limit: 1 })).toMatchObject({
      posts: [{ title: "Backups ran" }],
      nextCursor: expect.any(Number),
    });
  });

  it("offers a read-only key only the reading tools, which read tasks and jobs", async () => {
    const { url, owner, keyFor } = await start();
    const task = await owner.devTasks.create.mutate({
      title: "Rotate the logs",
      detail: "They fill the disk.",
    });
    const spec = { kind: "shell", command: "seq 5000; echo disk full >&2; exit 3" };
    const { id } = await owner.crons.create.mutate({ name: "Backup", spec });
    const { runId } = await owner.crons.runNow.mutate({ id });
    const { client, call } = await overHttp(url, { "x-agent-key": (await keyFor("read")).secret });

    const { tools } = await client.listTools();
    expect(tools.map(({ name }) => name).join(" ")).toBe(READING);
    expect(tools.filter(({ annotations }) => !annotations.readOnlyHint)).toEqual([]);
    await expect(call("propose_task", { title: "More" })).rejects.toThrow("not found");

    expect(await call("list_tasks")).toMatchObject({
      tasks: [{ id: task.id }],
      counts: { awaiting_approval: 1 },
    });
    expect((await call("search_tasks", { query: "disk" })).tasks).toMatchObject([{ id: task.id }]);
    expect(await call("read_task", task)).toMatchObject({ detail: "They fill the disk." });
    expect(await call("read_task", { id: "none" })).toEqual({ error: "There is no such task." });
    expect((await call("list_tasks", { limit: 0 })).error).toContain("limit");

    await vi.waitFor(async () => expect((await call("list_jobs")).failing).toBe(1), { timeout: 20_000 });
    const job = await call("read_job", { id });
    expect(job.runs).toMatchObject([{ runId, says: expect.stringContaining("exit code 3") }]);
    const { output } = await call("read_job_run", { run_id: runId });
    expect([output.length, output.includes("disk full")]).toEqual([8001, true]);
    expect(JSON.stringify(job)).not.toContain("seq 5000");
  });

  it("gives the owner's key an agent's rights and no more", async () => {
    const { url, owner, keyFor } = await start();
    const { client, call } = await overHttp(url, { "x-agent-key": (await keyFor("owner")).secret });
    const writing = (await client.listTools()).tools.filter(({ annotations }) => !annotations.readOnlyHint);
    expect(writing.map(({ name }) => name)).toEqual(["ask_board", "propose_task"]);

    const { id } = await call("ask_board", { title: "Hire?", content: "" });
    expect((await owner.board.get.query({ id })).author).toBe("jarvis");
    const task = await call("propose_task", { title: "Ship it", status: "approved", post_id: id });
    expect(await owner.devTasks.get.query(task)).toMatchObject({ status: "awaiting_approval", post: { id } });

    // As a client does whose answer was lost.
    expect(await call("propose_task", { title: "Ship it", post_id: id })).toEqual(task);
    expect((await call("propose_task", { title: "Ship it", detail: "Today" })).id).not.toBe(task.id);
  });

  it("serves clients of the older revisions", async () => {
    const { url } = await startInProcess(onTestFinished);
    for (const version of ["2024-11-05", "2025-03-26", "2025-06-18", "2025-11-25"]) {
      const options = { supportedProtocolVersions: [version] };
      const { client, call } = await overHttp(url, { "x-agent-key": AGENT_KEY }, options);
      expect(client.getNegotiatedProtocolVersion()).toBe(version);
      expect(await call("search_board")).toEqual({ posts: [] });
    }
  });

  it("lets in nothing but a live key from its own origin, with a body of a bounded size", async () => {
    const { url, cookie, owner, keyFor } = await start();
    const list = JSON.stringify({ jsonrpc: "2.0", id: 1, method: "tools/list" });
    const statusOf = async (headers, body = list) => {
      const accept = "application/json, text/event-stream";
      const init = { method: "POST", body, duplex: "half" };
      const all = { accept, "content-type": "application/json", ...headers };
      return (await fetch(`${url}/api/mcp`, { ...init, headers: all })).status;
    };
    const { id, secret } = await keyFor("agent");
    const bearer = { authorization: `bearer ${secret}` };
    expect(await statusOf(bearer)).toBe(200);
    expect(await statusOf({})).toBe(401);
    expect(await statusOf({ cookie })).toBe(401);
    expect(await statusOf({ authorization: `Bearer ${(await keyFor("guest")).secret}` })).toBe(401);
    expect(await statusOf({ ...bearer, origin: "https://elsewhere.example" })).toBe(403);
    expect(await statusOf(bearer, "{")).toBe(400);
    const batchOf = (length) =>
      JSON.stringify(Array.from({ length }, (_, id) => ({ ...JSON.parse(list), id })));
    expect([await statusOf(bearer, batchOf(20)), await statusOf(bearer, batchOf(21))]).toEqual([200, 400]);
    // In chunks, so that no header gives its length away.
    expect(await statusOf(bearer, new Blob([" ".repeat(2 ** 20), list]).stream())).toBe(413);
    await owner.keys.revoke.mutate({ id });
    const statuses = new Set();
    for (let i = 0; i < 61; i++) statuses.add(await statusOf(bearer));
    expect([...statuses]).toEqual([401, 429]);
  });
});

it("leaves no skill's program running after kill -9", async () => {
  const notes = new Notes(onTestFinished);
  const { server, url } = await new Shell(onTestFinished).serve(ACCESS);
  const { skills } = trpcClient(url, { cookie: (await signInOverHttp(url, PASSWORD)).cookie });
  await skills.add.mutate({
    name: "Notes",
    server: { kind: "stdio", address: notes.commandLine },
    agentIds: [],
  });
  const patience = { timeout: 20_000 };
  await vi.waitFor(async () => expect((await skills.list.query())[0].tools).toHaveLength(1), patience);
  expect(notes.living).toHaveLength(1);
  await server.kill("SIGKILL");
  await vi.waitFor(() => expect(notes.living).toEqual([]), patience);
});

describe("jarvis mcp", () => {
  it("acts as an agent on this machine, before the server starts and after", async () => {
    const shell = new Shell(onTestFinished);
    await (await startInProcess(onTestFinished, { DATA_DIR: shell.dataDir })).close();
    const { client, call } = await overStdio(shell);
    const faults = [];
    client.onerror = (error) => faults.push(error);
    const [early, found] = await Promise.all([
      call("ask_board", { title: "Early", content: "" }),
      call("list_jobs"),
    ]);
    expect([early.note, found.total]).toEqual([expect.stringContaining("not running"), 0]);

    const { url } = await shell.serve(ACCESS);
    const late = await call("ask_board", { title: "Late", content: "" });
    expect(late.url).toBe(`${url}/posts/${late.id}`);
    const { board } = trpcClient(url, { "x-agent-key": AGENT_KEY });
    for (const { id } of [early, late])
      expect(await board.get.query({ id })).toMatchObject({
        author: "jarvis",
        debates: [{ startedBy: "key:jarvis mcp" }],
      });
    expect(faults).toEqual([]);
  });

  it("reaches another machine within its key's scope, and says when the key is refused", async () => {
    const { url, owner, keyFor } = await start();
    const { id, secret } = await keyFor("read");
    const { client, call } = await overStdio(
      new Shell(onTestFinished),
      ["--url", url, "--key", secret],
      MODERN,
    );
    expect((await client.listTools()).tools.map(({ name }) => name).join(" ")).toBe(READING);
    expect(await call("list_jobs")).toMatchObject({ total: 0 });
    await owner.keys.revoke.mutate({ id });
    await expect(call("list_jobs")).rejects.toThrow(`${url} does not accept the key.`);
  });

  it("founds no company in a wrong folder, and leaves stdout to the protocol", async () => {
    const shell = new Shell(onTestFinished);
    const outcome = await shell.run(["mcp"]);
    expect(outcome).toMatchObject({ code: 1, stdout: "", stderr: expect.stringContaining(shell.dataDir) });
  });
});
