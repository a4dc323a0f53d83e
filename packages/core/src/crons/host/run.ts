// One run as the host's log tells it: which lines are about it, and what each of them does to it.
import { DAY, MINUTE } from "../../clock.ts";
import type { Cause } from "../runs.ts";
import { figuresOf, type Meaning } from "./line.ts";

/** What a job writes this soon after a run's last line is still about that run. */
const AFTERMATH_MS = 30_000;
/** Between SUCCESS and DONE the host delivers the result. */
const DELIVERY_MS = 10 * MINUTE;
/** A wrapper and the script that it calls may each write START. */
const SAME_START_MS = 1000;
const OVERLAP = /\b(?:already|running|lock(?:ed|file)?|duplicate)\b|중복|실행 중/i;

type Ending = Exclude<Meaning, "start" | "note"> | "unfinished";

export interface HostRun {
  /** Its job's id in the task list. */
  job: string;
  /** Counts its job's runs. */
  n: number;
  at: number;
  /** Its START lines. */
  starts: number;
  /** The time of its last stamped line. */
  heardAt: number;
  /** What ended it last. A later line can still correct that. */
  ending: Ending | null;
  endedAt: number | null;
  status: "running" | "success" | "failed" | "skipped";
  cause: Cause | null;
  message: string;
  exitCode: number | null;
  durationMs: number | null;
  /** Its output is in the middle of a private key, which the scrubber could not tell from a part. */
  inKey: boolean;
  /** The rest is for whoever stores it: its row, if it is kept, and when a line of it was last read as fresh. */
  rowId: number | null;
  storedStatus: HostRun["status"] | null;
  seenAt: number;
}

/** Whether a line is about its job's last run, and not a new one. */
export function continues(run: HostRun, meaning: Meaning, message: string, time: number): boolean {
  const since = Math.abs(time - run.heardAt);
  const isSoon = since < AFTERMATH_MS;
  if (meaning === "start") return run.ending === null && Math.abs(time - run.at) <= SAME_START_MS;
  if (meaning === "skipped") return run.ending === null && !OVERLAP.test(message);
  if (run.ending === null) return true;
  if (run.ending === "unfinished") return since < DAY;
  // A run can go on after an ERROR, and one that was taken as skipped can prove to have gone on.
  const mayGoOn = run.starts > 0 && ["error", "skipped"].includes(run.ending) && since < DAY;
  if (meaning === "note") return isSoon || mayGoOn || (run.ending === "success" && since < DELIVERY_MS);
  if (meaning === "done") return isSoon || (run.ending === "success" && since < DELIVERY_MS);
  if (mayGoOn) return meaning !== "error" || since < DELIVERY_MS;
  // A wrapper and its script may each write the ending, and the delivery may add an ERROR.
  const isEcho = meaning === run.ending || (meaning === "error" && run.ending === "success");
  if (isSoon && run.starts > (isEcho ? 0 : 1)) return true;
  if (run.ending === "success")
    return meaning === "aborted"
      ? run.starts > 0 && since < DELIVERY_MS
      : meaning === "success" && isSoon && run.message.includes("overridden");
  if (run.ending === "failed")
    return isSoon && (meaning === "aborted" || (run.starts > 0 && meaning === "error"));
  return ["error", "cause"].includes(run.ending) && isSoon && ["failed", "aborted"].includes(meaning);
}

export function apply(run: HostRun, meaning: Meaning, message: string, time: number): void {
  if (meaning === "note" || (meaning === "error" && run.ending === "success")) return;
  if (meaning === "start") return void run.starts++;
  const isOpen = run.ending === null || run.ending === "unfinished";
  if (meaning === "done" && !isOpen) {
    if (run.ending === "success") run.ending = "done";
    return;
  }

  const { exitCode, durationMs } = figuresOf(message);
  if (run.cause === "unfinished") run.cause = null;
  const hasFailed = meaning === "done" ? run.cause !== null : meaning !== "success" && meaning !== "skipped";
  if (hasFailed) {
    // The first word of a failure is the nearest to its cause.
    if (run.cause === null || meaning === "cause") run.message = message;
    run.exitCode = exitCode ?? run.exitCode;
    const timedOut =
      run.cause === "timeout" || message.startsWith("[FAILED:TIMEOUT]") || run.exitCode === 124;
    run.cause = timedOut ? "timeout" : run.exitCode ? "exit" : "reported";
  } else {
    [run.cause, run.message, run.exitCode] = [null, message, exitCode];
  }
  // After a cause, the host may yet recover.
  if (meaning === "cause" && run.ending === null && run.starts > 0) return;
  run.status = hasFailed ? "failed" : meaning === "skipped" ? "skipped" : "success";
  [run.ending, run.endedAt] = [meaning, time];
  run.durationMs = durationMs ?? (run.starts > 0 ? Math.max(0, time - run.at) : run.durationMs);
}
