import { expect, it, onTestFinished } from "vitest";
import { DAY, iso } from "../clock.ts";
import { setSite } from "../config/site.ts";
import * as crons from "../crons/index.ts";
import { failingCrons } from "../crons/list.ts";
import { forgetWhatWasDue } from "../crons/resume.ts";
import { addJob, readRun } from "../crons/testing/index.ts";
import { TestCompany } from "../testing/index.ts";
import { readFailures } from "../tools/built-in/read-failures.ts";
import { write } from "../write.ts";
import { loadSample, removeSample } from "./sample.ts";

const COPY = "sample-nightly-database-copy";

async function start() {
  const company = await TestCompany.start(onTestFinished);
  setSite(company.owner, { url: "https://b.example", jarvis: { command: ["/j"], user: "me" } });
  await loadSample(company.owner);
  return { company, owner: company.owner, db: company.owner.db };
}

it("has jobs with a history, which stay as they are, ask for nothing and count for nothing", async () => {
  const { company, owner, db } = await start();
  const before = await crons.listCrons(owner);
  expect(before.map(({ sample, state }) => sample && state)).toEqual(["failing", "ok", "ok", "ok", "ok"]);
  expect(before[0]).toMatchObject({ id: COPY, failures: 2 });
  expect((await readRun(company, before[0].lastRun.id)).text).toContain("No space left on device");

  // As after a restore, which plans every job anew.
  await write(owner, forgetWhatWasDue);
  await company.pass(10 * DAY);
  const after = await crons.listCrons(owner);
  expect(after.map(({ recent }) => recent)).toEqual(before.map(({ recent }) => recent));
  expect(after.filter(({ nextAt }) => nextAt <= iso(owner.clock.now()))).toEqual([]);
  expect(await failingCrons(owner, 10)).toEqual([]);
  expect(await db.event.count({ where: { area: { in: ["cron", "cron_run"] } } })).toBe(0);
  expect(await db.runTotal.count()).toBe(0);
  expect(company.model.calls).toEqual([]);
  expect(await readFailures.run(owner, { hours: 24 })).toMatchObject([
    { text: expect.stringMatching(/^An invented example/) },
  ]);
});

it("lets nothing of the owner's into its jobs, and removes them whole", async () => {
  const { company, owner, db } = await start();
  const { runId } = await crons.diagnose(owner, { id: COPY });
  for (const refused of [
    () => crons.editCron(owner, { id: COPY, name: "Mine" }),
    () => crons.readPingSetup(owner, { id: COPY }),
    () => crons.escalate(owner, { runId, to: "task" }),
  ])
    await expect(refused()).rejects.toMatchObject({ code: "sample_job" });
  await expect(addJob(company, { spec: { dependsOn: [COPY] } })).rejects.toMatchObject({
    code: "unknown_dependency",
  });
  expect(await crons.findByPingName(owner, COPY)).toBeNull();
  const own = await crons.introduce(owner, "Calendar sync", null);
  await crons.recordPing(owner, { id: own.id, signal: "success", rid: null, body: Buffer.from("Mine") });

  await removeSample(owner);
  await company.idle();
  expect(await crons.listCrons(owner)).toMatchObject([{ id: "calendar-sync", sample: false }]);
  expect([await db.cronRun.count(), await db.runOutput.count(), await db.diagnosis.count()]).toEqual([
    1, 1, 0,
  ]);
  expect(await db.runTotal.findMany()).toMatchObject([{ runs: 1 }]);
});
