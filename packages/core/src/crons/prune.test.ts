import { expect, it, onTestFinished } from "vitest";
import { DAY, HOUR, iso, MINUTE } from "../clock.ts";
import { TestCompany } from "../testing/index.ts";
import { pauseCron } from "./control.ts";
import { listRuns, listRunsInput } from "./history.ts";
import { addJob, runToEnd } from "./testing/index.ts";

it("keeps 2,000 runs, for 90 days, but always the last 20, and the output of the last runs and failures", async () => {
  const company = await TestCompany.start(onTestFinished, { providers: [] });
  const { db } = company.system;
  const cronId = await addJob(company);
  const ids = Array.from({ length: 2500 }, (_, i) => i + 1);
  await db.cronRun.createMany({
    data: ids.map((id) => ({
      ...{ id, cronId, trigger: "schedule", status: id % 50 === 0 ? "failed" : "success" },
      at: iso(company.clock.now() - (2501 - id) * MINUTE),
    })),
  });
  await db.runOutput.createMany({ data: ids.map((runId) => ({ runId, pieces: [] })) });
  await runToEnd(company, cronId);
  await company.pass(HOUR);

  expect(await db.cronRun.aggregate({ _count: true, _min: { id: true } })).toEqual({
    _count: 2000,
    _min: { id: 502 },
  });
  const withOutput = (await db.runOutput.findMany({ orderBy: { runId: "asc" } })).map(({ runId }) => runId);
  expect(withOutput).toEqual([...ids, 2501].filter((id) => id > 2481 || (id > 1500 && id % 50 === 0)));

  await company.pass(88 * DAY);
  expect(await db.cronRun.count()).toBe(2000);
  await company.pass(30 * DAY);
  expect(await db.cronRun.count()).toBe(20);
});

it("keeps the audit trail, and after a day drops the traces of each run", async () => {
  const company = await TestCompany.start(onTestFinished, { providers: [] });
  const { db } = company.system;
  const id = await addJob(company, { schedule: "hourly" });
  await company.pass(3 * HOUR);
  await pauseCron(company.owner, { id, paused: true });
  expect(await db.event.count({ where: { area: "cron_run" } })).toBe(6);
  await company.pass(3 * DAY);
  const events = await db.event.findMany({ where: { subject: `cron:${id}` } });
  expect(events.map(({ type }) => type)).toEqual(["cron.created", "cron.paused"]);
  expect(await db.job.count({ where: { subject: `cron:${id}` } })).toBe(0);
  expect(await db.cronRun.count()).toBe(3);
});

it("searches runs by their output as plain text, and pages past runs that share a moment", async () => {
  const company = await TestCompany.start(onTestFinished, { providers: [] });
  const id = await addJob(company, { spec: { command: `echo '100% of "Invoices"'; echo done` } });
  const [first, second] = [await runToEnd(company, id), await runToEnd(company, id)];
  const find = async (input) =>
    (await listRuns(company.owner, listRunsInput.parse({ id, ...input }))).items.map((run) => run.id);
  expect(await find({ query: '% of "invoices"' })).toEqual([second.id, first.id]);
  expect(await find({ query: "1_0" })).toEqual([]);
  expect(await find({ query: "stdout" })).toEqual([]);
  expect(await find({ failedOnly: true })).toEqual([]);
  expect(await find({ cursor: second.id })).toEqual([first.id]);
});
