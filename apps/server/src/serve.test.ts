import { readdirSync, statSync, writeFileSync } from "node:fs";
import path from "node:path";
import { APPROVE, TestRepository } from "@jarvis/core/testing/builds";
import { gate, ModelServer, processesWith, signInOverHttp, tempDir } from "@jarvis/test-kit";
import { expect, it, onTestFinished, vi } from "vitest";
import { ACCESS, AGENT_KEY, PASSWORD, spawnServer, startInProcess, trpcClient } from "./testing/index.ts";
import { openStream } from "./testing/streams.ts";

const start = (env = {}) => spawnServer(onTestFinished, { DATA_DIR: tempDir(onTestFinished), ...env });

it("starts with no configuration: on loopback, with private files and a link that works once", async () => {
  const DATA_DIR = tempDir(onTestFinished);
  const server = start({ DATA_DIR });
  const url = await server.url();
  const token = await server.printed(/\/setup\?token=(\S+)\n/);
  expect(url).toMatch(/^http:\/\/127\.0\.0\.1:\d+$/);

  const setUp = () =>
    trpcClient(url).access.setUp.mutate({
      token,
      password: "long enough",
      ownerName: "Ada",
      company: "",
      timeZone: "UTC",
    });
  await setUp();
  await expect(setUp()).rejects.toThrow(/no longer valid/);

  const files = readdirSync(DATA_DIR).filter((name) => /^(secrets|jarvis)/.test(name));
  expect(files).toEqual(expect.arrayContaining(["secrets.json", "jarvis.db", "jarvis.db-wal"]));
  expect(files.map((name) => statSync(path.join(DATA_DIR, name)).mode & 0o777)).toEqual(
    files.map(() => 0o600),
  );
  expect((await signInOverHttp(url, "long enough")).response.status).toBe(200);
});

it("exits at SIGTERM with streams open and a model call, a job and a build under way, and leaves no child", async () => {
  const model = await ModelServer.start(onTestFinished);
  model.reply = () => ({ midway: gate().opened });
  const repository = new TestRepository(onTestFinished);
  const { waits } = repository.door();
  const server = start({ ...ACCESS, ...model.env("anthropic"), PATH: "/usr/local/bin:/usr/bin:/bin" });
  const url = await server.url();
  const { cookie } = await signInOverHttp(url, PASSWORD);
  const api = trpcClient(url, { cookie });
  const { id } = await api.board.create.mutate({ title: "Raise the price", content: "To $16." });
  const spec = { kind: "shell", command: `(${waits}; : job) & wait` };
  await api.crons.runNow.mutate(await api.crons.create.mutate({ name: "Long", spec }));
  const agent = {
    kind: "command",
    implement: ["sh", "-c", `${waits}; : agent`],
    review: ["sh", "-c", APPROVE],
  };
  const { id: projectId } = await api.projects.add.mutate({ name: "Shop", path: repository.path, agent });
  await api.devTasks.create.mutate({ title: "Charge $16", projectId, status: "approved" });
  const streams = await Promise.all(
    ["events", "trpc/live.events", "trpc/office.load", "trpc/guest.changes"].map((path) =>
      openStream(onTestFinished, `${url}/api/${path}`, { cookie }),
    ),
  );
  await vi.waitFor(() => {
    expect(model.calls).toHaveLength(5);
    expect(processesWith(waits).join()).toMatch(/: job.*: agent|: agent.*: job/);
    expect(streams.filter(({ text, ended }) => text && !ended)).toHaveLength(4);
  }, 30_000);
  const waiting = await fetch(`${url}/api/mcp`, {
    method: "POST",
    headers: {
      "x-agent-key": AGENT_KEY,
      "content-type": "application/json",
      accept: "application/json, text/event-stream",
    },
    body: JSON.stringify({
      ...{ jsonrpc: "2.0", id: 1, method: "tools/call" },
      params: { name: "read_post", arguments: { id, wait_seconds: 25 } },
    }),
  });
  const answer = waiting.text().catch(() => "cut");

  // The work would never end by itself, so to exit at all is to have waited for none of it.
  expect(await server.kill("SIGTERM")).toBe(0);
  expect(processesWith(waits)).toEqual([]);
  expect(await answer).toBe("cut");
  expect(server.output).not.toContain('"level"');
});

it("reads a .env saved on Windows, under the process's own variables, and then skips the set-up", async () => {
  const DATA_DIR = tempDir(onTestFinished);
  writeFileSync(
    path.join(DATA_DIR, ".env"),
    '\uFEFFVIEWER_PASSWORD = "from the file"\r\n\r\n# a note\r\nexport AGENT_API_KEY=file\r\n',
  );
  const server = start({ DATA_DIR, AGENT_API_KEY: "process" });
  const url = await server.url();
  const statusWith = async (key) =>
    (await fetch(`${url}/api/dev-tasks`, { headers: { "x-agent-key": key } })).status;

  expect((await signInOverHttp(url, "from the file")).response.status).toBe(200);
  expect([await statusWith("process"), await statusWith("file")]).toEqual([200, 401]);
  expect(server.output).not.toContain("/setup");
});

it("says in one line that the port is used", async () => {
  const { port } = await startInProcess(onTestFinished);
  const second = start({ PORT: String(port) });
  expect(await second.exited).toBe(1);
  expect(second.output).toBe(
    `Port ${port} is already in use on 127.0.0.1. Stop the program that has it, or set another PORT.\n`,
  );
});

it("says in one line that another server has the data folder", async () => {
  const { DATA_DIR } = (await startInProcess(onTestFinished)).runtime.ctx.env;
  const second = start({ DATA_DIR });
  expect(await second.exited).toBe(1);
  expect(second.output).toBe(
    `Jarvis Bridge is already running on ${DATA_DIR}. Stop it, or set another DATA_DIR.\n`,
  );
});
