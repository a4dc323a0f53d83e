// What the screens work out from a job or a run.
import type { Cron, Run } from "@/lib/types";

export type State = Cron["state"] | "late";

/** A ping is sent when its job ends, so one that is only just due is not yet worth a warning. */
const LATE_MS = 60_000;

export function isLate({ kind, nextAt, running, paused }: Cron, now: number): boolean {
  return kind === "ping" && !running && !paused && nextAt !== null && Date.parse(nextAt) + LATE_MS < now;
}

export function stateOf(cron: Cron, now: number): State {
  return cron.state !== "failing" && isLate(cron, now) ? "late" : cron.state;
}

export function hasFailed({ status }: Pick<Run, "status">): boolean {
  return status === "failed" || status === "interrupted";
}

export function isOpen({ status }: Pick<Run, "status">): boolean {
  return status === "waiting" || status === "running";
}

export function runsHere({ kind }: Pick<Cron, "kind">): boolean {
  return kind !== "ping" && kind !== "host";
}

/** Rounded down, so that 100% means that nothing failed. */
export function successRate({ succeeded, failed }: Cron["day"]): string {
  return succeeded + failed === 0 ? "–" : `${Math.floor((100 * succeeded) / (succeeded + failed))}%`;
}
