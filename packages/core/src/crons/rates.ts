// Rate limits, counted from the event log, so that a restart does not reset them.
import { DAY, MINUTE } from "../clock.ts";
import type { Reader } from "../context.ts";
import type { EventType } from "../events/types.ts";
import { Refusal } from "../refusal.ts";

const EDITS: EventType[] = [
  ...(["cron.created", "cron.edited", "cron.deleted", "cron.imported"] as const),
  ...(["cron.paused", "cron.resumed", "cron.run_asked"] as const),
];

async function isUnder(r: Reader, types: EventType[], most: number, ms: number): Promise<boolean> {
  const oldest = await r.db.event.findFirst({
    where: { area: "cron", type: { in: types } },
    orderBy: { id: "desc" },
    skip: most - 1,
    select: { at: true },
  });
  const age = oldest ? r.clock.now() - Date.parse(oldest.at) : Infinity;
  // One from the future was made before the clock was set back.
  return age >= ms || age < 0;
}

/** For each write that emits one of `EDITS`. */
export async function limitEdits(r: Reader): Promise<void> {
  if (!(await isUnder(r, EDITS, 10, MINUTE))) throw new Refusal("too_many_edits");
}

export async function mayAskForDiagnosis(r: Reader): Promise<boolean> {
  const asked: EventType[] = ["cron.diagnosis_asked"];
  return (await isUnder(r, asked, 10, MINUTE)) && isUnder(r, asked, 100, DAY);
}
