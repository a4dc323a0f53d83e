import type { Context } from "../../context.ts";
import { handleJob, type JobHandler } from "../../jobs/define.ts";
import { type Write, write } from "../../write.ts";
import { startConcluding } from "./controls.ts";
import { deadlineJob } from "./jobs.ts";
import { loadRound, RUNNING_STAGES } from "./load.ts";

export const deadlineHandler: JobHandler = handleJob(deadlineJob, {
  run: async (ctx, { debateId }) => void (await write(ctx, (w) => conclude(w, debateId))),
});

/** For scripts that used to do the deadline job's work. Returns the ids of the posts that it got to first. */
export function concludeOverdue(ctx: Context): Promise<string[]> {
  return write(ctx, (w) => conclude(w));
}

async function conclude(w: Write, debateId?: string): Promise<string[]> {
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
