import { gate } from "@jarvis/test-kit";
import { expect, it, onTestFinished, vi } from "vitest";
import { DAY, HOUR, MINUTE } from "../../clock.ts";
import { readNeedsYou } from "../../inbox/needs-you.ts";
import { updateSettings } from "../../settings/settings.ts";
import { approveTasks } from "../../tasks/decide.ts";
import { TestCompany } from "../../testing/index.ts";
import { comment } from "../comment.ts";
import { askIn, concludeDebate, extendDebate, pauseDebate, restartDebate, resumeDebate } from "./controls.ts";

const start = () => TestCompany.start(onTestFinished, { providers: ["anthropic"] });

async function startWithOpeningsHeld(input = {}) {
  const company = await start();
  const hold = gate();
  company.model.reply = () => hold.opened;
  const postId = await company.post(input);
  await vi.waitFor(() => expect(company.model.calls).toHaveLength(5), 10_000);
  return { company, postId, release: hold.open };
}

it("lets running stages finish when the owner concludes, however often", async () => {
  const { company, postId, release } = await startWithOpeningsHeld();
  await Promise.all([concludeDebate(company.owner, { postId }), concludeDebate(company.owner, { postId })]);
  expect((await company.view(postId)).status).toBe("open");
  release();
  await company.idle();
  await concludeDebate(company.owner, { postId });
  expect((await company.view(postId)).comments).toHaveLength(11);
  expect(await company.owner.db.devTask.count()).toBe(1);
});

it("holds the next stage and the clock while paused", async () => {
  const { company, postId, release } = await startWithOpeningsHeld({ type: "risk" });
  await pauseDebate(company.owner, { postId });
  release();
  await company.pass(2 * HOUR);
  expect(company.model.calls).toHaveLength(5);

  await resumeDebate(company.owner, { postId });
  await company.pass(29 * MINUTE);
  expect((await company.view(postId)).debate).toMatchObject({ stage: "drafted", extraMs: 2 * HOUR });
  await company.pass(MINUTE);
  expect((await company.view(postId)).status).toBe("resolved");
});

it("extends the window by 30 minutes, but not once it has ended", async () => {
  const company = await start();
  const postId = await company.post({ type: "risk" });
  await extendDebate(company.owner, { postId });
  await company.pass(59 * MINUTE);
  expect((await company.view(postId)).status).toBe("in_progress");
  await company.pass(MINUTE);
  await expect(extendDebate(company.owner, { postId })).rejects.toMatchObject({ code: "debate_not_running" });
});

it("keeps the earlier round and approved tasks on a restart, and withdraws the undecided ones", async () => {
  const company = await start();
  const tasks = ["Keep me", "Undecided"].map((title) => ({
    title,
    detail: "",
    doneWhen: "Done",
    priority: "low",
  }));
  company.model.reply = () => ({ fields: { tasks } });
  const postId = await company.post();
  await concludeDebate(company.owner, { postId });
  await company.idle();
  await approveTasks(company.owner, {
    tasks: await company.owner.db.devTask.findMany({ where: { title: "Keep me" } }),
  });
  await comment(company.owner, { postId, content: "You all forgot the annual plan." });
  const first = await company.view(postId);

  await restartDebate(company.owner, { postId });
  await concludeDebate(company.owner, { postId });
  const second = await company.settled(postId);

  expect(second.debates[0]).toEqual(first.debate);
  expect(second.comments.slice(0, 12)).toEqual(first.comments.map((said) => ({ ...said, votable: false })));
  expect(second.debate).toMatchObject({ round: 2, evidence: [] });
  expect(company.model.calls[11].user).toContain("You all forgot the annual plan.");
  expect(await company.owner.db.devTask.findMany({ orderBy: { seq: "asc" } })).toMatchObject([
    { title: "Keep me", status: "approved" },
    { title: "Undecided", status: "rejected" },
    { title: "Undecided", status: "awaiting_approval" },
  ]);
});

it("drops the calls in flight on a restart", async () => {
  const { company, postId } = await startWithOpeningsHeld();
  company.model.reply = () => ({});
  await restartDebate(company.owner, { postId, panelSize: 3 });
  const post = await company.settled(postId);
  expect(post.comments.map((c) => c.debateId)).toEqual(Array(6).fill(post.debate.id));
  expect(await company.owner.db.modelCall.count({ where: { state: "interrupted" } })).toBe(5);
});

it("seats another agent, blind, and counts it in the dissent", async () => {
  const company = await start();
  const postId = await company.post();
  await company.idle();
  company.model.reply = () => ({ fields: { stance: "oppose" } });
  await askIn(company.owner, { postId, agentId: "academy-team" });
  await askIn(company.owner, { postId, agentId: "academy-team" });
  await concludeDebate(company.owner, { postId });

  expect((await company.settled(postId)).debate.resolution.dissent).toEqual(["academy-team"]);
  expect(company.model.calls).toHaveLength(12);
  expect(company.model.calls[11].user).not.toContain("Example argument");
});

it.each(["board-synthesizer", "owner"])("refuses to seat %s", async (agentId) => {
  const company = await start();
  await expect(askIn(company.owner, { postId: await company.post(), agentId })).rejects.toMatchObject({
    code: "cannot_seat",
  });
});

it("holds a key's posts past its daily allowance until the owner starts them", async () => {
  const company = await start();
  await updateSettings(company.owner, { keyDailyDebates: 2, timeZone: "UTC" });
  const ids = await Promise.all(["a", "b", "c"].map((title) => company.post({ title }, company.key)));
  await company.pass(2 * DAY);
  expect(company.model.calls).toHaveLength(22);
  const { held } = await readNeedsYou(company.owner);
  expect(held).toMatchObject([{ post: { id: ids[2] } }]);

  await comment(company.key, { postId: ids[2], content: "CORRECTION" });
  await restartDebate(company.owner, { postId: ids[2] });
  expect((await company.settled(ids[2])).debates).toMatchObject([{ round: 1, stage: "drafted" }]);
  expect(company.model.calls[22].user).toContain("CORRECTION");
  const nextDay = await company.post({ title: "d" }, company.key);
  expect((await company.settled(nextDay)).debate.stage).toBe("drafted");
});

it("seats the panel size of the post or else of the settings, which a key cannot overrule", async () => {
  const company = await start();
  await updateSettings(company.owner, { panelSize: 3 });
  const seated = async (input, as = company.owner) =>
    (await company.settled(await company.post(input, as))).debate.seats.length;
  expect(await seated({})).toBe(3);
  expect(await seated({ panelSize: 7 })).toBe(7);
  expect(await seated({ title: "From a script", panelSize: 9 }, company.key)).toBe(3);
  expect(company.model.calls).toHaveLength(7 + 15 + 7);
});
