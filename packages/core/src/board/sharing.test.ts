import { expect, it, onTestFinished } from "vitest";
import { configureAutoPoster } from "../auto-post/auto-poster.ts";
import { DAY, MINUTE } from "../clock.ts";
import { answerCheckBack } from "../decisions/check-back.ts";
import { readGuestView } from "../guests/read.ts";
import { loadSample } from "../sample/sample.ts";
import { updateSettings } from "../settings/settings.ts";
import { TestCompany } from "../testing/index.ts";
import { concludeDebate, restartDebate } from "./debate/controls.ts";
import { deletePost } from "./edit-post.ts";
import { sharePost } from "./sharing.ts";

async function start(env = { GUEST_TOKEN: "a-guest-token" }) {
  const company = await TestCompany.start(onTestFinished, { env });
  async function decide(title) {
    const postId = await company.post({ title, content: "" });
    await concludeDebate(company.owner, { postId });
    await company.idle();
    return postId;
  }
  const sharingOf = (...ids) => Promise.all(ids.map(async (id) => (await company.view(id)).sharing));
  return { company, owner: company.owner, decide, sharingOf };
}

it("shares nothing until the owner chooses to, and never a note", async () => {
  const { company, owner, sharingOf } = await start({});
  const [postId, note] = [await company.post(), await company.post({ type: "artifact" })];
  expect(await readGuestView(owner)).toEqual({ discussions: [], insights: [] });
  await sharePost(owner, { postId, shared: true });
  expect(await sharingOf(postId)).toEqual(["chosen"]);
  await expect(sharePost(owner, { postId: note, shared: true })).rejects.toMatchObject({
    code: "not_debated",
  });
});

it("shows the newest three discussions and insights under GUEST_TOKEN, until the owner switches that off", async () => {
  const { company, owner, decide } = await start();
  for (const title of ["Apples", "Bridges", "Candles", "Dolphins"]) await decide(title);
  await company.post({ title: "Engines", content: "" }, company.key);
  await company.post({ title: "A note", type: "artifact" });
  await loadSample(owner);
  await updateSettings(owner, { shareNew: false });
  await company.post({ title: "Ferries", content: "" });
  const { discussions, insights } = await readGuestView(owner);
  expect(discussions.map(({ title }) => title)).toEqual(["Engines", "Dolphins", "Candles"]);
  expect(insights.map(({ title }) => title)).toEqual(["Dolphins", "Candles", "Bridges"]);
});

it.each([
  ["We sell invoicing software.", "automatic"],
  ["We sell invoicing software, and make $4,200 a month.", "none"],
])("after the description %j, a debate's sharing is %s", async (description, sharing) => {
  const { company, owner, sharingOf } = await start();
  await updateSettings(owner, { company: description });
  expect(await sharingOf(await company.post())).toEqual([sharing]);
});

it.each([
  ["unshared", (owner, postId) => sharePost(owner, { postId, shared: false })],
  ["deleted", (owner, postId) => deletePost(owner, { postId })],
])("takes back what drew on a decision, at any remove, when that is %s", async (_, hide) => {
  const { company, owner, decide, sharingOf } = await start();
  const first = await decide("Bookkeeper payroll");
  const second = await decide("Bookkeeper payroll warehouse lease");
  const [third, chosen, unrelated] = [
    await decide("Warehouse lease"),
    await decide("Warehouse lease again"),
    await decide("Dolphins"),
  ];
  expect((await company.view(third)).debate.evidence).toMatchObject([{ postId: second }]);
  await sharePost(owner, { postId: chosen, shared: true });
  await hide(owner, first);
  expect(await sharingOf(second, third, chosen, unrelated)).toEqual(["none", "none", "chosen", "automatic"]);
  expect(await sharingOf(await decide("Bookkeeper payroll, once more"))).toEqual(["none"]);
});

it("takes back a discussion whose new round is shown the owner's note on an outcome", async () => {
  const { company, owner, decide, sharingOf } = await start();
  const postId = await decide("Hire a bookkeeper");
  await answerCheckBack(owner, {
    debateId: (await company.view(postId)).debate.id,
    outcome: "failed",
    note: "It cost too much.",
  });
  await restartDebate(owner, { postId });
  expect(await sharingOf(postId)).toEqual(["none"]);
});

it("shares the auto-poster's topics but not its signals, which quote tasks, and opens neither while paused", async () => {
  const { company, owner } = await start();
  const opened = () => owner.db.post.findMany({ where: { automatic: true }, orderBy: { seq: "asc" } });
  await company.post({ title: "Dolphins" });
  await company.pass(9 * DAY);
  await updateSettings(owner, { postingPaused: true });
  await configureAutoPoster(owner, { on: true, language: "en" });
  await company.pass(60 * MINUTE);
  expect(await opened()).toEqual([]);
  await updateSettings(owner, { postingPaused: false });
  await company.pass(DAY);
  const posts = await opened();
  expect(posts[0]).toMatchObject({ asProposal: true, sharing: "none" });
  expect(posts).toContainEqual(expect.objectContaining({ asProposal: false, sharing: "automatic" }));
});

it.each([
  ["[2027-03-02 06:00:01] [sync] START\n[2027-03-02 06:00:09] [sync] FAILED (exit: 1)", "none"],
  ['```\n{"ts":"2027-03-02T06:00:01Z"}\r\n{"ts":"2027-03-02T06:00:02Z"}\n```', "none"],
  ["Mar  2 06:00:01 box cron: a\nMar  2 06:00:02 box cron: b", "none"],
  ["Error: no space\n    at save (db.js:10:3)\n    at main.js:2:1", "none"],
  ["It failed on 2027-03-02 06:00:09.\nWe meet on 2027-03-03 10:00.", "automatic"],
])("takes %j for a log or not: its sharing is %s", async (content, sharing) => {
  const { company, sharingOf } = await start();
  expect(await sharingOf(await company.post({ content }, company.key))).toEqual([sharing]);
});
