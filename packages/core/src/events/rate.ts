// Rate limits are counted from the event log, so that a restart does not reset them.
import type { Prisma } from "@jarvis/db";
import type { Reader } from "../context.ts";
import { areaOf, type EventType } from "./types.ts";

/** Whether fewer than `most` of these events, which are all of one area, have happened in the last `ms`. */
export async function isUnder(
  r: Reader,
  types: [EventType, ...EventType[]],
  most: number,
  ms: number,
): Promise<boolean> {
  return (await underFrom(r, { area: areaOf(types[0]), type: { in: types } }, most, ms)) <= r.clock.now();
}

/** The time from which the last `ms` hold fewer than `most` of these events. */
export async function underFrom(
  r: Reader,
  where: Prisma.EventWhereInput,
  most: number,
  ms: number,
): Promise<number> {
  const oldest = await r.db.event.findFirst({
    where,
    orderBy: { id: "desc" },
    skip: most - 1,
    select: { at: true },
  });
  // One from the future was made before the clock was set back.
  return oldest && Date.parse(oldest.at) <= r.clock.now() ? Date.parse(oldest.at) + ms : 0;
}
