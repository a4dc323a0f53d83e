import { expect, it, onTestFinished } from "vitest";
import { DAY } from "../clock.ts";
import { updateSettings } from "../settings/settings.ts";
import { TestCompany } from "../testing/index.ts";
import { comment } from "./comment.ts";
import { concludeDebate, pauseDebate, restartDebate } from "./debate/controls.ts";
import { deletePost, editPost } from "./edit-post.ts";
import { feedInput, readFeed } from "./feed.ts";
import { readInsights } from "./insights.ts";
import { readStats } from "./stats.ts";
import { vote } from "./vote.ts";

const feed = (company, input) => readFeed(company.owner, feedInput.parse(input));

it.each([{}, { tag: "same" }, { type: "note" }])(
  "neither skips nor repeats posts of one instant, as others come and go, under %j",
  async (filter) => {
    const company = await TestCompany.start(onTestFinished, { providers: [] });
    const note = (title) => company.post({ title, type: "note", tags: ["same"] });
    const ids = [];
    for (let i = 0; i < 11; i++) ids.unshift(await note(`Post ${i}`));

    const seen = [];
    let cursor;
    do {
      const page = await feed(company, { ...filter, cursor, limit: 3 });
      seen.push(...page.items.map(({ id }) => id));
      await note("A newcomer");
      await deletePost(company.owner, { postId: seen.at(-1) });
      cursor = page.nextCursor;
    } while (cursor !== null);
    expect(seen).toEqual(ids);
  },
);

it("filters by type, status, priority, tag and author, and counts what it holds", async () => {
  const company = await TestCompany.start(onTestFinished, { providers: [] });
  await updateSettings(company.owner, { timeZone: "Asia/Seoul" });
  const resolved = await company.post({ title: "Resolved", type: "tech", tags: ["Büro", "büro", "q3"] });
  await concludeDebate(company.owner, { postId: resolved });
  // 09:00 UTC is 18:00 in Seoul, so seven hours on it is tomorrow there.
  await company.pass((7 * DAY) / 24);
  const paused = await company.post({ title: "Paused", priority: "urgent", tags: ["q3"] });
  await pauseDebate(company.owner, { postId: paused });
  await company.post({ title: "Running", type: "tech", author: "infra-lead" }, company.key);

  const titles = async (filter) => (await feed(company, filter)).items.map(({ title }) => title);
  expect(await titles({ type: "Tech" })).toEqual(["Running", "Resolved"]);
  expect(await titles({ status: "paused" })).toEqual(["Paused"]);
  expect(await titles({ status: "in_progress" })).toEqual(["Running"]);
  expect(await titles({ status: "active" })).toEqual(["Running", "Paused"]);
  expect(await titles({ priority: "urgent" })).toEqual(["Paused"]);
  expect(await titles({ tag: "#BÜRO" })).toEqual(["Resolved"]);
  expect(await titles({ tag: "q" })).toEqual([]);
  expect(await titles({ author: "infra-lead" })).toEqual(["Running"]);
  expect(await titles({ tag: "q3", type: "tech", status: "resolved", author: "owner" })).toEqual([
    "Resolved",
  ]);

  const stats = await readStats(company.owner);
  expect(stats).toMatchObject({ posts: 3, active: 2, paused: 1, resolved: 1, comments: 16 });
  expect(stats.tags).toEqual([
    { value: "q3", posts: 2 },
    { value: "büro", posts: 1 },
  ]);
  expect(stats.days.slice(-2)).toEqual([
    { day: "2027-03-02", posts: 1 },
    { day: "2027-03-03", posts: 2 },
  ]);

  await editPost(company.owner, { postId: paused, tags: ["q4"], priority: "low" });
  await deletePost(company.owner, { postId: resolved });
  expect(await titles({ priority: "low", tag: "q4" })).toEqual(["Paused"]);
  expect(await readStats(company.owner)).toMatchObject({
    posts: 2,
    resolved: 0,
    comments: 10,
    tags: [{ value: "q4", posts: 1 }],
  });
});

it("shows the nearest deadlines, the resolutions that stand, and each post's best comment", async () => {
  const company = await TestCompany.start(onTestFinished);
  const [kept, reopened] = [await company.post({ title: "Kept" }), await company.post({ title: "Reopened" })];
  const soon = await company.post({ title: "Soon", type: "risk" });
  for (const postId of [kept, reopened]) await concludeDebate(company.owner, { postId });
  await company.idle();
  await restartDebate(company.owner, { postId: reopened });
  await company.idle();
  const { id } = await comment(company.key, {
    postId: soon,
    author: "academy-team",
    content: "A **sharp** point.",
  });
  await vote(company.owner, { commentId: id, kind: "best" });
  for (const voter of ["trend-team", "brand-team", "infra-team"])
    await vote(company.key, { commentId: id, kind: "best", voter });

  const { closing, resolutions, comments } = await readInsights(company.owner);
  expect(closing.map(({ post }) => post.title)).toEqual(["Soon", "Reopened"]);
  expect(resolutions).toMatchObject([{ post: { title: "Kept" }, verdict: "adopt" }]);
  expect(comments[0]).toMatchObject({ id, text: "A sharp point.", bestVotes: 4, post: { title: "Soon" } });
  expect(comments).toHaveLength(3);
});
