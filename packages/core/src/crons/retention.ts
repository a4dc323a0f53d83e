import { DAY } from "../clock.ts";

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
