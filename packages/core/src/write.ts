import { iso } from "./clock.ts";
import { actorId, type Context, type Reader } from "./context.ts";
import { areaOf, type EventPayloads, type EventType, type StoredEvent, storedEvent } from "./events/types.ts";

/** An open transaction. Await nothing in it but its own queries: it holds the only connection. */
export interface Write extends Reader {
  now: string;
  emit<T extends EventType>(
    type: T,
    subject: string,
    payload: EventPayloads[T],
    actor?: string,
  ): Promise<void>;
  afterCommit(callback: () => void): void;
}

/** Commits a state change, its events and its jobs together, and only then tells anyone. */
export async function write<T>(ctx: Context, change: (w: Write) => Promise<T>): Promise<T> {
  const events: StoredEvent[] = [];
  const callbacks: (() => void)[] = [];
  const result = await ctx.db.$transaction((db) => {
    const now = iso(ctx.clock.now());
    return change({
      ...ctx,
      db,
      now,
      async emit(type, subject, payload, actor = actorId(ctx.actor)): Promise<void> {
        const data = { at: now, actor, area: areaOf(type), type, subject, payload };
        events.push(storedEvent.parse(await db.event.create({ data })));
      },
      afterCommit: (callback) => void callbacks.push(callback),
    });
  });
  ctx.live.publish(events);
  for (const callback of callbacks) callback();
  return result;
}
