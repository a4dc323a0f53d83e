// Rate limits are counted from the event log, so that a restart does not reset them.
import type { Reader } from "../context.ts";
import { areaOf, type EventType } from "./types.ts";

/** Whether fewer than `most` of these events, which are all of one area, have happened in the last `ms`. */
export async function isUnder(
  r: Reader,
  types: [EventType, ...EventType[]],
  most: number,
  ms: number,
): Promise<boolean> {
  const oldest = await r.db.event.findFirst({
    where: { area: areaOf(types[0]), type: { in: types } },
    orderBy: { id: "desc" },
    skip: most - 1,
    select: { at: true },
  });
  const age = oldest ? r.clock.now() - Date.parse(oldest.at) : Infinity;
  // One from the future was made before the clock was set back.
  return age >= ms || age < 0;
}
