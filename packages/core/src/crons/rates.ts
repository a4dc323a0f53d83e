// Rate limits, counted from the event log, so that a restart does not reset them.
import { DAY, later, MINUTE } from "../clock.ts";
import type { EventType } from "../events/types.ts";
import { Refusal, type RefusalCode } from "../refusal.ts";
import type { Write } from "../write.ts";

const EDITS: EventType[] = [
  ...(["cron.created", "cron.edited", "cron.deleted", "cron.imported"] as const),
  ...(["cron.paused", "cron.resumed", "cron.run_asked"] as const),
];

async function limit(
  w: Write,
  types: EventType[],
  most: number,
  ms: number,
  code: RefusalCode,
): Promise<void> {
  const oldest = await w.db.event.findFirst({
    where: { area: "cron", type: { in: types } },
    orderBy: { id: "desc" },
    skip: most - 1,
    select: { at: true },
  });
  // One from the future was made before the clock was set back.
  if (oldest && oldest.at > later(w.now, -ms) && oldest.at <= w.now) throw new Refusal(code);
}

/** For each write that emits one of `EDITS`. */
export function limitEdits(w: Write): Promise<void> {
  return limit(w, EDITS, 10, MINUTE, "too_many_edits");
}

export async function limitDiagnoses(w: Write): Promise<void> {
  await limit(w, ["cron.diagnosis_asked"], 10, MINUTE, "too_many_diagnoses");
  await limit(w, ["cron.diagnosis_asked"], 100, DAY, "diagnoses_used_up");
}
