import { writeFileSync } from "node:fs";
import path from "node:path";
import { tempDir } from "@jarvis/test-kit";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { DAY, HOUR, MINUTE } from "../../clock.ts";
import { backUp } from "../../data/back-up.ts";
import { restore } from "../../data/restore.ts";
import { listEvents, listEventsInput } from "../../events/list.ts";
import { readNeedsYou } from "../../inbox/needs-you.ts";
import { TestCompany } from "../../testing/index.ts";
import { write } from "../../write.ts";
import { cancelRun, dismissFailures, editCron, pauseCron, runNow } from "../control.ts";
import { insertCron } from "../insert.ts";
import { getCron, listCrons } from "../list.ts";
import { recordWhole } from "../record.ts";
import { deleteCron, editCronInput } from "../save.ts";
import { addJob, readRun, runsOf, runToEnd } from "../testing/index.ts";
import { readTimeline } from "../timeline.ts";
import { recordPing } from "../watch/ping.ts";

// The clock starts on 2 March 2027, at 09:00 UTC.
const start = () => TestCompany.start(onTestFinished, { providers: [] });
const edit = (company, input) => editCron(company.owner, editCronInput.parse(input));
const story = async (company, id) =>
  (await runsOf(company, id)).map(({ slot, status, cause }) =>
    [slot?.slice(11, 16), status, cause].filter(Boolean).join(" "),
  );

/** A command that succeeds once `open` has been called, and until then either fails or waits. */
function door() {
  const file = path.join(tempDir(onTestFinished), "open");
  return {
    fails: `test -e '${file}'`,
    waits: `until test -e '${file}'; do sleep 0.05; done`,
    open: () => writeFileSync(file, ""),
  };
}

/** Moves the clock while something is running, when the company is never idle. */
async function tick(company, id, ms, expected) {
  company.clock.moveTo(company.clock.now() + ms);
  await vi.waitFor(async () => expect(await story(company, id)).toEqual(expected), 20_000);
}

describe("slots", () => {
  it.each([
    ["spring", "30 2 * * *", "2027-03-13T00:00Z", ["03-13T07:30", "03-14T07:00", "03-15T06:30"]],
    ["autumn", "30 1 * * *", "2027-11-06T00:00Z", ["11-06T05:30", "11-07T05:30", "11-08T06:30"]],
  ])(
    "runs once on the %s change, whatever restarts happen around it",
    async (_, schedule, from, expected) => {
      const company = await start();
      company.clock.moveTo(Date.parse(from));
      const id = await addJob(company, { schedule, timeZone: "America/New_York" });
      await company.pass(DAY + 5 * HOUR + 10 * MINUTE);
      for (let i = 0; i < 5; i++) {
        await company.restart();
        await company.pass(30 * MINUTE);
      }
      await company.pass(DAY);
      const runs = await runsOf(company, id);
      expect(runs.map(({ slot, status }) => [slot.slice(5, 16), status])).toEqual(
        expected.map((slot) => [slot, "success"]),
      );
    },
  );

  it("does not repeat a slot when the clock is set back, nor wait for a future that was a mistake", async () => {
    const company = await start();
    const id = await addJob(company, { schedule: "hourly", spec: { missed: "skip" } });
    const began = company.clock.now();
    await company.pass(HOUR);
    company.clock.moveTo(began + 400 * DAY + 30 * MINUTE);
    await company.idle();
    await company.restart({}, () => void (company.clock.time = began));
    await company.pass(3 * HOUR);
    expect(await story(company, id)).toEqual(["10:00 success", "11:00 skipped asleep", "12:00 success"]);
  });

  it.each([
    ["once", ["10:00 skipped asleep", "12:00 success"]],
    ["skip", ["10:00 skipped asleep"]],
    ["all", ["10:00 success", "11:00 success", "12:00 success"]],
  ])("after a sleep, with missed runs set to %s", async (missed, expected) => {
    const company = await start();
    const id = await addJob(company, { schedule: "hourly", spec: { missed } });
    company.clock.moveTo(company.clock.now() + 3.5 * HOUR);
    await company.pass(HOUR);
    expect(await story(company, id)).toEqual([...expected, "13:00 success"]);
  });

  it("makes up for a long stop with one run, and counts the rest", async () => {
    const company = await start();
    const id = await addJob(company, { schedule: "every minute" });
    await company.restart({}, () => company.clock.moveTo(company.clock.now() + 30 * DAY));
    await company.idle();
    expect(await runsOf(company, id)).toMatchObject([
      { cause: "asleep", message: "1000+" },
      { status: "success" },
    ]);
  });

  it("goes on after the database has refused it for a while", async () => {
    const company = await start();
    const id = await addJob(company, { schedule: "hourly" });
    const { db } = company.system;
    await db.$executeRawUnsafe(
      "CREATE TRIGGER full BEFORE INSERT ON CronRun BEGIN SELECT raise(ABORT, 'full'); END",
    );
    await company.pass(HOUR + 5 * MINUTE);
    await db.$executeRawUnsafe("DROP TRIGGER full");
    await company.pass(HOUR);
    expect(await story(company, id)).toEqual(["10:00 success", "11:00 success"]);
  });

  it("makes up nothing for a pause, and follows an edited schedule", async () => {
    const company = await start();
    const id = await addJob(company, { schedule: "hourly", spec: { missed: "all" } });
    await pauseCron(company.owner, { id, paused: true });
    await company.pass(2.5 * HOUR);
    expect(await getCron(company.owner, { id })).toMatchObject({ state: "paused", nextAt: null });
    await pauseCron(company.owner, { id, paused: false });
    await company.pass(HOUR);
    await edit(company, { id, schedule: "daily at 13:45" });
    await company.pass(3 * HOUR);
    expect(await story(company, id)).toEqual(["12:00 success", "13:45 success"]);
  });

  it("does not run again after a restore what has run since the backup", async () => {
    const company = await start();
    const id = await addJob(company, { schedule: "hourly" });
    const { env } = company.system;
    const { file } = await backUp({ dataDir: env.DATA_DIR, kind: "manual", now: company.clock.now() });
    await company.pass(1.5 * HOUR);
    await company.restart({}, () => restore(env, { file }, company.clock));
    await company.pass(HOUR);
    expect(await story(company, id)).toEqual(["11:00 success"]);
  });
});

describe("overlap", () => {
  it.each([
    ["skip", ["skipped overlap"], ["skipped overlap", "skipped overlap"]],
    ["queue", ["waiting overlap"], ["waiting overlap", "skipped overlap"]],
    ["parallel", ["running"], ["running", "running"]],
  ])("%s", async (overlap, second, third) => {
    const company = await start();
    const { waits, open } = door();
    const id = await addJob(company, { schedule: "every minute", spec: { command: waits, overlap } });
    const timed = (states) => ["running", ...states].map((state, i) => `09:0${i + 1} ${state}`);
    await tick(company, id, MINUTE, timed([]));
    await tick(company, id, MINUTE, timed(second));
    await tick(company, id, MINUTE, timed(third));
    open();
    await company.idle();
    expect(await story(company, id)).toEqual(
      timed(third).map((state) => state.replace(/running|waiting.*/, "success")),
    );
  });

  it("refuses Run now while an earlier run is not over, and records nothing", async () => {
    const company = await start();
    const { waits, open } = door();
    const id = await addJob(company, { spec: { command: waits } });
    await runNow(company.owner, { id });
    await expect(runNow(company.owner, { id })).rejects.toMatchObject({ code: "already_running" });
    open();
    await company.idle();
    expect(await story(company, id)).toEqual(["success"]);
  });
});

describe("retries", () => {
  it("doubles the wait, survives a restart, and is one run with every attempt's output", async () => {
    const company = await start();
    const { fails, open } = door();
    const id = await addJob(company, {
      spec: { command: `echo trying; ${fails}`, retries: 5, backoffSec: 60 },
    });
    const run = await runToEnd(company, id);
    expect(run).toMatchObject({ status: "waiting", cause: "retry", retryAt: "2027-03-02T09:01:00.000Z" });
    await company.restart();
    await company.pass(MINUTE);
    expect(await readRun(company, run.id)).toMatchObject({
      attempts: 2,
      retryAt: "2027-03-02T09:03:00.000Z",
    });
    expect((await getCron(company.owner, { id })).failures).toBe(0);
    open();
    await company.pass(HOUR);
    const { text, ...ended } = await readRun(company, run.id);
    expect(ended).toMatchObject({ status: "success", attempts: 3, exitCode: 0 });
    expect(text.match(/^trying|Attempt \d/gm)).toEqual([
      "trying",
      "Attempt 1",
      "trying",
      "Attempt 2",
      "trying",
    ]);
  });

  it("fails after the last, and can be cancelled while it waits", async () => {
    const company = await start();
    const id = await addJob(company, { spec: { command: "false", retries: 2 } });
    await runToEnd(company, id);
    await company.pass(HOUR);
    await cancelRun(company.owner, { runId: (await runToEnd(company, id)).id });
    await company.pass(HOUR);
    expect(await runsOf(company, id)).toMatchObject([
      { status: "failed", attempts: 3 },
      { status: "cancelled", attempts: 1 },
    ]);
  });
});

describe("dependencies", () => {
  it("waits for one that is due at the same time, and is skipped down the chain when that fails", async () => {
    const company = await start();
    const { fails, open } = door();
    const report = await addJob(company, { name: "Report", schedule: "hourly" });
    const load = await addJob(company, { name: "Load", schedule: "hourly" });
    const dump = await addJob(company, {
      name: "Dump",
      schedule: "hourly",
      spec: { command: `sleep 0.2; ${fails}` },
    });
    await edit(company, { id: load, spec: { kind: "shell", command: "true", dependsOn: [dump] } });
    await edit(company, { id: report, spec: { kind: "shell", command: "true", dependsOn: [load] } });
    await company.pass(HOUR);
    open();
    await company.pass(HOUR);
    for (const id of [load, report])
      expect(await story(company, id)).toEqual(["10:00 skipped dependency", "11:00 success"]);
    expect((await runsOf(company, report))[0].message).toBe("Load");
  });

  it("starts a job without a schedule once, when all that it depends on have succeeded", async () => {
    const company = await start();
    const quick = await addJob(company, { schedule: "hourly" });
    const slow = await addJob(company, { schedule: "hourly", spec: { command: "sleep 0.3" } });
    const after = await addJob(company, { spec: { dependsOn: [quick, slow] } });
    await company.pass(HOUR);
    expect(await runsOf(company, after)).toMatchObject([{ trigger: "dependency", status: "success" }]);
  });

  it("lets go of a waiting run at Run now, and when the dependency is removed", async () => {
    const company = await start();
    const late = await addJob(company, { schedule: "hourly", spec: { kind: "ping", graceSec: 86_400 } });
    const id = await addJob(company, { schedule: "hourly", spec: { dependsOn: [late] } });
    await company.pass(HOUR);
    await runToEnd(company, id);
    await company.pass(HOUR);
    expect(await story(company, id)).toEqual(["10:00 success", "11:00 waiting dependency"]);
    await edit(company, { id, spec: { kind: "shell", command: "true" } });
    await company.idle();
    expect(await story(company, id)).toEqual(["10:00 success", "11:00 success"]);
  });

  it("goes by a watched job's latest run, and not by an earlier one whose end was lost", async () => {
    const company = await start();
    const watched = await addJob(company, { spec: { kind: "ping", graceSec: 7200 } });
    const id = await addJob(company, { schedule: "daily at 10:00", spec: { dependsOn: [watched] } });
    for (const [signal, rid] of [
      ["start", "a"],
      ["start", "b"],
      ["success", "b"],
    ])
      await recordPing(company.system, { id: watched, signal, rid, body: Buffer.alloc(0) });
    await company.pass(HOUR);
    expect(await story(company, id)).toEqual(["10:00 success"]);
    await company.pass(2 * HOUR);
    expect(await story(company, watched)).toEqual(["failed unfinished", "success"]);
    expect((await getCron(company.owner, { id: watched })).state).toBe("ok");
  });

  it("waits five minutes for a host's job that is due", async () => {
    const company = await start();
    const spec = { kind: "host", listed: true };
    const host = await write(company.system, (w) =>
      insertCron(w, { name: "Host", schedule: "0 * * * *", timeZone: "UTC", spec }),
    );
    await write(company.system, (w) => recordWhole(w, host, { trigger: "host" }, { status: "success" }));
    const id = await addJob(company, { schedule: "hourly", spec: { dependsOn: [host.id] } });
    await company.pass(HOUR + 4 * MINUTE);
    expect(await story(company, id)).toEqual(["10:00 waiting dependency"]);
    await company.pass(MINUTE);
    expect(await story(company, id)).toEqual(["10:00 success"]);
  });

  it("refuses a circle, an unknown job, and deleting one that is needed", async () => {
    const company = await start();
    const first = await addJob(company);
    const second = await addJob(company, { spec: { dependsOn: [first] } });
    const dependOn = (id) =>
      edit(company, { id: first, spec: { kind: "shell", command: "true", dependsOn: [id] } });
    await expect(dependOn(second)).rejects.toMatchObject({ code: "dependency_circle" });
    await expect(dependOn(first)).rejects.toMatchObject({ code: "dependency_circle" });
    await expect(dependOn("nothing")).rejects.toMatchObject({ code: "unknown_dependency" });
    await expect(deleteCron(company.owner, { id: first })).rejects.toMatchObject({ code: "cron_is_needed" });
    expect((await getCron(company.owner, { id: first })).dependsOn).toEqual([]);
  });
});

describe("the tower", () => {
  it("puts a failing job first and once in Needs you, until it recovers", async () => {
    const company = await start();
    const { fails, open } = door();
    await addJob(company, { name: "Alpha", schedule: "daily at 10:00" });
    const id = await addJob(company, { name: "Zulu", schedule: "hourly", spec: { command: fails } });
    const failing = async () => (await readNeedsYou(company.owner)).failingCrons;
    await company.pass(3 * HOUR);
    expect((await listCrons(company.owner)).map(({ name, state }) => `${name} ${state}`)).toEqual([
      "Zulu failing",
      "Alpha ok",
    ]);
    expect(await failing()).toMatchObject([
      {
        id,
        failures: 3,
        failingSince: "2027-03-02T10:00:00.000Z",
        lastFailure: { slot: "2027-03-02T12:00:00.000Z" },
      },
    ]);
    await dismissFailures(company.owner, { id });
    await company.pass(HOUR);
    expect(await failing()).toEqual([]);

    open();
    await company.pass(HOUR);
    expect(await getCron(company.owner, { id })).toMatchObject({
      state: "ok",
      day: { succeeded: 1, failed: 4 },
    });
    await edit(company, { id, spec: { kind: "shell", command: "false" } });
    await company.pass(HOUR);
    expect(await failing()).toMatchObject([{ id, failures: 1 }]);
    const activity = await listEvents(company.owner, listEventsInput.parse({ limit: 4 }));
    expect(activity.items.map(({ type }) => type)).toEqual([
      "cron.failing",
      "cron.edited",
      "cron.recovered",
      "cron.dismissed",
    ]);
  });

  it("lays out today's runs and the slots still to come", async () => {
    const company = await start();
    const id = await addJob(company, { schedule: "20 10,22 * * *", spec: { command: "false" } });
    await addJob(company, { schedule: "weekly" });
    await company.pass(2 * HOUR);
    expect((await readTimeline(company.owner)).rows).toEqual([
      {
        id,
        marks: [
          { step: 41, mark: "failed" },
          { step: 89, mark: "planned" },
        ],
      },
    ]);
  });

  it("allows ten edits and manual runs a minute, and never holds back a Cancel", async () => {
    const company = await start();
    const id = await addJob(company, { spec: { command: "false", retries: 1 } });
    const run = await runToEnd(company, id);
    for (let i = 0; i < 8; i++) await edit(company, { id, name: `Export ${i}` });
    await company.restart();
    await cancelRun(company.owner, { runId: run.id });
    for (const tooMany of [
      () => addJob(company),
      () => runNow(company.owner, { id }),
      () => edit(company, { id }),
    ])
      await expect(tooMany()).rejects.toMatchObject({ code: "too_many_edits" });
    await company.pass(MINUTE);
    await expect(edit(company, { id, revision: 1 })).rejects.toMatchObject({ code: "cron_changed" });
    await edit(company, { id, revision: 9, name: "Export" });
    expect((await getCron(company.owner, { id })).name).toBe("Export");
  });
});
