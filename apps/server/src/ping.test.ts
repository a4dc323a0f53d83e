import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { connect } from "node:net";
import { signInOverHttp } from "@jarvis/test-kit";
import { expect, it, onTestFinished } from "vitest";
import { PASSWORD, startInProcess, trpcClient } from "./testing/index.ts";

async function start() {
  const server = await startInProcess(onTestFinished);
  const { crons } = trpcClient(server.url, { cookie: (await signInOverHttp(server.url, PASSWORD)).cookie });
  const { id } = await crons.create.mutate({ name: "Backup", spec: { kind: "ping" } });
  const runs = async () => (await crons.runs.query({ id })).items.reverse();
  return { server, crons, id, runs, ...(await crons.pingSetup.query({ id })) };
}

async function ask(url, init) {
  const reply = await fetch(url, init);
  return `${reply.status} ${await reply.text()}`;
}

it("takes each kind of ping, by either address and any of three methods", async () => {
  const { server, url, slugUrl, runs } = await start();
  expect(url).toMatch(new RegExp(`^${server.url}/ping/[\\da-f-]{36}$`));
  const head = await fetch(url, { method: "HEAD" });
  expect([head.status, head.headers.get("ping-body-limit")]).toEqual([200, "100000"]);
  const rid = randomUUID();
  for (const [address, init] of [
    [`${slugUrl}/start?rid=${rid}`],
    [`${url}/fail`, { method: "POST", body: "no disk", headers: { origin: "https://elsewhere.example" } }],
    [`${url}/log`, { method: "POST", body: "half way" }],
    [`${url}/7?rid=${rid.toUpperCase()}`, { headers: { "x-agent-key": "wrong" } }],
    [`${slugUrl}/0/`],
  ])
    expect(await ask(address, init)).toBe("200 OK");
  expect(await runs()).toMatchObject([
    { status: "success", exitCode: null },
    { cause: "exit", exitCode: 7, durationMs: expect.any(Number) },
    { cause: "reported", message: "no disk" },
    { status: "success", exitCode: 0 },
  ]);
});

it("refuses what is malformed or unknown, and records nothing", async () => {
  const { server, crons, url, slugUrl, runs } = await start();
  await crons.create.mutate({ name: "Local", spec: { kind: "shell", command: "true" } });
  const key = (await crons.pingKey.query()).url;
  for (const bad of [`${url}/256`, `${url}/stop`, `${key}/Backup`, key, `${server.url}/ping/`])
    expect(await ask(bad)).toBe("400 invalid url format");
  expect(await ask(`${url}?rid=1`)).toBe("400 invalid uuid format");
  expect(await ask(url, { method: "DELETE" })).toBe("405 method not allowed");
  expect(await ask(`${key}/local?create=1`)).toBe("409 This job is not watched by ping.");
  await crons.replacePingKey.mutate();
  const unknown = [`${server.url}/ping/${randomUUID()}`, slugUrl, `${key}/other?create=1`];
  for (const address of [...unknown, `${(await crons.pingKey.query()).url}/other`])
    expect(await ask(address)).toBe("404 not found");
  expect(await runs()).toEqual([]);
});

it.each(["fresh", "new"])("makes the missing job %s once, with a period of a day", async (slug) => {
  const { crons } = await start();
  const address = `${(await crons.pingKey.query()).url}/${slug}?create=1`;
  const replies = await Promise.all([ask(address), ask(address)]);
  expect(replies.sort()).toEqual(["200 OK", "201 Created"]);
  expect((await crons.list.query()).filter(({ name }) => name === slug)).toMatchObject([
    { everySec: 86_400, day: { succeeded: 2 } },
  ]);
});

it("keeps the end of a body of any size, and nothing of one that breaks off", async () => {
  const { server, crons, url, runs } = await start();
  const socket = connect(server.port, "127.0.0.1");
  socket.end(`POST ${new URL(url).pathname} HTTP/1.1\r\nhost: x\r\ncontent-length: 99\r\n\r\nhalf`);
  await once(socket.resume(), "close");
  const body = `${"filler\n".repeat(1_000_000)}the end\n`;
  expect(await ask(url, { method: "POST", body })).toBe("200 OK");
  const all = await runs();
  expect(all).toMatchObject([{ message: "the end" }]);
  expect((await crons.run.query({ runId: all[0].id })).output).toEqual([
    { stream: "note", text: "The start was left out" },
    { stream: "stdout", text: body.slice(-100_000) },
  ]);
});

it("limits guesses and each job's pings, apart from each other and from other requests", async () => {
  const { server, crons, url } = await start();
  const repeat = async (times, address, init) => {
    const statuses = {};
    for (let i = 0; i < times; i++) {
      const status = (await ask(address(), init)).slice(0, 3);
      statuses[status] = (statuses[status] ?? 0) + 1;
    }
    return statuses;
  };
  expect(await repeat(62, () => `${server.url}/ping/${randomUUID()}`)).toEqual({ 404: 60, 429: 2 });
  expect(await repeat(302, () => `${url}/log`)).toEqual({ 200: 300, 429: 2 });
  expect(Number((await fetch(url)).headers.get("retry-after"))).toBeGreaterThan(0);
  const wrongKey = { headers: { "x-agent-key": "wrong" } };
  expect(await repeat(61, () => `${server.url}/api/posts`, wrongKey)).toEqual({ 401: 60, 429: 1 });
  const other = await crons.create.mutate({ name: "Other", spec: { kind: "ping" } });
  expect(await ask((await crons.pingSetup.query(other)).url, wrongKey)).toBe("200 OK");
});
