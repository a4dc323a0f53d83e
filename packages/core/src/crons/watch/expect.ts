import type { Cron } from "@jarvis/db";
import { iso } from "../../clock.ts";
import type { Write } from "../../write.ts";
import { nextSlot } from "../schedule/slots.ts";

/** Sets when a watched job's next ping is expected, from now on. Called when it is made, edited, paused or resumed. */
export async function expectPing(w: Write, { id, schedule, timeZone, paused }: Cron): Promise<void> {
  const next = schedule && !paused ? nextSlot({ schedule, timeZone }, Date.parse(w.now)) : null;
  await w.db.cron.update({ where: { id }, data: { nextAt: next === null ? null : iso(next) } });
}
