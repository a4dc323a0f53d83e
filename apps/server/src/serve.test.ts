import { readdirSync, statSync, writeFileSync } from "node:fs";
import path from "node:path";
import { signInOverHttp, tempDir } from "@jarvis/test-kit";
import { expect, it, onTestFinished } from "vitest";
import { spawnServer, startInProcess, trpcClient } from "./testing/index.ts";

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

  const { cookie } = await signInOverHttp(url, "long enough");
  const stream = await fetch(`${url}/api/trpc/live.events`, { headers: { cookie } });
  expect(stream.headers.get("content-type")).toBe("text/event-stream");
  expect(await server.kill("SIGTERM")).toBe(0);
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
