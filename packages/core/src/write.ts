import { direct, type Prisma, transaction } from "@jarvis/db";
import { iso, until } from "./clock.ts";
import { actorId, type Context, type Reader } from "./context.ts";
import { areaOf, type EventPayloads, type EventType, storedEvent } from "./events/types.ts";
import { hasRoom, isDiskFull, LOOK_FOR_ROOM_MS } from "./files/room.ts";
import { onlyOnce } from "./receipts.ts";

/** An open transaction. Await nothing in it but its own queries: it holds the only connection. */
export interface Write extends Reader {
  now: string;
  emit<T extends EventType>(type: T, subject: string, payload: EventPayloads[T], actor?: string): void;
  /** Writes can share a commit. Their callbacks run in the order of the writes, and before any of them returns. */
  afterCommit(callback: () => void): void;
  /** Takes back a change in memory that the next write has to see, which may begin before this one is committed. */
  ifUndone(callback: () => void): void;
}

/**
 * Commits a state change, its events and its jobs together, and only then tells anyone. On a full disk a job's
 * `change` is run again once there is room, so that a reply that was paid for, or a run's result, is not lost.
 */
export async function write<T>(
  ctx: Context,
  change: (w: Write) => Promise<T>,
  limits?: { timeout: number },
): Promise<T> {
  for (;;) {
    try {
      return await commit(ctx, change, limits);
    } catch (error) {
      if (!ctx.waitsForRoom || !isDiskFull(error) || hasRoom(ctx.env.DATA_DIR)) throw error;
      do await until(ctx.clock, ctx.clock.now() + LOOK_FOR_ROOM_MS, ctx.waitsForRoom);
      while (!hasRoom(ctx.env.DATA_DIR));
    }
  }
}

async function commit<T>(
  ctx: Context,
  change: (w: Write) => Promise<T>,
  limits?: { timeout: number },
): Promise<T> {
  const callbacks: (() => void)[] = [];
  const undoings: (() => void)[] = [];
  const { result, stored } = await transaction(
    ctx.db,
    async (db) => {
      const now = iso(ctx.clock.now());
      const events: Prisma.EventCreateManyInput[] = [];
      const w: Write = {
        ...ctx,
        db,
        now,
        emit(type, subject, payload, actor = actorId(ctx.actor)) {
          events.push({ at: now, actor, area: areaOf(type), type, subject, payload });
        },
        afterCommit: (callback) => void callbacks.push(callback),
        ifUndone: (callback) => void undoings.push(callback),
      };
      const result = await onlyOnce(w, () => change(w));
      if (events.length === 0) return { result, stored: [] };
      const stored = await direct(db, (sqlite) =>
        events.map((event) => storedEvent.parse(sqlite.create("Event", event))),
      );
      await ctx.onEvents(w, stored);
      return { result, stored };
    },
    limits,
  ).catch((error: unknown) => {
    for (const undo of undoings) undo();
    throw error;
  });
  ctx.live.publish(stored);
  for (const callback of callbacks) callback();
  return result;
}
