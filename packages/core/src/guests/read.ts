// A guest reads, searches and follows the finished view and nothing behind it, so none of those can tell more.
import { transaction } from "@jarvis/db";
import { z } from "zod";
import { currentActor } from "../access/keys.ts";
import type { Context } from "../context.ts";
import { followEvents, lastEventId } from "../events/follow.ts";
import type { LiveHub } from "../events/live-hub.ts";
import type { EventArea } from "../events/types.ts";
import { Refusal } from "../refusal.ts";
import { findTerm, parseQuery, queryInput } from "../search/query.ts";
import { tokensOf } from "../text/tokens.ts";
import type { GuestDiscussion, GuestView } from "./shapes.ts";
import { buildGuestView } from "./view.ts";

const SHOWN_AREAS: EventArea[] = ["post", "debate", "agent", "settings", "sample", "access"];

/** Every change leaves an event, so a view holds until the next one in those areas. Guests then cost one masking between them. */
const latest = new WeakMap<LiveHub, { eventId: number; view: GuestView }>();

export function readGuestView(ctx: Context): Promise<GuestView> {
  return transaction(ctx.db, async (db) => {
    const eventId = Math.max(
      ...(await Promise.all(SHOWN_AREAS.map((area) => lastEventId({ ...ctx, db }, area)))),
    );
    const known = latest.get(ctx.live);
    if (known?.eventId === eventId) return known.view;
    const view = await buildGuestView({ ...ctx, db });
    latest.set(ctx.live, { eventId, view });
    return view;
  });
}

/** One that is not shown is refused just as one that does not exist. */
export async function readGuestDiscussion(ctx: Context, { id }: { id: string }): Promise<GuestDiscussion> {
  const discussion = (await readGuestView(ctx)).discussions.find((shown) => shown.id === id);
  if (!discussion) throw new Refusal("post_not_found");
  return discussion;
}

export const guestSearchInput = z.object({ query: queryInput });

export async function searchGuestView(
  ctx: Context,
  { query }: z.output<typeof guestSearchInput>,
): Promise<GuestDiscussion[]> {
  const terms = parseQuery(query);
  return (await readGuestView(ctx)).discussions.filter(({ title, text, tags, comments, resolution }) => {
    const texts = [
      title,
      text,
      ...tags,
      ...comments.map((comment) => comment.text),
      resolution?.summary ?? "",
    ];
    const tokens = tokensOf([...texts, ...(resolution?.reasons ?? [])].join("\n"));
    return terms.length > 0 && terms.every((term) => findTerm(term, tokens).length > 0);
  });
}

/** Says "ready", and then "changed" each time that the view has. It ends with the link that opened it. */
export async function* followGuestView(
  ctx: Context,
  signal: AbortSignal,
): AsyncGenerator<"ready" | "changed"> {
  let shown: string | undefined;
  for await (const frame of followEvents(ctx, null, signal)) {
    const matters = frame.kind === "event" ? SHOWN_AREAS.includes(frame.event.area) : frame.kind === "ready";
    if (!matters) continue;
    if ((await currentActor(ctx)).kind === "anonymous") return;
    const now = JSON.stringify(await readGuestView(ctx));
    if (now !== shown) yield shown ? "changed" : "ready";
    shown = now;
  }
}
