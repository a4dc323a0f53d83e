// For tests only: imports a board, and reads the result as the pages do.
import type { Defer } from "@jarvis/test-kit";
import { readProfile } from "../../agents/profile.ts";
import { listAgents } from "../../agents/roster.ts";
import { exportPost } from "../../board/export.ts";
import { readFeed } from "../../board/feed.ts";
import { getPost } from "../../board/get-post.ts";
import { readInsights } from "../../board/insights.ts";
import { searchInput, searchPosts } from "../../board/search/search-posts.ts";
import { readStats } from "../../board/stats.ts";
import { readDecisionLog } from "../../decisions/log.ts";
import { readNeedsYou } from "../../inbox/needs-you.ts";
import { readAgentRecord } from "../../scoring/agent-record.ts";
import { listGenerations, readSnapshot } from "../../scoring/generations.ts";
import { readLeaderboard } from "../../scoring/leaderboard.ts";
import { listTasks } from "../../tasks/list.ts";
import type { TestCompany } from "../../testing/index.ts";
import { importBoard } from "../import-board.ts";
import type { ImportReport } from "../run.ts";
import { type Board, writeBoard } from "./board-db.ts";

const ALL = { limit: 100 };

export function importInto(defer: Defer, { system }: TestCompany, board: Board): Promise<ImportReport> {
  return importBoard(system, { file: writeBoard(defer, board) });
}

export async function feedIds({ owner }: TestCompany): Promise<string[]> {
  return (await readFeed(owner, ALL)).items.map(({ id }) => id);
}

export async function foundIds({ owner }: TestCompany, query: string): Promise<string[]> {
  return (await searchPosts(owner, searchInput.parse({ query }))).items.map(({ id }) => id);
}

/** The reason for each skipped row, by `table/id`. */
export function reasons({ skipped }: ImportReport): Record<string, string> {
  return Object.fromEntries(skipped.map(({ table, id, reason }) => [`${table}/${id ?? "*"}`, reason]));
}

/** Every page that shows imported rows. Each parses what it reads, so a malformed row makes this throw. */
export async function readPages(company: TestCompany): Promise<Record<string, unknown>> {
  const { owner } = company;
  const generations = await listGenerations(owner);
  const each = <T>(items: T[], ...reads: ((item: T) => Promise<unknown>)[]): Promise<unknown[]> =>
    Promise.all(items.flatMap((item) => reads.map((read) => read(item))));
  return {
    feed: await readFeed(owner, ALL),
    posts: await each(
      await feedIds(company),
      (id) => getPost(owner, { id }),
      (postId) => exportPost(owner, { postId }),
    ),
    found: await foundIds(company, "comment"),
    stats: await readStats(owner),
    insights: await readInsights(owner),
    decisions: await readDecisionLog(owner, ALL),
    tasks: await listTasks(owner, ALL),
    needsYou: await readNeedsYou(owner),
    leaderboard: await readLeaderboard(owner, { period: "all" }),
    agents: await each(
      await listAgents(owner),
      (agent) => readProfile(owner, agent),
      (agent) => readAgentRecord(owner, agent),
    ),
    generations,
    snapshots: await each(generations, (generation) => readSnapshot(owner, generation)),
  };
}
