import { mkdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import { tempDir } from "@jarvis/test-kit";
import { describe, expect, it, onTestFinished } from "vitest";
import { readProfile } from "../agents/profile.ts";
import { exportPost } from "../board/export.ts";
import { readFeed } from "../board/feed.ts";
import { DAY } from "../clock.ts";
import { readDecisionLog } from "../decisions/log.ts";
import { readNeedsYou } from "../inbox/needs-you.ts";
import { StartupError } from "../refusal.ts";
import { readAgentRecord } from "../scoring/agent-record.ts";
import { listGenerations, readSnapshot } from "../scoring/generations.ts";
import { readLeaderboard } from "../scoring/leaderboard.ts";
import { readSettings } from "../settings/settings.ts";
import { listTasks } from "../tasks/list.ts";
import { searchTasks } from "../tasks/search.ts";
import { TestCompany } from "../testing/index.ts";
import { importBoard } from "./import-board.ts";
import { writeBoard } from "./testing/board-db.ts";
import { CONSENSUS, fullBoard } from "./testing/full-board.ts";
import { feedIds, foundIds, importInto, reasons } from "./testing/importing.ts";

async function imported() {
  const company = await TestCompany.start(onTestFinished);
  const report = await importInto(onTestFinished, company, fullBoard());
  return { company, owner: company.owner, db: company.system.db, report };
}

describe("a whole board", () => {
  it("accounts for every row", async () => {
    const { report } = await imported();
    expect(report.tables.map((counts) => Object.values(counts).join(" "))).toEqual([
      "tier_history 2 2 0 0",
      "persona_generations 2 2 0 0",
      "persona_generation_members 4 4 0 0",
      "personas 2 2 0 0",
      "posts 4 4 0 0",
      "comments 6 6 0 0",
      "reactions 1 1 0 0",
      "polls 1 1 0 0",
      "poll_votes 1 1 0 0",
      "peer_votes 2 2 0 0",
      "agent_scores 5 4 0 1",
      "dev_tasks 3 3 0 0",
      "board_settings 2 1 0 1",
      "game_chat 1 1 0 0",
      "interview_sessions 0 0 0 0",
    ]);
    expect(reasons(report)).toEqual({
      "agent_scores/s5": "No vote that is here accounts for these points.",
      "board_settings/system_metrics_cache": "There is no such setting here.",
    });
    expect(report.notes).toEqual([
      "Values of persona_generations.avg_score, which has no place here: 1 (g2)",
      "Agents that are not on the roster, added as fired: 1 (strategy-lead)",
      "Values of persona_generation_members.score_at_fire, which has no place here: 1 (m2)",
      "Posts that were still open, and arrived closed: 1 (running)",
      "Settings that refuse scripts' posts until you untick Pause posting: 1 (auto_post_paused)",
    ]);
  });

  it("keeps a discussion with its ids, times, thread, votes, poll and summaries", async () => {
    const { company, owner } = await imported();
    expect(await company.view("backups")).toMatchObject({
      ...{ title: "Verify the backups", type: "tech", priority: "high", tags: ["infra", "백업"] },
      ...{ author: "jarvis-proposer", authorName: "제안자", status: "resolved", automatic: true },
      createdAt: "2026-03-02T04:05:06.000Z",
      resolvedAt: "2026-03-02T08:35:06.000Z",
      summary: { text: "Backups are untested.\n\nMost want a nightly check." },
      debates: [{ stage: "closed", seats: [], closesAt: "2026-03-02T08:35:06.000Z" }],
      polls: [{ id: "poll", options: [{ text: "Nightly", ballots: [] }, { ballots: [{ voter: "owner" }] }] }],
      comments: [
        {
          ...{ id: "c1", kind: "comment", createdAt: "2026-03-02T04:10:00.000Z", best: true, votable: true },
          votes: [{ voter: "owner", kind: "best", reason: "Concrete." }],
          reactions: [{ emoji: "👍", authors: ["owner"] }],
          summary: { text: "Restore nightly.", stale: false },
        },
        { id: "c2", author: "strategy-lead", authorName: "전략 리드" },
        { id: "c3", author: "owner", authorName: "대표", parentId: "c1" },
        { id: "c4", author: "system", authorName: "시스템" },
      ],
    });
    expect(await company.view("daily")).toMatchObject({ type: "report", debates: [] });
    expect(await feedIds(company)).toEqual(["running", "daily", "pricing", "backups"]);
    expect((await readFeed(owner, { tag: "백업", limit: 5 })).items).toMatchObject([{ id: "backups" }]);
    expect(await foundIds(company, "sandbox")).toEqual(["backups"]);
    expect((await exportPost(owner, { postId: "backups" })).markdown).toContain("> > Comment c3");
  });

  it("makes the consensus the resolution, or else the last resolution comment", async () => {
    const { company, owner } = await imported();
    expect((await company.view("backups")).debate.resolution).toMatchObject({
      ...{
        verdict: null,
        summary: "백업을 매일 밤 검증한다.",
        finalAt: "2026-03-02T08:39:00.250Z",
        askOn: null,
      },
      tasks: [{ title: "Verify the nightly backup", priority: "high" }],
    });
    expect(await company.view("pricing")).toMatchObject({
      comments: [{ kind: "conclusion" }, { kind: "conclusion" }],
      debate: { resolution: { summary: "Charge sixteen dollars.", finalAt: "2026-03-12T12:00:00.000Z" } },
    });
    expect((await company.view("running")).debate.resolution).toBeNull();
    expect((await company.view("backups")).debate.resolution.consensus).toBe(CONSENSUS);
    expect(await foundIds(company, "검증한다")).toEqual(["backups"]);
    expect((await exportPost(owner, { postId: "backups" })).markdown).toContain("백업을 매일 밤 검증한다.");
    expect(await readDecisionLog(owner, { limit: 5 })).toMatchObject({
      items: [{ post: { id: "pricing" } }, { post: { id: "backups" } }],
      counts: { decided: 2 },
    });
  });

  it("keeps tasks as they stood, and marks what was started as outside work", async () => {
    const { owner, db } = await imported();
    expect((await listTasks(owner, { limit: 5 })).items).toMatchObject([
      { id: "task_3", status: "approved", post: null },
      { id: "task_2", status: "awaiting_approval", source: "board:pricing", post: { id: "pricing" } },
      { id: "task_1", status: "done", source: "board_consensus", post: { id: "backups" } },
    ]);
    expect(await searchTasks(owner, { query: "rotate", limit: 5 })).toMatchObject([{ id: "task_3" }]);
    expect(await db.devTask.findMany({ orderBy: { seq: "asc" }, include: { log: true } })).toMatchObject([
      {
        ...{
          outsideWork: true,
          postTitle: null,
          assignee: "dev-runner",
          batchId: "batch-1",
          difficulty: "easy",
        },
        ...{ approvedAt: "2026-03-03T01:00:00.000Z", startedAt: "2026-03-03T02:00:00.000Z" },
        ...{ completedAt: "2026-03-03T02:30:00.000Z", impactAnalyzedAt: "2026-03-04T00:00:00.000Z" },
        ...{ resultSummary: "It restores.", changedFiles: ["bin/verify.sh"], impactAreas: ["reliability"] },
        ...{ expectedImpact: "Sleep.", actualImpact: "Found a bad copy.", riskReduced: "Data loss" },
        ...{ estimatedMinutes: 30, improvementScore: 8, userVisible: false },
        log: [{ at: "2026-03-03T02:00:30.000Z", message: "Restoring" }],
        attempts: [
          {
            ...{ at: "2026-03-02T20:00:00.000Z", status: "in_progress", resultSummary: "Hung.", logCount: 4 },
            ...{ startedAt: "2026-03-02T19:00:00.000Z", completedAt: null, rejectionNote: null },
          },
        ],
      },
      { outsideWork: false, assignee: "council" },
      { outsideWork: false, postTitle: "Full disk" },
    ]);
  });

  it("works out points from the votes, for retired agents too", async () => {
    const { owner } = await imported();
    expect((await readLeaderboard(owner, { period: "all" })).agents.slice(0, 2)).toMatchObject([
      { agentId: "infra-lead", points: 13, best: 1, debates: 1 },
      { agentId: "strategy-lead", points: -2, worst: 1, debates: 1 },
    ]);
    expect(await readProfile(owner, { id: "strategy-lead" })).toMatchObject({
      firedAt: expect.any(String),
      persona: { name: "전략 리드", brief: "You look far ahead." },
      versions: [{ version: 1 }],
      staffChanges: [{ kind: "fired", reason: "Merged.", at: "2026-03-09T00:00:00.000Z" }],
    });
  });

  it("gives agents their tiers and personas, and never an old generation's prompt", async () => {
    const { owner } = await imported();
    const servers = await readProfile(owner, { id: "infra-team" });
    expect(servers).toMatchObject({
      tier: "executives",
      version: 3,
      persona: { name: "서버 담당", team: "infra" },
    });
    expect(servers.versions.slice(0, 2).map(({ persona }) => persona.brief)).toEqual([
      "You guard the servers.",
      "You watch the servers.",
    ]);
    expect((await readAgentRecord(owner, { id: "infra-team" })).tierChanges).toMatchObject([
      { fromTier: "team_lead", toTier: "executives", state: "confirmed" },
      { fromTier: "staff", toTier: "team_lead", reason: "Steady.", decidedAt: "2026-03-05T00:00:00.000Z" },
    ]);

    const { persona, version, versions } = await readProfile(owner, { id: "data-team" });
    expect(version).toBe(3);
    expect(versions).toMatchObject([
      { restores: 1, persona },
      { persona: { brief: "You count." } },
      { persona },
    ]);
  });

  it("puts its generations before the founders', each with what happened in it", async () => {
    const { owner } = await imported();
    expect(await listGenerations(owner)).toMatchObject([
      { number: 3, name: "", members: 23, decided: 0, points: 0 },
      { number: 2, name: "2기", members: 2, decided: 1, points: 0, hired: [{ agentId: "data-team" }] },
      {
        ...{
          number: 1,
          name: "1기",
          notes: "The start.",
          endedAt: "2026-03-10T00:00:00.000Z",
          decided: 1,
          points: 11,
        },
        ...{ fired: [{ agentId: "strategy-lead" }], edited: ["infra-team"] },
      },
    ]);
    expect(await readSnapshot(owner, { number: 2 })).toMatchObject([
      { agentId: "infra-team", tier: "team_lead", points: 42, persona: { brief: "You guard the servers." } },
      { agentId: "data-team", tier: "staff" },
    ]);
  });

  it("starts nothing, shares nothing, and logs one event", async () => {
    const { company } = await imported();
    await company.restart();
    await company.pass(30 * DAY);
    expect(company.model.calls).toEqual([]);
    const { db } = company.system;
    expect(await db.job.count({ where: { subject: { startsWith: "post:" } } })).toBe(0);
    expect(await db.post.count({ where: { sharing: "none" } })).toBe(4);
    expect(await readSettings(company.owner)).toMatchObject({ postingPaused: true });
    expect(
      await db.event.findMany({ where: { area: { in: ["data", "post", "debate", "task", "agent"] } } }),
    ).toMatchObject([{ type: "data.imported", payload: { file: "board.db", rows: 34 } }]);
    expect(await readNeedsYou(company.owner)).toMatchObject({
      ...{ awaitingApproval: 1, drafts: [], held: [], checkBacks: [], tierProposals: [], troubles: [] },
    });
  });
});

it("reports progress to the end of each table, and says nothing of the source's search index", async () => {
  const { system } = await TestCompany.start(onTestFinished);
  const posts = Array.from({ length: 600 }, (_, i) => ({ id: `p${i}` }));
  const file = writeBoard(onTestFinished, { posts }, "CREATE VIRTUAL TABLE posts_fts USING fts5(title)");
  const steps = [];
  const { tables } = await importBoard(system, {
    file,
    onProgress: (step) => steps.push(Object.values(step).join(" ")),
  });
  expect(steps).toEqual(
    ["posts", "resolutions", "search index"].flatMap((step) =>
      [0, 500, 600].map((done) => `${step} ${done} 600`),
    ),
  );
  expect(tables).toMatchObject([{ table: "posts", added: 600 }]);
});

it("refuses a file that it cannot use, and says why", async () => {
  const { system } = await TestCompany.start(onTestFinished);
  const inFolder = path.join.bind(path, tempDir(onTestFinished));
  writeFileSync(inFolder("notes.txt"), "These are not the rows that you are looking for.");
  writeFileSync(inFolder("empty.db"), "");
  mkdirSync(inFolder("data"));
  for (const [file, reason] of [
    [inFolder("missing.db"), "there is no such file"],
    [inFolder("data"), "it is not a file"],
    [inFolder("notes.txt"), "file is not a database"],
    [inFolder("empty.db"), "it has none of the tables of Jarvis Board's board.db"],
    [writeBoard(onTestFinished, { bookmarks: [] }), "it has none of the tables of Jarvis Board's board.db"],
    [
      path.join(system.env.DATA_DIR, "jarvis.db"),
      "it is a Jarvis Bridge database. Use `jarvis restore` for that",
    ],
  ]) {
    const refusal = await importBoard(system, { file }).catch((error) => error);
    expect(refusal).toBeInstanceOf(StartupError);
    expect(refusal.message).toBe(`Cannot import ${file}: ${reason}.`);
  }
});
