import { randomUUID } from "node:crypto";
import { describe, expect, it, onTestFinished } from "vitest";
import { DAY, HOUR, MINUTE } from "../../clock.ts";
import { TestCompany } from "../../testing/index.ts";
import { editCron, pauseCron } from "../control.ts";
import { getCron } from "../list.ts";
import { addJob, readRun, runsOf } from "../testing/index.ts";
import { PING_BODY_LIMIT } from "./body-limit.ts";
import { recordPing } from "./ping.ts";
import { readPingSetup } from "./setup.ts";

/** The clock starts at 09:00 UTC on 2 March 2027. */
async function watch(schedule, { from, timeZone, ...spec } = {}) {
  const company = await TestCompany.start(onTestFinished, { providers: [] });
  if (from) company.clock.moveTo(Date.parse(from));
  const id = await addJob(company, { schedule, timeZone, spec: { kind: "ping", ...spec } });
  const timeOf = (time) => Date.parse(time.includes("T") ? time : `2027-03-02T${time}Z`);
  return {
    company,
    id,
    ping: (signal = "success", { rid = null, body = "" } = {}) =>
      recordPing(company.system, { id, signal, rid, body: Buffer.from(body) }),
    until: (time) => company.pass(timeOf(time) - company.clock.now()),
    stopUntil: (time) => company.restart({}, () => company.clock.moveTo(timeOf(time))),
    job: () => getCron(company.owner, { id }),
    async history() {
      await company.idle();
      const runs = await runsOf(company, id);
      return runs.map(({ slot, cause, status }) => `${slot?.slice(11, 16) ?? "-"} ${cause ?? status}`);
    },
    lastRun: async () => readRun(company, (await runsOf(company, id)).at(-1).id),
  };
}

describe("a missed ping", () => {
  it("fails its slot once the grace is over, and a late ping recovers the job", async () => {
    const { ping, until, history, job } = await watch("0 10 * * *");
    await until("10:59:59");
    expect(await history()).toEqual([]);
    await until("11:00");
    expect(await job()).toMatchObject({ state: "failing", nextAt: "2027-03-03T10:00:00.000Z" });
    await ping();
    expect(await history()).toEqual(["10:00 no_ping", "- success"]);
    expect(await job()).toMatchObject({ state: "ok", nextAt: "2027-03-03T10:00:00.000Z" });
  });

  it("is not one that came a few seconds early, though a run long before is no answer", async () => {
    const { ping, until, history } = await watch("0 * * * *", { graceSec: 300 });
    await until("09:59:55");
    await ping();
    await until("10:50");
    await ping();
    await until("11:30");
    expect(await history()).toEqual(["10:00 success", "- success", "11:00 no_ping"]);
  });

  it("forgives the slots within a grace longer than the period, and then fails each", async () => {
    const { ping, until, history } = await watch("*/5 * * * *");
    await until("09:50:02");
    await ping();
    await until("10:54");
    expect(await history()).toEqual(["09:50 success"]);
    await until("11:05");
    expect((await history()).slice(1)).toEqual(["09:55 no_ping", "10:00 no_ping", "10:05 no_ping"]);
  });

  it("is one unheard run after a long stop", async () => {
    const { ping, until, stopUntil, history, job } = await watch("*/5 * * * *");
    await stopUntil("2027-03-30T09:01Z");
    await until("2027-03-30T09:05:01Z");
    await ping();
    expect(await history()).toEqual(["09:05 unheard", "09:05 success"]);
    expect((await job()).state).toBe("ok");
  });

  it.each([
    ["09:59:50", "10:00:30", "unheard"],
    ["09:10", "09:50", "no_ping"],
    ["10:20", "10:30", "no_ping"],
    ["10:20", "15:00", "no_ping"],
  ])("after a stop from %s to %s is %s", async (from, to, cause) => {
    const { until, stopUntil, history } = await watch("0 10 * * *");
    await until(from);
    await stopUntil(to);
    await until("16:00");
    expect(await history()).toEqual([`10:00 ${cause}`]);
  });

  it("is one unheard run for a sleep that ends within the grace", async () => {
    const { company, until, history } = await watch("*/5 * * * *");
    await company.idle();
    company.clock.moveTo(company.clock.now() + 32 * MINUTE);
    await until("10:36");
    expect(await history()).toEqual(["09:05 unheard", "09:35 no_ping"]);
  });

  it("is counted from the last ping without a schedule, and never without a period", async () => {
    const { company, id, ping, until, history } = await watch(null, { everySec: 3600, graceSec: 600 });
    await until("09:30");
    await ping();
    await until("10:39");
    expect(await history()).toEqual(["- success"]);
    await until("11:40");
    expect(await history()).toEqual(["- success", "10:30 no_ping", "11:30 no_ping"]);
    await editCron(company.owner, { id, spec: { kind: "ping", graceSec: 600, everySec: null, source: "" } });
    await company.pass(3 * DAY);
    expect(await history()).toHaveLength(3);
  });

  it("is not expected during a pause, which a ping does not end", async () => {
    const { company, id, ping, until, history, job } = await watch("0 * * * *", { graceSec: 600 });
    await until("10:05");
    await pauseCron(company.owner, { id, paused: true });
    await ping();
    await until("13:05");
    expect(await job()).toMatchObject({ paused: true, nextAt: null });
    await pauseCron(company.owner, { id, paused: false });
    await until("14:10");
    expect(await history()).toEqual(["- success", "14:00 no_ping"]);
  });

  it.each([
    ["30 2 * * *", "2027-03-14T00:00Z", "07:00"],
    ["30 1 * * *", "2027-11-07T00:00Z", "05:30"],
  ])("of %s is one run on the night of a clock change", async (schedule, from, slot) => {
    const { company, history } = await watch(schedule, { from, timeZone: "America/New_York", graceSec: 300 });
    await company.pass(DAY);
    expect(await history()).toEqual([`${slot} no_ping`]);
  });

  it("holds a job that depends on it, and then skips it", async () => {
    const { company, id, ping, until } = await watch("0 * * * *", { graceSec: 600 });
    const after = await addJob(company, { name: "After", schedule: "0 * * * *", spec: { dependsOn: [id] } });
    const statuses = async () => (await runsOf(company, after)).map(({ status }) => status);
    await until("10:01");
    await ping("start");
    await company.idle();
    expect(await statuses()).toEqual(["waiting"]);
    await ping();
    await until("11:10");
    expect(await statuses()).toEqual(["success", "skipped"]);
  });
});

describe("a start", () => {
  it.each([null, randomUUID()])("without an end is unfinished, until the end comes (rid %s)", async (rid) => {
    const { ping, until, history, job, lastRun } = await watch("0 10 * * *");
    await until("10:00");
    await ping("start", { rid });
    await until("11:30");
    expect(await history()).toEqual(["10:00 unfinished"]);
    await ping(0, { rid, body: "done" });
    expect(await history()).toEqual(["10:00 success"]);
    expect(await lastRun()).toMatchObject({ durationMs: 1.5 * HOUR, message: "done" });
    expect((await job()).state).toBe("ok");
  });

  it("counts as one failure when its late end is a failure too", async () => {
    const { ping, until, job } = await watch(null);
    await ping("start");
    await until("11:00");
    await ping(3);
    expect(await job()).toMatchObject({ failures: 1, lastRun: { cause: "exit", exitCode: 3 } });
  });

  it("stays unfinished when the next slot's end arrives alone", async () => {
    const { ping, until, history } = await watch("0 10 * * *");
    await until("10:00");
    await ping("start");
    await until("2027-03-03T10:01Z");
    await ping();
    expect(await history()).toEqual(["10:00 unfinished", "10:00 success"]);
  });

  it("is paired by its run id, through overlaps, retries and a change of order", async () => {
    const { company, id, ping } = await watch(null);
    const [a, b, c] = [1, 2, 3].map(() => ({ rid: randomUUID() }));
    for (const [signal, run] of [
      ["start", a],
      ["start", a],
      ["start", b],
      [4, a],
      [4, a],
      [0, b],
      [0, c],
      ["start", c],
    ]) {
      await ping(signal, run);
      await company.pass(1000);
    }
    expect((await runsOf(company, id)).map(({ exitCode, durationMs }) => [exitCode, durationMs])).toEqual([
      [4, 3000],
      [0, 3000],
      [0, null],
    ]);
    await company.pass(MINUTE);
    await ping("start", a);
    expect(await runsOf(company, id)).toHaveLength(4);
  });

  it("follows a change of the grace", async () => {
    const { company, id, ping, until, history } = await watch(null);
    await ping("start");
    await editCron(company.owner, { id, spec: { kind: "ping", graceSec: 7200, everySec: null, source: "" } });
    await until("10:59");
    expect(await history()).toEqual(["- running"]);
    await until("11:00");
    expect(await history()).toEqual(["- unfinished"]);
  });
});

describe("a body", () => {
  it("loses its secrets, its own address, NUL and terminal escapes", async () => {
    const { company, id, ping, lastRun } = await watch(null);
    const { url, slugUrl } = await readPingSetup(company.owner, { id });
    await ping("fail", {
      body: `+ curl ${url} ${slugUrl}\n\x1b[31mAPI_\x1b[0mKEY=0123456789\0\n디스크 가득\n\n`,
    });
    const ours = "http://127.0.0.1:3000/ping/[secret]";
    expect(await lastRun()).toMatchObject({
      cause: "reported",
      message: "디스크 가득",
      text: `+ curl ${ours} ${ours}/${id}\nAPI_KEY=[secret]\n디스크 가득\n\n`,
    });
  });

  it("keeps its end, without the rest of a secret that the cut runs through", async () => {
    const { company, ping, lastRun } = await watch(null);
    company.system.scrubber.learn("opensesame1234");
    const rest = "\nok".repeat((PING_BODY_LIMIT - 4) / 3);
    await ping("success", { body: `first opensesame1234${rest}` });
    expect((await lastRun()).text).toBe(`\n[The start was left out]\n[secret]${rest}`);
  });

  it("of a log ping joins a run and changes no state", async () => {
    const { ping, job, lastRun } = await watch("0 9 * * *");
    await ping("log", { body: "before" });
    expect((await job()).state).toBe("new");
    await ping("start");
    await ping("log", { body: "during" });
    await ping("fail", { body: "end\n" });
    await ping("log", { body: "after" });
    expect((await lastRun()).text).toBe("before\nduring\nend\n\n[Logged at 2027-03-02T09:00:00.000Z]\nafter");
    expect(await job()).toMatchObject({ failures: 1, recent: [{ message: "end" }] });
  });
});
