// What the monitors and the conditions read of the last hours.
import type { Prisma } from "@jarvis/db";
import { later } from "../clock.ts";
import { type EventType, storedEvent, type StoredEvent } from "../events/types.ts";
import { LIMITS } from "../limits.ts";
import type { Look } from "./monitor.ts";

type Now = Pick<Look, "db" | "now">;

/** Newest first, and at most a batch, which is far past any threshold. */
export async function recentEvents({ db, now }: Now, type: EventType, ms: number): Promise<StoredEvent[]> {
  const rows = await db.event.findMany({
    where: { type, at: { gt: later(now, -ms) } },
    orderBy: [{ at: "desc" }, { id: "desc" }],
    take: LIMITS.batch,
  });
  return rows.map((row) => storedEvent.parse(row));
}

/** The calls that a model answered. Asking for `settled` would lead SQLite to the index on the state, and a scan. */
export const ANSWERED: Prisma.ModelCallWhereInput = {
  state: { notIn: ["reserved", "failed", "interrupted"] },
};

/** When fewer than `least` of these times, which are newest first, will be in the last `ms`. Null if that is so now. */
export function fewerFrom(times: string[], least: number, ms: number): string | null {
  const last = times[least - 1];
  return last ? later(last, ms) : null;
}
