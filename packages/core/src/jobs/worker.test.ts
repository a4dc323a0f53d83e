import { once } from "node:events";
import { expect, it, onTestFinished, vi } from "vitest";
import { z } from "zod";
import { DAY, iso, MINUTE } from "../clock.ts";
import { readNeedsYou } from "../inbox/needs-you.ts";
import { TestCompany } from "../testing/index.ts";
import { write } from "../write.ts";
import { handleJob } from "./define.ts";
import { cancelJobs, enqueue } from "./queue.ts";
import { Postponed } from "./trouble.ts";
import { dismissJobs, retryJobs } from "./troubled.ts";

const kind = { name: "test", payload: z.object({}) };
const job = { key: "one", subject: "test", payload: {} };

async function start(run) {
  const behaviour = { run: vi.fn(run), onWaiting: vi.fn(), onFailed: vi.fn() };
  const handlers = new Map([["test", handleJob(kind, behaviour)]]);
  const company = await TestCompany.start(onTestFinished, { handlers });
  const add = (extra = {}) => write(company.system, (w) => enqueue(w, kind, { ...job, ...extra }));
  const row = () => company.system.db.job.findFirst();
  return { company, handlers, add, row, ...behaviour };
}

it("runs a job when it is due, and once however often its key is added", async () => {
  const { company, add, run } = await start(async () => undefined);
  await add({ dueAt: iso(company.clock.now() + 40 * DAY) });
  await add();
  await company.pass(40 * DAY - 1);
  expect(run).not.toHaveBeenCalled();
  await company.pass(1);
  await add();
  await company.pass(DAY);
  expect(run).toHaveBeenCalledOnce();
});

it("keeps neither the job nor the event of a write that fails, and tells nobody", async () => {
  const { company, row } = await start(async () => undefined);
  const listener = company.system.live.join();
  const doomed = write(company.system, async (w) => {
    await enqueue(w, kind, job);
    w.emit("sample.loaded", "sample", {});
    throw new Error("No");
  });
  await expect(doomed).rejects.toThrow("No");
  expect([await row(), await company.system.db.event.count(), listener.events]).toEqual([null, 0, []]);
});

it("retries with backoff, then fails in view until the owner retries or dismisses it", async () => {
  const times = [];
  const { company, handlers, add, row, run, onFailed } = await start(async (ctx) => {
    times.push(ctx.clock.now());
    throw new Error("Broken");
  });
  await add();
  await company.pass(DAY);
  expect(times.map((time) => time - times[0])).toEqual([0, 2000, 12_000]);
  expect(onFailed).toHaveBeenCalledOnce();
  expect((await readNeedsYou(company.owner)).troubles).toMatchObject([
    { state: "failed", detail: "Error: Broken" },
  ]);

  await dismissJobs(company.owner, { keys: ["one"] });
  expect((await readNeedsYou(company.owner)).troubles).toEqual([]);
  run.mockResolvedValue(undefined);
  await retryJobs(company.owner, handlers, { keys: ["one"] });
  await company.idle();
  expect(await row()).toMatchObject({ state: "done", reason: null });
});

const untilAborted = async (_ctx, _payload, { signal }) => {
  await once(signal, "abort");
  signal.throwIfAborted();
};

it("takes an interrupted job again at once after a restart, without counting a failure", async () => {
  const { company, add, row, run } = await start(async () => undefined);
  run.mockImplementationOnce(untilAborted);
  await add();
  await vi.waitFor(() => expect(run).toHaveBeenCalled());
  await company.restart();
  await company.idle();
  expect(await row()).toMatchObject({ state: "done", claims: 2, failures: 0 });
});

it("does not run a slow job twice when its lease ends, and aborts it when it is cancelled", async () => {
  const { company, add, row, run } = await start(untilAborted);
  await add();
  await vi.waitFor(() => expect(run).toHaveBeenCalled());
  company.clock.moveTo(company.clock.now() + 10 * MINUTE);
  run.mockResolvedValue(undefined);
  await add({ key: "two", subject: "other" });
  await vi.waitFor(() => expect(run).toHaveBeenCalledTimes(2));
  await write(company.system, (w) => cancelJobs(w, "test"));
  await company.idle();
  expect(await row()).toMatchObject({ state: "cancelled", claims: 1 });
});

it("aborts a job that is cancelled in the commit that claims it", async () => {
  const { company, add, run } = await start(untilAborted);
  await company.idle();
  await add();
  await write(company.system, (w) => cancelJobs(w, "test"));
  await vi.waitFor(() => expect(run).toHaveBeenCalled());
  expect(run.mock.calls[0][2].signal.aborted).toBe(true);
});

it("keeps hold of a job that is claimed again in the commit that postpones it", async () => {
  const { company, add, row, run, onWaiting } = await start(untilAborted);
  let postpone;
  run.mockReturnValueOnce(new Promise((_, reject) => (postpone = reject)));
  onWaiting.mockImplementation(async (w) => w.signals.emit("jobsChanged"));
  await add();
  await vi.waitFor(() => expect(run).toHaveBeenCalled());
  postpone(new Postponed("disk_full", company.clock.now()));
  await vi.waitFor(() => expect(run).toHaveBeenCalledTimes(2));

  company.clock.moveTo(company.clock.now() + 10 * MINUTE);
  run.mockResolvedValue(undefined);
  await add({ key: "two", subject: "other" });
  await vi.waitFor(() => expect(run.mock.calls.map((call) => call[2].key)).toContain("two"));
  expect(await row()).toMatchObject({ state: "running", claims: 2 });
});

it("takes over a job whose lease has ended with nobody running it", async () => {
  const { company, row } = await start(async () => undefined);
  await company.idle();
  const dueAt = iso(company.clock.now() + MINUTE);
  await company.system.db.job.create({ data: { ...job, kind: "test", state: "running", dueAt } });
  company.system.signals.emit("jobsChanged");
  await company.pass(MINUTE - 1);
  expect((await row()).state).toBe("running");
  await company.pass(1);
  expect((await row()).state).toBe("done");
});
