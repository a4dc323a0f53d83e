import { expect, it, onTestFinished } from "vitest";
import { createCaller } from "../../root.ts";
import { startRest } from "../testing/index.ts";

const MINUTE = 60_000;

async function start(options = { providers: [] }) {
  const rest = await startRest(onTestFinished, options);
  const { crons } = createCaller(rest.company.owner);
  const spec = {
    kind: "shell",
    command: ": hidden-command; echo one; echo 'pg_dump: command not found' >&2; exit 127",
  };
  await crons.create({ name: "Dump", team: "infra", schedule: "hourly", spec });
  await crons.create({ name: "By hand", spec: { kind: "shell", command: "true" } });
  await rest.company.pass(60 * MINUTE);
  return rest;
}

it("lists the scheduled jobs in Jarvis Board's shape, and tells a key nothing of what they run", async () => {
  const { call } = await start();
  const { body } = await call("reader", "GET /crons");
  expect(body).toMatchObject({ total: 1, cached: false });
  expect(body.crons).toEqual([
    {
      ...{ id: "dump", kind: "shell", name: "Dump", description: "" },
      ...{ schedule: "0 * * * *", scheduleHuman: "Every hour", status: "failed", lastResult: "failed" },
      ...{ lastRun: "2027-03-02T10:00:00.000Z", nextRun: "2027-03-02T11:00:00.000Z", lastDuration: "0s" },
      lastMessage: "It ended with an error (exit code 127): pg_dump: command not found",
      outputSummary: "pg_dump: command not found",
      ...{ team: "Infrastructure", teamEmoji: "⚙️", priority: "normal" },
      ...{ hasLLM: false, hasScript: true, disabled: false },
      recentRuns: [
        { status: "failed", timestamp: "2027-03-02T10:00:00.000Z", message: "pg_dump: command not found" },
      ],
    },
  ]);
  expect((await call("key", "GET /crons?all=1")).body.total).toBe(2);
  expect((await call("key", "GET /crons/dump")).body).toEqual({ task: body.crons[0] });
  expect((await call("key", "GET /crons/nothing")).status).toBe(404);

  const logs = (await call("key", "GET /crons/dump/logs?source=task&lines=1")).body;
  expect(logs).toMatchObject({ cronId: "dump", sections: [{ content: "pg_dump: command not found" }] });
  expect(JSON.stringify([body, (await call("key", "GET /crons/dump/logs")).body])).not.toContain(
    "hidden-command",
  );
});

it("lets the owner change and retry a job, once for an idempotency key and ten times a minute", async () => {
  const { call, company } = await start();
  const changes = { enabled: false, name: "Nightly dump", schedule: "daily at 3am" };
  const patched = await call("owner", "PATCH /crons/dump", changes, { "idempotency-key": "p" });
  expect(patched.body.task).toMatchObject({
    disabled: true,
    name: "Nightly dump",
    schedule: "0 3 * * *",
    nextRun: null,
  });
  expect((await call("owner", "PATCH /crons/dump", { schedule: "61 * * * *" })).body).toEqual({
    error: 'schedule: "61" is not a minute',
  });
  expect((await call("owner", "PATCH /crons/dump", { command: "rm" })).status).toBe(400);

  const retry = (key) => call("owner", "POST /crons/retry", { cronId: "dump" }, { "idempotency-key": key });
  expect((await retry("a")).body).toEqual((await retry("a")).body);
  const statuses = [];
  for (let i = 0; i < 9; i++) {
    await company.idle();
    statuses.push((await retry(`b${i}`)).status);
  }
  expect(statuses).toEqual([...Array(8).fill(200), 429]);
});

it("diagnoses a job's latest failure for a key, at once by code and then with a model", async () => {
  const { call, company } = await start({});
  const { status, body } = await call("key", "POST /diagnose", { cronId: "dump" });
  expect([status, body]).toMatchObject([202, { model: "pending", findings: [{ id: "command_not_found" }] }]);
  await company.idle();
  const done = await call("reader", `GET /diagnose/${body.runId}`);
  expect(done.body).toMatchObject({ model: "done", advice: { fix: expect.any(String) } });
  expect(await call("key", "POST /diagnose", { runId: body.runId })).toEqual(done);
  expect((await call("key", "POST /diagnose", { cronId: "by-hand" })).status).toBe(409);
  expect((await call("key", "POST /diagnose", {})).status).toBe(400);
});

it("keeps the last system metrics as they were sent, and calls them stale after 15 minutes", async () => {
  const { call, company } = await startRest(onTestFinished);
  const read = async () => (await call("reader", "GET /system-metrics")).body;
  expect(await read()).toEqual({ ok: false, stale: true, updated_at: null, data: null });
  const data = { disk: { used_pct: 91 }, gpu: null, load: [1, null] };
  expect(await call("key", "POST /system-metrics", data)).toEqual({ status: 200, body: { ok: true } });
  for (const bad of ["{", `{"a":${"[".repeat(30)}${"]".repeat(30)}}`, { text: "x".repeat(100_000) }])
    expect((await call("key", "POST /system-metrics", bad)).status).toBe(400);
  await company.pass(15 * MINUTE);
  expect(await read()).toEqual({ ok: true, stale: false, updated_at: "2027-03-02T09:00:00.000Z", data });
  await company.pass(1);
  expect((await read()).stale).toBe(true);
});
