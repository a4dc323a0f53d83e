// A run that began with a start ping has its job's grace in which to report its end.
import type { Cron, CronRun } from "@jarvis/db";
import { nanoid } from "nanoid";
import { z } from "zod";
import { later } from "../../clock.ts";
import { handleJob, type JobHandler, type JobKind } from "../../jobs/define.ts";
import { cancelJobs, enqueue } from "../../jobs/queue.ts";
import { type Write, write } from "../../write.ts";
import { cronSubject } from "../load.ts";
import { advanceRuns } from "../local/queue.ts";
import { recordEnd } from "../record.ts";
import { watchSpecOf } from "./watched.ts";

const endJob: JobKind<{ runId: number }> = { name: "cron.end_due", payload: z.object({ runId: z.int() }) };

function keyPrefix({ id }: CronRun): string {
  return `end-due:${id}:`;
}

/** Newest first. */
export function openRuns(w: Write, { id }: Cron): Promise<CronRun[]> {
  return w.db.cronRun.findMany({ where: { status: "running", cronId: id }, orderBy: { id: "desc" } });
}

export async function expectEnd(w: Write, cron: Cron, run: CronRun): Promise<void> {
  await stopExpectingEnd(w, run);
  await enqueue(w, endJob, {
    key: keyPrefix(run) + nanoid(),
    subject: cronSubject(cron.id),
    payload: { runId: run.id },
    dueAt: later(run.at, watchSpecOf(cron).graceSec * 1000),
  });
}

export function stopExpectingEnd(w: Write, run: CronRun): Promise<void> {
  const only = { key: { startsWith: keyPrefix(run) }, NOT: { state: "running" } } as const;
  return cancelJobs(w, cronSubject(run.cronId), only);
}

export async function giveUp(w: Write, cron: Cron, run: CronRun): Promise<void> {
  await stopExpectingEnd(w, run);
  await recordEnd(w, cron, run, { status: "failed", cause: "unfinished", durationMs: null });
}

export const endHandler: JobHandler = handleJob(endJob, {
  neverGivesUp: true,
  run: (ctx, { runId }) =>
    write(ctx, async (w) => {
      const where = { id: runId, status: "running" } as const;
      const run = await w.db.cronRun.findFirst({ where, include: { cron: true } });
      if (!run) return;
      await giveUp(w, run.cron, run);
      await advanceRuns(w);
    }),
});
