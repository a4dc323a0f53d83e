import { DAY, MINUTE } from "../clock.ts";
import type { Reader } from "../context.ts";
import { isUnder } from "../events/rate.ts";
import type { EventType } from "../events/types.ts";
import { Refusal } from "../refusal.ts";

const EDITS: [EventType, ...EventType[]] = [
  ...(["cron.created", "cron.edited", "cron.deleted", "cron.imported"] as const),
  ...(["cron.paused", "cron.resumed", "cron.run_asked"] as const),
];

/** For each write that emits one of `EDITS`. */
export async function limitEdits(r: Reader): Promise<void> {
  if (!(await isUnder(r, EDITS, 10, MINUTE))) throw new Refusal("too_many_edits");
}

export async function mayAskForDiagnosis(r: Reader): Promise<boolean> {
  const asked: [EventType] = ["cron.diagnosis_asked"];
  return (await isUnder(r, asked, 10, MINUTE)) && isUnder(r, asked, 100, DAY);
}
