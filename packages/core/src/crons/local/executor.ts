import type { Cron } from "@jarvis/db";
import type { Context } from "../../context.ts";
import type { JobRun } from "../../jobs/define.ts";
import type { Write } from "../../write.ts";
import type { Cause } from "../runs.ts";

/** One try at a run. */
export interface Attempt {
  cron: Cron;
  /** Its signal also aborts at the timeout. */
  job: JobRun;
  timesOutAt: number;
  secrets: Record<string, string>;
  print(stream: "stdout" | "stderr", text: string): void;
  note(text: string): void;
}

export interface Result {
  /** Null for a success. */
  cause: Cause | null;
  /** By default, the telling line of the output. */
  message?: string;
  exitCode?: number | null;
  /** Done in the write that records a success. */
  commit?(w: Write): Promise<void>;
}

/** It may throw once the attempt's signal has aborted. */
export type Executor<Spec> = (ctx: Context, spec: Spec, attempt: Attempt) => Promise<Result>;
