import { join, sql } from "@jarvis/db";
import { z } from "zod";
import type { Context } from "../context.ts";
import { lastDays } from "../settings/settings.ts";
import { boundsOf, selectNumbers } from "../sql.ts";
import { type CountKind, countOf, countsOf } from "../totals.ts";
import { conditionsOf } from "./filter.ts";

const DAYS = 14;

/** The commonest first. */
const facet = z.array(z.object({ value: z.string(), posts: z.int() }));

export const boardStats = z.object({
  posts: z.int(),
  /** Not yet resolved, the paused among them. */
  active: z.int(),
  paused: z.int(),
  resolved: z.int(),
  comments: z.int(),
  /** Of the decisions that were tried. Samples are left out. */
  worked: z.int(),
  failed: z.int(),
  /** New posts, oldest first. The last is today, in the owner's time zone. */
  days: z.array(z.object({ day: z.string(), posts: z.int() })),
  types: facet,
  tags: facet,
  authors: facet,
});
type BoardStats = z.output<typeof boardStats>;

export async function readStats(ctx: Context): Promise<BoardStats> {
  const facetOf = async (kind: CountKind): Promise<z.output<typeof facet>> =>
    [...(await countsOf(ctx, kind))].map(([value, posts]) => ({ value, posts }));
  const posts = await countOf(ctx, "status");
  const resolved = await countOf(ctx, "status", ["resolved"]);
  const [paused = 0] = await selectNumbers(
    ctx,
    sql`SELECT count(*) AS n FROM Post p WHERE ${join(conditionsOf({ status: "paused" }), " AND ")}`,
  );
  return {
    ...{ posts, active: posts - resolved, paused, resolved },
    comments: await countOf(ctx, "comments"),
    worked: await countOf(ctx, "worked"),
    failed: await countOf(ctx, "failed"),
    days: await postsByDay(ctx),
    types: await facetOf("type"),
    tags: await facetOf("tag"),
    authors: await facetOf("author"),
  };
}

async function postsByDay(ctx: Context): Promise<BoardStats["days"]> {
  const days = await lastDays(ctx, DAYS);
  const counts = await selectNumbers(
    ctx,
    sql`SELECT (SELECT count(*) FROM Post WHERE createdAt >= day.value ->> 0 AND createdAt < day.value ->> 1) AS n
      FROM json_each(${boundsOf(days)}) day ORDER BY day.key`,
  );
  return days.map((day, i) => ({ day: day.toFormat("yyyy-MM-dd"), posts: counts[i] ?? 0 }));
}
