import path from "node:path";
import { writeOldDatabase } from "@jarvis/db/testing";
import { tempDir } from "@jarvis/test-kit";
import { expect, it, onTestFinished } from "vitest";
import { readFeed } from "./board/feed.ts";
import { searchPosts } from "./board/search/search-posts.ts";
import { readStats } from "./board/stats.ts";
import { DAY } from "./clock.ts";
import { answerCheckBack } from "./decisions/check-back.ts";
import { readDecisionLog } from "./decisions/log.ts";
import { readNeedsYou } from "./inbox/needs-you.ts";
import { readLeaderboard } from "./scoring/leaderboard.ts";
import { getTask } from "./tasks/list.ts";
import { searchTasks } from "./tasks/search.ts";
import { TestCompany } from "./testing/index.ts";

const AT = "'2027-02-20T10:00:00.000Z'";
const turn = (stance) =>
  `'${JSON.stringify({ stance, choice: null, position: "A view", confidence: 70, argument: "Mind the churn.", cites: [], risk: "None", change: null })}'`;

/** One resolved debate, and one whose draft has not read the owner's comment. */
const FIRST_FORMAT = `
  INSERT INTO Post (id, title, type, priority, tags, content, author, authorName, status, createdAt, updatedAt) VALUES
    ('p1', 'Hire a bookkeeper', 'strategy', 'high', '["Büro"]', '데이터베이스를 정리', 'owner', 'Owner', 'resolved', ${AT}, ${AT}),
    ('p2', 'Move house', 'strategy', 'low', '[]', '', 'owner', 'Owner', 'in_progress', ${AT}, ${AT});
  INSERT INTO Debate (id, postId, round, mode, stage, panelSize, options, evidence, startedBy, startedAt, closesAt) VALUES
    ('d1', 'p1', 1, 'model', 'closed', 2, '[]', '[]', 'owner', ${AT}, ${AT}),
    ('d2', 'p2', 1, 'model', 'drafted', 2, '[]', '[]', 'owner', ${AT}, '2027-03-03T00:00:00.000Z');
  INSERT INTO Seat (debateId, agentId, sceptic, opening, stance) VALUES
    ('d1', 'finance-lead', 0, 'done', 'support'), ('d1', 'audit-team', 1, 'done', 'oppose'), ('d2', 'infra-lead', 0, 'done', 'support');
  INSERT INTO Comment (id, postId, debateId, kind, author, authorName, content, turn, createdAt) VALUES
    ('c1', 'p1', 'd1', 'opening', 'finance-lead', 'Gideon Marsh', 'Text', ${turn("support")}, ${AT}),
    ('c2', 'p1', 'd1', 'opening', 'audit-team', 'Ruth Adler', 'Text', ${turn("oppose")}, ${AT}),
    ('c3', 'p2', 'd2', 'comment', 'owner', 'Owner', 'The lease ends in May.', NULL, ${AT});
  INSERT INTO Vote VALUES ('d1', 'audit-team', 'best', 'c1', ${AT});
  INSERT INTO Resolution (debateId, verdict, summary, reasons, openPoints, checkOn, tasks, readUpTo, draftedAt, finalAt) VALUES
    ('d1', 'adopt', 'Hire one.', '[]', '[]', '2027-03-01', '[]', 0, ${AT}, ${AT}),
    ('d2', 'adopt', 'Move.', '[]', '[]', '2027-09-01', '[]', 0, ${AT}, NULL);
  INSERT INTO ResolutionTerm VALUES ('bookkeep', 'd1');
  INSERT INTO DevTask (id, postId, title, detail, doneWhen, priority, source, createdAt) VALUES ('t1', 'p1', 'Write the advert', '', '', 'low', 'resolution', ${AT});
  INSERT INTO ModelCall (state, startedAt, endedAt, purpose, subject, agentId, provider, model, inputTokens, outputTokens, costUsd)
    VALUES ('settled', ${AT}, ${AT}, 'opening', 'post:p1', 'finance-lead', 'groq', 'm', 10, 10, 0.25);
  INSERT INTO Job (key, kind, subject, payload, dueAt) VALUES ('deadline', 'debate.deadline', 'post:p2', '{"debateId":"d2"}', '2027-03-03T00:00:00.000Z');`;

it("opens a database of the first format whole, and gives its rows all that has been added since", async () => {
  const DATA_DIR = tempDir(onTestFinished);
  writeOldDatabase(path.join(DATA_DIR, "jarvis.db"), "0001_boardroom", FIRST_FORMAT);
  const company = await TestCompany.start(onTestFinished, { env: { DATA_DIR } });
  const { owner } = company;

  expect(await company.settled("p1")).toMatchObject({
    tags: ["Büro"],
    sharing: "none",
    comments: [{ statement: { probability: null }, best: true }, {}],
    debate: { resolution: { dissent: ["audit-team"] } },
  });
  expect((await searchPosts(owner, { query: "베이스 churn", limit: 5 })).items).toMatchObject([{ id: "p1" }]);
  expect(await searchTasks(owner, { query: "advert", limit: 5 })).toMatchObject([{ id: "t1" }]);
  expect(await getTask(owner, { id: "t1" })).toMatchObject({
    changedFiles: [],
    attempts: [],
    outsideWork: false,
    log: [],
  });
  expect((await readFeed(owner, { tag: "büro", limit: 5 })).items).toMatchObject([{ id: "p1" }]);
  expect(await readStats(owner)).toMatchObject({ posts: 2, resolved: 1, comments: 3 });
  expect((await readLeaderboard(owner, { period: "all" })).agents[0]).toMatchObject({
    agentId: "finance-lead",
    points: 5,
    costUsd: 0.25,
  });
  expect((await readNeedsYou(owner)).checkBacks).toMatchObject([{ debateId: "d1", number: 1 }]);

  await answerCheckBack(owner, { debateId: "d1", outcome: "failed" });
  expect((await readLeaderboard(owner, { period: "all" })).company).toMatchObject({
    forecasts: 0,
    rightDissents: 1,
  });
  await company.pass(DAY);
  expect(company.model.calls.map(({ user }) => user)).toEqual([
    expect.stringContaining("The lease ends in May."),
  ]);
  expect((await readDecisionLog(owner, { limit: 5 })).counts).toMatchObject({ decided: 2, failed: 1 });
  expect(
    (await company.view(await company.post({ title: "Pay the bookkeeper" }))).debate.evidence,
  ).toMatchObject([{ postId: "p1" }]);
});
