import type { Context, Reader } from "../context.ts";
import type { Listener } from "./live-hub.ts";
import { type EventArea, type StoredEvent, storedEvent, type Typing } from "./types.ts";

const PAGE = 200;

/** `cursor` is the id of the last event delivered, from which a cut stream resumes. */
export type LiveFrame = { cursor: number } & (
  | { kind: "ready"; resumed: boolean }
  | { kind: "event"; event: StoredEvent }
  | { kind: "typing"; typing: Typing }
  | { kind: "output"; subject: string }
);

/** Every event after `after` (or from now on), in order and once each, with the live-only marks between them. */
export async function* followEvents(
  ctx: Context,
  after: number | null,
  signal: AbortSignal,
): AsyncGenerator<LiveFrame> {
  // Listening starts before the backlog is read, so nothing can fall between the two.
  const listener = ctx.live.join(ctx.actor.kind === "guest", ctx.hangUp);
  const leave = (): void => ctx.live.leave(listener);
  signal.addEventListener("abort", leave);
  try {
    const head = await lastEventId(ctx);
    // An id from the future belongs to a database that has since been replaced.
    const resumed = after !== null && after <= head;
    let cursor = resumed ? after : head;
    yield { kind: "ready", cursor, resumed };

    while (!listener.closed && !signal.aborted) {
      for (const event of await nextEvents(ctx, listener, cursor)) {
        cursor = event.id;
        yield { kind: "event", cursor, event };
      }
      // No mark overtakes an event, which may be the end of this client's login.
      for (const [key, typing] of listener.typing) {
        if (listener.hasEvents()) break;
        listener.typing.delete(key);
        yield { kind: "typing", cursor, typing };
      }
      for (const subject of listener.grown) {
        if (listener.hasEvents()) break;
        listener.grown.delete(subject);
        yield { kind: "output", cursor, subject };
      }
      await listener.wait();
    }
  } finally {
    signal.removeEventListener("abort", leave);
    leave();
  }
}

export async function lastEventId(r: Reader, area?: EventArea): Promise<number> {
  return (
    (await r.db.event.findFirst({ where: { area }, orderBy: { id: "desc" }, select: { id: true } }))?.id ?? 0
  );
}

/** From the mailbox when it continues exactly where the client is, and otherwise from the log. */
async function nextEvents(ctx: Context, listener: Listener, cursor: number): Promise<StoredEvent[]> {
  const pushed = listener.events.splice(0).filter((event) => event.id > cursor);
  if (!listener.behind && pushed.every((event, i) => event.id === cursor + 1 + i)) return pushed;

  listener.behind = false;
  const rows = await ctx.db.event.findMany({
    where: { id: { gt: cursor } },
    orderBy: { id: "asc" },
    take: PAGE,
  });
  if (rows.length === PAGE) listener.behind = true;
  return rows.map((row) => storedEvent.parse(row));
}
