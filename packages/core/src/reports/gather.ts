import type { Context } from "../context.ts";
import { type Figures, figures, type Period } from "./shapes.ts";
import { readBoard } from "./sources/board.ts";
import { countCommits } from "./sources/commits.ts";
import { readHostLogs } from "./sources/host-logs.ts";
import { readRuns } from "./sources/runs.ts";
import { readBuildSpend, readModelSpend } from "./sources/spend.ts";

/** For files and for git, in real time. Jarvis Board's scripts give the whole call 60 s. */
const DEADLINE_MS = 20_000;

export async function gather(ctx: Context, period: Period): Promise<Figures> {
  const deadline = AbortSignal.timeout(DEADLINE_MS);
  const [board, runs, commits, host, modelUsd, buildUsd] = await Promise.all([
    readBoard(ctx, period),
    readRuns(ctx, period, deadline),
    countCommits(ctx, period, deadline),
    readHostLogs(ctx.env, period, deadline),
    readModelSpend(ctx, period),
    readBuildSpend(ctx, period),
  ]);
  return figures.parse({ ...board, ...runs, ...commits, ...host, modelUsd, buildUsd });
}
