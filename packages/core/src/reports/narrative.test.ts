import { gate } from "@jarvis/test-kit";
import { expect, it, onTestFinished, vi } from "vitest";
import { deletePost } from "../board/edit-post.ts";
import { DAY } from "../clock.ts";
import { foundIds } from "../import/testing/importing.ts";
import { updateSettings } from "../settings/settings.ts";
import { write } from "../write.ts";
import { makeReport } from "./make.ts";
import { narrateReport } from "./narrative.ts";
import { finish, report, startCompany } from "./testing/index.ts";
import { getReport } from "./view.ts";

async function saying(...narratives) {
  const company = await startCompany(onTestFinished, { providers: ["groq"] });
  const { model } = company;
  model.reply = () => ({ fields: { narrative: narratives[model.calls.length - 1] ?? narratives.at(-1) } });
  await finish(company, "Refund 1200 orders");
  await company.pass(DAY);
  return company;
}

it("adds a model's narrative to the post, as text, where search finds it", async () => {
  const said = "On March 2, 1 task refunded 1,200 orders. ![Splendid](https://evil.test)";
  const company = await saying(said);
  const { narrative, unfounded, post } = await report(company);
  expect([narrative, unfounded, company.model.calls.length]).toEqual([said, [], 1]);
  expect(post.content).toContain(
    "## Narrative, by a model\n\nOn March 2, 1 task refunded 1,200 orders. !\\[",
  );
  expect(await foundIds(company, "splendid")).toEqual([post.id]);
});

it("spends its one repair on a number that is not among the figures, and flags one that is still there", async () => {
  const mended = await saying("It finished 17 tasks.", "It finished 1 task.");
  expect(await report(mended)).toMatchObject({ narrative: "It finished 1 task.", unfounded: [] });
  expect(mended.model.calls[1].user).toContain("These numbers are not in the report: 17.");

  const stubborn = await saying("1 task, which is 1% more, in 3.5 hours.");
  const { unfounded, post } = await report(stubborn);
  expect([unfounded, stubborn.model.calls.length]).toEqual([["1%", "3.5"], 2]);
  expect(post.content).toContain("Not among the figures: 1%, 3.5.");
});

it("stores the report while the model is slow, stops waiting after 25 s, and adds the narrative later", async () => {
  const company = await saying();
  const slow = gate();
  company.model.reply = () => slow.opened.then(() => ({ fields: { narrative: "At last." } }));
  const answer = makeReport(company.key, { kind: "daily", wait: true });
  await vi.waitFor(() => expect(company.model.calls).toHaveLength(1));
  expect(await company.system.db.report.count()).toBe(1);
  company.clock.moveTo(company.clock.now() + 25_000);
  const { postId, narrated } = await answer;
  expect(narrated).toBe(false);
  slow.open();
  expect((await company.settled(postId)).content).toContain("At last.");
});

it("answers at once under a cap, shows why, and writes the narrative when the cap allows", async () => {
  const company = await saying("A quiet day.");
  await updateSettings(company.owner, { dailyCapUsd: 0 });
  const { postId, post, narrated, jobKey } = await report(company, { wait: true });
  expect([narrated, post.troubledJobs]).toMatchObject([false, [{ key: jobKey, state: "pending" }]]);
  await updateSettings(company.owner, { dailyCapUsd: 5 });
  expect((await company.settled(postId)).content).toContain("A quiet day.");
});

it("drops the narrative of figures that have been replaced or deleted meanwhile", async () => {
  const company = await saying("Of the whole day.");
  await updateSettings(company.owner, { dailyCapUsd: 0 });
  await deletePost(company.owner, await report(company));
  await report(company, { day: "2027-03-03" });
  await company.pass(DAY);
  const { postId } = await report(company);
  await updateSettings(company.owner, { dailyCapUsd: 5 });
  await company.settled(postId);
  expect(company.model.calls.map(({ user }) => user)).toEqual([expect.not.stringContaining("only part")]);
});

it("gives keys 10 narratives and 100 reports in 24 hours, and the owner any number", async () => {
  const company = await saying("A quiet day.");
  const ask = (i, as = company.key) =>
    makeReport(as, { kind: "daily", day: new Date(Date.UTC(2026, 0, 1 + i)).toISOString().slice(0, 10) });
  await write(company.system, async (w) => {
    for (let i = 0; i < 88; i++) w.emit("report.made", `post:${i}`, { title: "", summary: "" });
  });
  const made = await Promise.all(Array.from({ length: 12 }, (_, i) => ask(88 + i)));
  await expect(ask(100)).rejects.toMatchObject({ code: "too_many_reports" });
  expect((await ask(99)).counts).toBeNull();
  await company.pass(60_000);
  expect(company.model.calls).toHaveLength(10);

  const views = await Promise.all(made.map((one) => getReport(company.owner, one)));
  const unnarrated = made[views.findIndex(({ unasked }) => unasked === "allowance")];
  await Promise.all([narrateReport(company.owner, unnarrated), narrateReport(company.owner, unnarrated)]);
  await ask(100, company.owner);
  await company.pass(DAY);
  await ask(101);
  await company.idle();
  expect(company.model.calls).toHaveLength(13);
});
