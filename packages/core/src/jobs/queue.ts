import { type Prisma, sql } from "@jarvis/db";
import { iso } from "../clock.ts";
import { execute } from "../sql.ts";
import type { Write } from "../write.ts";
import type { JobKind, JobRun } from "./define.ts";

/** Adds a job, unless one with this key has ever been added. */
export async function enqueue<P extends Prisma.InputJsonObject>(
  w: Write,
  kind: JobKind<P>,
  job: { key: string; subject: string; payload: P; dueAt?: string },
): Promise<void> {
  await execute(
    w,
    sql`INSERT INTO Job (key, kind, subject, payload, dueAt)
      VALUES (${job.key}, ${kind.name}, ${job.subject}, ${job.payload}, ${job.dueAt ?? w.now}) ON CONFLICT DO NOTHING`,
  );
  wakeWorker(w);
}

/** Cancels a subject's unfinished and failed jobs, or those of them that `only` picks, and aborts the running. */
export async function cancelJobs(w: Write, subject: string, only: Prisma.JobWhereInput = {}): Promise<void> {
  const cancelled = await w.db.job.updateManyAndReturn({
    where: { ...only, subject, state: { in: ["pending", "running", "failed"] } },
    data: { state: "cancelled", dueAt: w.now },
    select: { id: true },
  });
  const ids = cancelled.map((job) => job.id);
  w.afterCommit(() => w.signals.emit("jobsCancelled", ids));
}

/** For a job that enqueues the next of its kind. A run that is repeated after a crash finds that one already there. */
export async function isLastInChain(
  w: Write,
  { name }: { name: string },
  { key, subject }: JobRun,
): Promise<boolean> {
  const newest = await w.db.job.findFirst({
    where: { subject, kind: name, state: { in: ["pending", "running"] } },
    orderBy: { id: "desc" },
  });
  return newest?.key === key;
}

/** As a running job's `dueAt`: what it may be about to wait for has changed since it began. */
export const WOKEN = iso(0);

/** Lets every waiting job look again now, because what it was waiting for may have changed. */
export async function wakeWaitingJobs(w: Write): Promise<void> {
  await w.db.job.updateMany({ where: { state: "pending", reason: { not: null } }, data: { dueAt: w.now } });
  await w.db.job.updateMany({ where: { state: "running" }, data: { dueAt: WOKEN } });
  wakeWorker(w);
}

export function wakeWorker(w: Write): void {
  w.afterCommit(() => w.signals.emit("jobsChanged"));
}
