import type { Context } from "../../context.ts";
import { handleJob, type JobHandler } from "../../jobs/define.ts";
import { readSettings } from "../../settings/settings.ts";
import { type Write, write } from "../../write.ts";
import { moveDeadline, startConcluding } from "./controls.ts";
import { deadlineJob } from "./jobs.ts";
import { loadRound, RUNNING_STAGES } from "./load.ts";

export const deadlineHandler: JobHandler = handleJob(deadlineJob, {
  run: async (ctx, { debateId }) => void (await write(ctx, (w) => conclude(w, debateId))),
});

/** For scripts that used to do the deadline job's work. Returns the ids of the posts that it got to first. */
export function concludeOverdue(ctx: Context): Promise<string[]> {
  return write(ctx, (w) => conclude(w));
}

/** No round's clock runs while all agents are paused. Each gets back what it has lost since then. */
export async function restartClocks(w: Write, stoppedAt: string): Promise<void> {
  const running = await w.db.debate.findMany({ where: { stage: { in: RUNNING_STAGES }, concluding: false } });
  for (const { id, startedAt, pausedAt } of running) {
    // From its own pause on, its own resuming gives the time back.
    const lost = Date.parse(pausedAt ?? w.now) - Math.max(Date.parse(stoppedAt), Date.parse(startedAt));
    if (lost > 0) await moveDeadline(w, await loadRound(w, id), lost);
  }
}

async function conclude(w: Write, debateId?: string): Promise<string[]> {
  if ((await readSettings(w)).agentsPaused) return [];
  const overdue = await w.db.debate.findMany({
    where: {
      id: debateId,
      stage: { in: RUNNING_STAGES },
      concluding: false,
      pausedAt: null,
      closesAt: { lte: w.now },
    },
    select: { id: true, postId: true },
  });
  for (const { id } of overdue) await startConcluding(w, await loadRound(w, id));
  return overdue.map(({ postId }) => postId);
}
