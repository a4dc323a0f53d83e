// Importing into a company that already has a history, from an earlier import or of its own.
import { describe, expect, it, onTestFinished } from "vitest";
import { editPersona } from "../agents/edit.ts";
import { readProfile } from "../agents/profile.ts";
import { comment as writeComment } from "../board/comment.ts";
import { concludeDebate, restartDebate } from "../board/debate/controls.ts";
import { deleteComment } from "../board/edit-comment.ts";
import { deletePost, editPost } from "../board/edit-post.ts";
import { readFeed } from "../board/feed.ts";
import { answerPoll } from "../board/polls/polls.ts";
import { react } from "../board/react.ts";
import { vote as castVote } from "../board/vote.ts";
import { answerCheckBack } from "../decisions/check-back.ts";
import { readDecisionLog } from "../decisions/log.ts";
import { readNeedsYou } from "../inbox/needs-you.ts";
import { readAgentRecord } from "../scoring/agent-record.ts";
import { listGenerations, startGeneration } from "../scoring/generations.ts";
import { readLeaderboard } from "../scoring/leaderboard.ts";
import { rebuildScores } from "../scoring/points.ts";
import { setTier } from "../scoring/tiers.ts";
import { rejectTasks } from "../tasks/decide.ts";
import { listTasks } from "../tasks/list.ts";
import { searchTasks } from "../tasks/search.ts";
import { TestCompany } from "../testing/index.ts";
import { importBoard } from "./import-board.ts";
import { writeBoard } from "./testing/board-db.ts";
import { comment, fullBoard, post, vote } from "./testing/full-board.ts";
import { feedIds, foundIds, importInto, readPages, reasons } from "./testing/importing.ts";

const start = (options) => TestCompany.start(onTestFinished, options);
const bring = (company, board = fullBoard()) => importInto(onTestFinished, company, board);
const added = ({ tables }) =>
  Object.fromEntries(tables.filter((counts) => counts.added).map((counts) => [counts.table, counts.added]));

async function editBrief({ owner }, id, brief) {
  const { persona } = await readProfile(owner, { id });
  await editPersona(owner, { id, persona: { ...persona, brief } });
}

describe("running it again", () => {
  it("adds nothing, changes nothing and logs nothing", async () => {
    const company = await start();
    const first = await bring(company);
    const [pages, events] = [await readPages(company), await company.system.db.event.count()];
    expect(await bring(company)).toEqual({
      tables: first.tables.map((counts) => ({ ...counts, added: 0, alreadyThere: counts.added })),
      skipped: first.skipped,
      notes: [],
    });
    expect(await readPages(company)).toEqual(pages);
    expect(await company.system.db.event.count()).toBe(events);
  });

  it("undoes nothing that the owner has done since", async () => {
    const company = await start();
    const { owner } = company;
    await bring(company);
    await deletePost(owner, { postId: "pricing" });
    await editPost(owner, { postId: "backups", title: "Check the backups" });
    await deleteComment(owner, { commentId: "c2" });
    await castVote(owner, { commentId: "c1", kind: null });
    await react(owner, { postId: "backups", commentId: "c1", emoji: "👍", on: false });
    await answerPoll(owner, { pollId: "poll", option: null });
    await rejectTasks(owner, { tasks: [{ id: "task_2", revision: 1 }] });
    await setTier(owner, { id: "infra-team", tier: "staff" });
    await editBrief(company, "infra-team", "You unplug things.");
    const pages = await readPages(company);

    expect(added(await bring(company))).toEqual({});
    expect(await readPages(company)).toEqual(pages);
  });

  it("brings what the source has gained, and names what has changed in it", async () => {
    const company = await start();
    await bring(company);
    await deletePost(company.owner, { postId: "pricing" });
    const grown = fullBoard();
    grown.posts.push(post("later", "2026-03-20 00:00:00"));
    Object.assign(grown.posts[3], { status: "resolved", consensus_summary: "Go ahead." });
    grown.comments.push(
      comment("c7", "backups", "2026-03-20 00:00:00", {
        author: "data-team",
        parent_id: "c3",
        content: "Zebra",
      }),
      comment("c8", "pricing", "2026-03-20 00:00:00"),
    );
    grown.peer_votes.push(vote("v3", "c7", "infra-lead", "best"));
    grown.personas[0].system_prompt = "You patch the servers.";

    const report = await bring(company, grown);
    expect(added(report)).toEqual({ posts: 1, comments: 1, peer_votes: 1, personas: 1 });
    expect(reasons(report)).toMatchObject({ "comments/c8": "Its post is not here." });
    expect(report.notes).toEqual([
      "Rows of posts that have changed since they were imported, which is not applied: 1 (running)",
      "Posts from an earlier import that have gained a consensus: 1 (running)",
    ]);
    expect(await feedIds(company)).toEqual(["later", "running", "daily", "backups"]);
    expect(await foundIds(company, "zebra sandbox")).toEqual(["backups"]);
    expect((await company.view("backups")).comments.at(-1)).toMatchObject({ id: "c7", parentId: "c3" });
    expect((await company.view("running")).debate.resolution.summary).toBe("Go ahead.");
    expect((await readAgentRecord(company.owner, { id: "data-team" })).lifetime.points).toBe(5);
    expect((await readProfile(company.owner, { id: "infra-team" })).persona.brief).toBe(
      "You patch the servers.",
    );
  });

  it("takes no closing notice for a decision, and lets a later consensus replace an earlier one", async () => {
    const company = await start();
    const at = (hour) => `2026-03-02 ${hour}:00:00`;
    const notice = (id) =>
      comment(`${id}-end`, id, at(12), { author: "system", content: "Time is up.", is_resolution: 1 });
    const board = (fields) => ({
      posts: [post("empty", at(10)), post("decided", at(10), fields)],
      comments: [
        comment("said", "decided", at(11), { content: "Keep it.", is_resolution: 1 }),
        notice("empty"),
        notice("decided"),
      ],
    });
    const summaries = async () =>
      (await readDecisionLog(company.owner, { limit: 5 })).items.map(({ summary }) => summary);
    await bring(company, board({}));
    expect(await summaries()).toEqual(["Keep it."]);
    await bring(company, board({ consensus_summary: "Raise it.", consensus_at: at(13) }));
    for (let i = 0; i < 2; i++)
      await bring(company, board({ consensus_summary: "Double it.", consensus_at: at(14) }));
    expect(await summaries()).toEqual(["Double it."]);
    expect((await company.view("decided")).comments.map(({ content }) => content)).toEqual([
      "Keep it.",
      "Time is up.",
      "Raise it.",
    ]);
  });

  it.each(["comments", "dev_tasks", "search index"])(
    "after a failure at %s, ends as one run does",
    async (step) => {
      const [broken, whole] = [await start(), await start()];
      const file = writeBoard(onTestFinished, fullBoard());
      const untouched = await readPages(broken);
      const onProgress = ({ table, done }) => {
        if (table === step && done > 0) throw new Error("Cut short");
      };
      await expect(importBoard(broken.system, { file, onProgress })).rejects.toThrow("Cut short");
      expect(await readPages(broken)).toEqual(untouched);

      expect(await importBoard(broken.system, { file })).toEqual(await importBoard(whole.system, { file }));
      expect(await readPages(broken)).toEqual(await readPages(whole));
    },
  );
});

describe("a company that was in use first", () => {
  it("keeps its lists in time order, its search right, and its figures in their generations", async () => {
    const company = await start();
    const { owner } = company;
    const own = await company.post({ title: "Hire a bookkeeper", tags: ["money"] });
    await writeComment(owner, { postId: own, content: "Quarterly walrus." });
    await company.idle();
    await concludeDebate(owner, { postId: own });
    const { debate } = await company.settled(own);
    await answerCheckBack(owner, { debateId: debate.id, outcome: "worked" });
    await startGeneration(owner, { name: "Second try", notes: "" });
    const tasks = (await listTasks(owner, { limit: 20 })).items;
    const generations = await listGenerations(owner);
    expect(generations[1]).toMatchObject({ decided: 1, worked: 1, forecasts: 5 });

    const { notes } = await bring(company);
    expect(notes.join()).not.toContain("another number");
    expect(await feedIds(company)).toEqual([own, "running", "daily", "pricing", "backups"]);
    expect(await foundIds(company, "bookkeeper walrus")).toEqual([own]);
    expect(await foundIds(company, "sandbox")).toEqual(["backups"]);
    expect((await readFeed(owner, { tag: "money", limit: 5 })).items).toMatchObject([{ id: own }]);
    expect((await listTasks(owner, { limit: 20 })).items.map(({ id }) => id)).toEqual([
      ...tasks.map(({ id }) => id),
      ...["task_3", "task_2", "task_1"],
    ]);
    expect(await searchTasks(owner, { query: "rotate", limit: 5 })).toMatchObject([{ id: "task_3" }]);
    expect(await searchTasks(owner, { query: tasks[0].title, limit: 1 })).toMatchObject([
      { id: tasks[0].id },
    ]);
    expect((await readDecisionLog(owner, { limit: 5 })).items.map(({ post }) => post.id)).toEqual([
      ...[own, "pricing", "backups"],
    ]);

    const after = await listGenerations(owner);
    expect(after.slice(0, 2)).toEqual(
      generations.map((was) => ({ ...was, number: was.number + 2, edited: expect.any(Array) })),
    );
    await rebuildScores(owner);
    await answerCheckBack(owner, { debateId: debate.id, outcome: "worked" });
    expect(await listGenerations(owner)).toEqual(after);
  });

  it("takes more rows than one query can name", async () => {
    const company = await start({ providers: [] });
    const own = await company.post({ content: "- [ ] Tell the customers" });
    await concludeDebate(company.owner, { postId: own });
    const ids = Array.from({ length: 1100 }, (_, i) => `p${i}`);
    const at = "2026-03-02 04:05:06";
    const report = await bring(company, {
      posts: ids.map((id) => post(id, at, { consensus_summary: "Agreed." })),
      comments: ids.flatMap((id) => [
        comment(`${id}a`, id, at),
        comment(`${id}b`, id, at, { parent_id: `${id}a` }),
      ]),
      peer_votes: ids.map((id) => vote(id, `${id}a`, "owner", "best", { post_id: id })),
      dev_tasks: ids.map((id) => ({ id, post_id: id, created_at: at })),
    });
    expect(added(report)).toEqual({ posts: 1100, comments: 2200, peer_votes: 1100, dev_tasks: 1100 });
    expect((await feedIds(company)).slice(0, 3)).toEqual([own, "p1099", "p1098"]);
    expect(await foundIds(company, "p777b")).toEqual(["p777"]);
    expect((await readDecisionLog(company.owner, { limit: 1 })).counts.decided).toBe(1101);
    expect((await readAgentRecord(company.owner, { id: "infra-lead" })).lifetime.points).toBe(13 * 1100);
  });

  it("keeps the tiers, personas and settings that the owner chose", async () => {
    const company = await start();
    const { owner } = company;
    const { db } = owner;
    await setTier(owner, { id: "infra-team", tier: "probation" });
    await editBrief(company, "infra-team", "You unplug things.");
    await db.setting.create({ data: { key: "postingPaused", value: false } });

    const report = await bring(company);
    expect(await readProfile(owner, { id: "infra-team" })).toMatchObject({
      tier: "probation",
      persona: { brief: "You unplug things." },
    });
    expect(
      (await readAgentRecord(owner, { id: "infra-team" })).tierChanges.map(({ toTier }) => toTier),
    ).toEqual([...["probation", "executives", "team_lead"]]);
    expect((await readNeedsYou(owner)).personaProposals).toMatchObject([
      { agentId: "infra-team", name: "서버 담당", brief: "You guard the servers.", proposedBy: "import" },
    ]);
    expect(reasons(report)).toMatchObject({
      "board_settings/auto_post_paused": "It has been set otherwise here.",
    });
    expect(await db.setting.findUnique({ where: { key: "postingPaused" } })).toMatchObject({ value: false });
  });
});

describe("an imported discussion", () => {
  it("takes the owner's comments and votes", async () => {
    const company = await start();
    await bring(company);
    await writeComment(company.owner, { postId: "backups", content: "Still true?" });
    await castVote(company.owner, { commentId: "c2", kind: "best" });
    expect((await company.view("backups")).comments.at(-1).content).toBe("Still true?");
    expect((await readLeaderboard(company.owner, { period: "all" })).agents[0]).toMatchObject({
      agentId: "strategy-lead",
      points: 10,
    });
  });

  it("keeps its resolution and its votes when it is restarted", async () => {
    const company = await start();
    await bring(company);
    await restartDebate(company.owner, { postId: "backups" });
    const { debates, comments } = await company.settled("backups");
    expect(debates).toMatchObject([
      { round: 1, resolution: { summary: "백업을 매일 밤 검증한다." } },
      { round: 2, stage: "drafted" },
    ]);
    expect(comments[0].votes).toMatchObject([{ voter: "owner" }]);
    expect(added(await bring(company))).toEqual({});
  });
});
