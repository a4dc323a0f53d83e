import { expect, it, onTestFinished } from "vitest";
import { concludeDebate, pauseDebate } from "../board/debate/controls.ts";
import { deletePost } from "../board/edit-post.ts";
import { readFeed } from "../board/feed.ts";
import { DAY, HOUR, iso, MINUTE } from "../clock.ts";
import { answerCheckBack } from "../decisions/check-back.ts";
import { readNeedsYou } from "../inbox/needs-you.ts";
import { loadSample } from "../sample/sample.ts";
import { updateSettings } from "../settings/settings.ts";
import { TestCompany } from "../testing/index.ts";
import { configureAutoPoster, readAutoPoster } from "./auto-poster.ts";
import { addStarterTopics, removeTopic, saveTopic } from "./topics.ts";

async function withPool(titles, options = { providers: [] }) {
  const company = await TestCompany.start(onTestFinished, options);
  await updateSettings(company.owner, { timeZone: "UTC" });
  const add = (title) => saveTopic(company.owner, { title, content: "", type: "discussion" });
  for (const title of titles) await add(title);
  const posts = async () =>
    (await readFeed(company.owner, { author: "jarvis-proposer", limit: 100 })).items.reverse();
  return {
    company,
    add,
    posts,
    opened: async () => (await posts()).map(({ title }) => title),
    set: (change) => configureAutoPoster(company.owner, { language: "en", ...change }),
  };
}

it("does nothing until it is switched on, or after it is switched off", async () => {
  const { company, opened, set } = await withPool(["One", "Two"], {});
  await company.pass(3 * DAY);
  await set({ on: true });
  await company.pass(29 * MINUTE);
  await set({ on: false });
  await company.pass(3 * DAY);
  expect([await opened(), company.model.calls]).toEqual([[], []]);
});

it("opens one discussion 30 minutes after the last has ended, however often it is switched on or restarted", async () => {
  const { company, opened, posts, set } = await withPool(["One", "Two"], {});
  const postId = await company.post();
  await set({ on: true });
  await set({ on: true });
  await company.pass(5 * HOUR + 10 * MINUTE);
  await concludeDebate(company.owner, { postId });
  await company.pass(30 * MINUTE - 1);
  await company.restart();
  expect(await opened()).toEqual([]);
  await company.pass(1);
  expect(await posts()).toMatchObject([
    { title: "One", automatic: true, debate: { mode: "model", stage: "drafted" } },
  ]);
  await company.pass(59 * MINUTE);
  expect(await opened()).toEqual(["One"]);
  await company.pass(MINUTE);
  expect(await opened()).toEqual(["One", "Two"]);
});

it("is held back by neither a paused discussion nor the sample company", async () => {
  const { company, opened, set } = await withPool(["One"]);
  await loadSample(company.owner);
  await pauseDebate(company.owner, { postId: await company.post() });
  await set({ on: true });
  await company.pass(HOUR);
  expect(await opened()).toEqual(["One"]);
});

it("keeps to its daily limit, even if its posts are deleted", async () => {
  const { company, opened, posts, set } = await withPool(["One", "Two", "Three", "Four", "Five"]);
  await set({ on: true, dailyLimit: 2 });
  await company.pass(4 * HOUR);
  await deletePost(company.owner, { postId: (await posts())[0].id });
  await company.pass(11 * HOUR - 1);
  expect(await opened()).toEqual(["Two"]);
  await company.pass(DAY - HOUR);
  expect(await opened()).toEqual(["Two", "Three", "Four"]);
});

it("never repeats a topic, its own or the owner's, and says when it has run out", async () => {
  const { company, add, opened, posts, set } = await withPool(["Hire a bookkeeper", "Café hours"]);
  await company.post({ title: "hire a Bookkeeper!", type: "note" });
  await set({ on: true });
  await company.pass(2 * DAY);
  expect(await opened()).toEqual(["Café hours"]);
  expect((await readNeedsYou(company.owner)).autoPosterDry).toBe(true);

  await deletePost(company.owner, { postId: (await posts())[0].id });
  await expect(add("CAFE  hours?")).rejects.toMatchObject({ code: "topic_used" });
  await removeTopic(company.owner, await add("Dropped"));
  await saveTopic(company.owner, { ...(await add("Typo")), title: "Fresh", content: "", type: "risk" });
  await company.pass(HOUR);
  expect(await posts()).toMatchObject([{ title: "Fresh", type: "risk" }]);
});

it("starts with the starter topics, once, in one language", async () => {
  const { company, set } = await withPool([]);
  await set({ on: true, language: "ko" });
  await addStarterTopics(company.owner, { language: "en" });
  expect(await readAutoPoster(company.owner)).toMatchObject({
    topics: { length: 10 },
    next: "이번 달에 백업 복구를 연습한다",
  });
});

it("puts real signals before the pool, each once, and raises none about its own discussions", async () => {
  const { company, opened, posts, set } = await withPool(["From the pool"], {});
  company.model.reply = () => ({ fields: { checkInDays: 3 } });
  const decide = async (title) => {
    const postId = await company.post({ title, content: "" });
    await concludeDebate(company.owner, { postId });
    return company.settled(postId);
  };
  const failed = await decide("Podcast [ads]");
  await decide("SQLite vs Postgres");
  await answerCheckBack(company.owner, {
    debateId: failed.debate.id,
    outcome: "failed",
    note: "No sign-ups.",
  });
  await company.pass(8 * DAY);
  await set({ on: true, dailyLimit: 10 });
  await company.pass(9 * DAY);

  expect(await opened()).toEqual([
    "Change course on: Podcast [ads]",
    "Keep to the decision on: SQLite vs Postgres",
    "Drop the undecided work on: Podcast [ads]",
    "Drop the undecided work on: SQLite vs Postgres",
    "From the pool",
  ]);
  const [first, second] = await posts();
  expect((await company.view(first.id)).content).toMatch(
    new RegExp(String.raw`\[Podcast \\\[ads\\\]\]\(/posts/${failed.id}\)[\s\S]*No sign-ups`),
  );
  expect(second.debate.options).toEqual([]);
});

it("takes the deletion of its post as an answer, and does not debate the tasks that are left", async () => {
  const { company, opened, posts, set } = await withPool(["One"], {});
  await set({ on: true });
  await company.pass(2 * HOUR);
  await deletePost(company.owner, { postId: (await posts())[0].id });
  company.clock.moveTo(company.clock.now() + 11 * DAY);
  await company.pass(2 * HOUR);
  expect([await opened(), (await readNeedsYou(company.owner)).awaitingApproval]).toEqual([[], 1]);
});

it("goes on after a crash between its work and the end of its job", async () => {
  const { company, opened, set } = await withPool(["One", "Two", "Three"]);
  await set({ on: true });
  await company.pass(30 * MINUTE);
  const { db } = company.system;
  await db.job.updateMany({ where: { subject: "auto-poster", state: "done" }, data: { state: "running" } });
  // Its successor falls due while the server is down.
  await db.job.updateMany({
    where: { subject: "auto-poster", state: "pending" },
    data: { dueAt: iso(company.clock.now()) },
  });
  await company.restart();
  await company.pass(HOUR);
  expect(await opened()).toEqual(["One", "Two"]);
});
