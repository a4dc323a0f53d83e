import { expect, it, onTestFinished } from "vitest";
import { readFeed } from "../board/feed.ts";
import { DAY } from "../clock.ts";
import { mostUrgentTasks } from "../tasks/list.ts";
import { TestCompany } from "../testing/index.ts";
import { loadSample, removeSample } from "./sample.ts";

it("loads labelled posts with no model call, even when a model is connected", async () => {
  const company = await TestCompany.start(onTestFinished);
  await loadSample(company.owner);
  await company.pass(2 * DAY);
  expect((await readFeed(company.owner, { limit: 50 })).items).toMatchObject([
    { sample: true, debate: { mode: "checklist" } },
    { sample: true, debate: { resolution: { verdict: "adopt", dissent: ["council-team"] } } },
    { sample: true, debate: { resolution: { choice: "B", dissent: ["finance-team"] } } },
  ]);
  expect(company.model.calls).toEqual([]);
  expect(await company.owner.db.devTask.count()).toBe(6);
  expect(await mostUrgentTasks(company.key, { limit: 50 })).toEqual([]);
  await expect(loadSample(company.owner)).rejects.toMatchObject({ code: "sample_exists" });
});

it("is never evidence, and leaves only the owner's own work when it is removed", async () => {
  const company = await TestCompany.start(onTestFinished);
  await loadSample(company.owner);
  const own = await company.settled(
    await company.post({ title: "Raise the price for new customers", tags: ["pricing"] }),
  );
  expect(own.debate.evidence).toEqual([]);

  await removeSample(company.owner);
  const { db } = company.owner;
  expect(await company.view(own.id)).toEqual(own);
  expect([await db.post.count(), await db.comment.count(), await db.devTask.count()]).toEqual([1, 10, 0]);
  expect(await db.job.count({ where: { state: "pending", subject: { not: "governance" } } })).toBe(1);
});
