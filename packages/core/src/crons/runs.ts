// What can become of a run, for all kinds of job.
import { type CronRun, RunStatus, RunTrigger } from "@jarvis/db";
import { z } from "zod";

export const OPEN: RunStatus[] = ["waiting", "running"];
export const FAILURES: RunStatus[] = ["failed", "interrupted"];
export const DECISIVE: RunStatus[] = ["success", ...FAILURES];

/** Each in the words that scripts, models and evidence get. The web app has its own. */
const CAUSES = {
  exit: "It ended with an error",
  signal: "A signal ended it",
  timeout: "It ran past its timeout",
  start: "It could not be started",
  http: "The server answered with an error",
  network: "The server could not be reached",
  model: "The model did not answer",
  stopped: "Jarvis Bridge stopped while it ran",
  reported: "It reported a failure",
  no_ping: "No ping came in time",
  unheard: "No ping came in time, but Jarvis Bridge was not running to hear one",
  unfinished: "It started, and never reported its end",
  overlap: "An earlier run was not over",
  dependency: "A job that it depends on had not succeeded",
  asleep: "Its time passed while Jarvis Bridge was stopped or asleep",
  paused: "Its agent is paused",
  retry: "It will be tried again",
} as const;

export type Cause = keyof typeof CAUSES;
const runCause = z.enum(Object.keys(CAUSES) as Cause[]);

export const runView = z.object({
  id: z.int(),
  cronId: z.string(),
  slot: z.string().nullable(),
  trigger: z.enum(RunTrigger),
  status: z.enum(RunStatus),
  cause: runCause.nullable(),
  /** The last line of its output, or what its cause names: a job, a status, how many slots were missed. */
  message: z.string(),
  exitCode: z.int().nullable(),
  at: z.string(),
  startedAt: z.string().nullable(),
  endedAt: z.string().nullable(),
  durationMs: z.int().nullable(),
  attempts: z.int(),
  retryAt: z.string().nullable(),
});
export type RunView = z.output<typeof runView>;

export function toRunView(run: CronRun): RunView {
  return { ...run, cause: run.cause as Cause | null };
}

/** One line of English. */
export function describeRun({
  cause,
  exitCode,
  message,
}: Pick<CronRun, "cause" | "exitCode" | "message">): string {
  if (!cause) return message;
  return `${CAUSES[cause as Cause]}${exitCode ? ` (exit code ${exitCode})` : ""}${message ? `: ${message}` : ""}`;
}
