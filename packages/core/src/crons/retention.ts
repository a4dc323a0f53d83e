import { z } from "zod";
import { DAY, HOUR, iso } from "../clock.ts";
import type { JobKind } from "../jobs/define.ts";
import { enqueue } from "../jobs/queue.ts";
import type { Write } from "../write.ts";

/** What is kept of each job's history. */
export const RETENTION = {
  runsMs: 90 * DAY,
  /** A job that runs each minute needs 1,440 for its 24-hour figure. */
  runs: 2000,
  /** These stay whatever their age, so that a yearly job has a history. */
  runsAtLeast: 20,
  /** The output of this many of the latest runs, and of as many of the latest failures. */
  outputs: 20,
  /** The events that tell of runs, which the runs themselves outlast, and the worker's finished rows. */
  tracesMs: DAY,
} as const;

export const pruneJob: JobKind<Record<string, never>> = { name: "cron.prune", payload: z.object({}) };

/** For the end of this hour, or of this day. However often it is asked, it runs once. */
export function schedulePrune(w: Write, period: number = HOUR): Promise<void> {
  const dueAt = iso((Math.floor(Date.parse(w.now) / period) + 1) * period);
  return enqueue(w, pruneJob, { key: `prune:${dueAt}`, subject: "crons", payload: {}, dueAt });
}
