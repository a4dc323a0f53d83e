import type { Job } from "@jarvis/db";
import { iso, later, MINUTE } from "../clock.ts";
import type { Write } from "../write.ts";
import type { JobHandler } from "./define.ts";
import { WOKEN } from "./queue.ts";
import { Postponed, type Trouble } from "./trouble.ts";

/** The wait after the first and the second failure. The third is final. */
const BACKOFF_MS = [2000, 10_000];

/** Records how a run ended, unless the job was cancelled or claimed again in the meantime. */
export async function recordOutcome(
  w: Write,
  job: Job,
  handler: JobHandler | undefined,
  trouble: Trouble | null,
): Promise<void> {
  const where = { id: job.id, state: "running", claims: job.claims } as const;
  if (!trouble) {
    await w.db.job.updateMany({ where, data: { state: "done", reason: null, detail: null } });
    return;
  }

  const { reason, detail } = trouble;
  const failures = job.failures + (trouble instanceof Postponed ? 0 : 1);
  const wasWoken =
    trouble instanceof Postponed && (await w.db.job.count({ where: { ...where, dueAt: WOKEN } })) > 0;
  const until = wasWoken ? w.now : nextTry(w, job, trouble, handler?.neverGivesUp);
  const { count } = await w.db.job.updateMany({
    where,
    data: { reason, detail, failures, ...(until ? { state: "pending", dueAt: until } : { state: "failed" }) },
  });
  if (count === 0) return;
  if (until) {
    w.emit("job.waiting", job.subject, { kind: job.kind, reason, until });
    await handler?.onWaiting(w, job.payload, trouble);
  } else {
    w.emit("job.failed", job.subject, { kind: job.kind, reason });
    await handler?.onFailed(w, job.payload, trouble);
  }
}

function nextTry(w: Write, job: Job, trouble: Trouble, neverGivesUp: boolean = false): string | null {
  if (trouble instanceof Postponed) return iso(trouble.until);
  const backoff = trouble.transient
    ? (BACKOFF_MS[job.failures] ?? (neverGivesUp ? MINUTE : undefined))
    : undefined;
  return backoff === undefined ? null : later(w.now, backoff);
}
