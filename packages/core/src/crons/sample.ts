// A job of the sample company is a watched job without an address. Nothing can ping it, and no ping is expected.
import type { Cron } from "@jarvis/db";
import { Refusal } from "../refusal.ts";

export const SAMPLE_JOB = { kind: "ping", pingToken: null } as const;
/** The watched jobs that can be pinged. */
export const WATCHED = { kind: "ping", pingToken: { not: null } } as const;

type Marked = Pick<Cron, "kind" | "pingToken">;

export function isSample({ kind, pingToken }: Marked): boolean {
  return kind === SAMPLE_JOB.kind && pingToken === SAMPLE_JOB.pingToken;
}

/** Removing the sample must take nothing of the owner's with it, and leave nothing invented behind. */
export function refuseSample(cron: Marked): void {
  if (isSample(cron)) throw new Refusal("sample_job");
}
