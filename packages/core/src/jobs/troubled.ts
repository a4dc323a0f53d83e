// Jobs that are waiting or have failed: how the owner sees them, and what the owner can do.
import { type Direct, type Prisma, sql } from "@jarvis/db";
import { z } from "zod";
import type { Context, Reader } from "../context.ts";
import { idInput, LIMITS } from "../limits.ts";
import { among } from "../sql.ts";
import { write } from "../write.ts";
import type { JobHandlers } from "./define.ts";
import { wakeWorker } from "./queue.ts";
import { troubleReason } from "./trouble.ts";

export const troubledJob = z.object({
  key: z.string(),
  kind: z.string(),
  subject: z.string(),
  /** Failed jobs wait for the owner. Pending ones go on by themselves at `dueAt`. */
  state: z.enum(["pending", "failed"]),
  dueAt: z.string(),
  reason: troubleReason,
  detail: z.string().nullable(),
  payload: z.object({
    agentId: z.string().optional(),
    commentId: z.string().optional(),
    pollId: z.string().optional(),
    target: z.string().optional(),
  }),
});
export type TroubledJob = z.output<typeof troubledJob>;

export async function troubledJobs(r: Reader, where: Prisma.JobWhereInput): Promise<TroubledJob[]> {
  const rows = await r.db.job.findMany({
    where: { ...where, state: { in: ["pending", "failed"] }, reason: { not: null } },
    orderBy: { id: "desc" },
    take: LIMITS.batch,
  });
  return rows.map((row) => troubledJob.parse(row)).reverse();
}

/** The same for some subjects, within a read that is already under way. */
export function troubledJobsOf(sqlite: Direct, subjects: string[]): TroubledJob[] {
  const which = sql`subject IN ${among(subjects)} AND state IN ('pending', 'failed') AND reason IS NOT NULL`;
  const rows = sqlite.rows(
    "Job",
    sql`INDEXED BY Job_subject_state_idx WHERE ${which} ORDER BY id DESC LIMIT ${LIMITS.batch}`,
  );
  return rows.map((row) => troubledJob.parse(row)).reverse();
}

export const jobKeysInput = z.object({ keys: z.array(idInput).min(1).max(LIMITS.batch) });
type JobKeys = z.output<typeof jobKeysInput>;

/** Runs failed jobs again from the start. Keys of jobs that are no longer failed are passed over. */
export function retryJobs(ctx: Context, handlers: JobHandlers, { keys }: JobKeys): Promise<void> {
  return write(ctx, async (w) => {
    const jobs = await w.db.job.updateManyAndReturn({
      where: { key: { in: keys }, state: "failed" },
      data: {
        state: "pending",
        dueAt: w.now,
        failures: 0,
        reason: null,
        detail: null,
        note: null,
        dismissed: false,
      },
    });
    for (const job of jobs) {
      w.emit("job.retried", job.subject, { kind: job.kind });
      await handlers.get(job.kind)?.onRetried(w, job.payload);
    }
    wakeWorker(w);
  });
}

/** Takes failures out of "Needs you". They can still be retried from their own page. */
export function dismissJobs(ctx: Context, { keys }: JobKeys): Promise<void> {
  return write(ctx, async (w) => {
    const jobs = await w.db.job.updateManyAndReturn({
      where: { key: { in: keys }, state: "failed", dismissed: false },
      data: { dismissed: true },
    });
    for (const job of jobs) w.emit("job.dismissed", job.subject, { kind: job.kind });
  });
}
