// Which posts the feed and the search show.
import { join, Priority, raw, type Sql, sql } from "@jarvis/db";
import { z } from "zod";
import type { Reader } from "../context.ts";
import { selectNumbers } from "../sql.ts";
import { countOf } from "../totals.ts";
import { tagKey } from "./search/post-index.ts";

const value = z.string().trim().max(200);

export const postFilter = z.object({
  type: value.toLowerCase().optional(),
  /** A paused post is `paused` and `active`, and neither `open` nor `in_progress`. */
  status: z.enum(["active", "open", "in_progress", "paused", "resolved"]).optional(),
  priority: z.enum(Priority).optional(),
  tag: value.overwrite(tagKey).optional(),
  author: value.optional(),
});
export type PostFilter = z.output<typeof postFilter>;

/** On a post named `p`. */
const IS_PAUSED = sql`EXISTS (SELECT 1 FROM Debate WHERE postId = p.id AND pausedAt IS NOT NULL)`;

/** The values of `Post.status` that a filter covers. */
function storedStatuses(status: NonNullable<PostFilter["status"]>): string[] {
  return status === "active" || status === "paused" ? ["open", "in_progress"] : [status];
}

/** On a post named `p`. */
export function conditionsOf({ type, status, priority, tag, author }: PostFilter): Sql[] {
  return [
    type && sql`p.type = ${type}`,
    priority && sql`p.priority = ${priority}`,
    author && sql`p.author = ${author}`,
    tag && sql`EXISTS (SELECT 1 FROM PostTag WHERE tag = ${tag} AND postSeq = p.seq)`,
    status && sql`p.status IN (${join(storedStatuses(status))})`,
    status === "paused" && IS_PAUSED,
    (status === "open" || status === "in_progress") && sql`NOT ${IS_PAUSED}`,
  ].flatMap((condition) => condition || []);
}

/** The `seq` of each post that passes, newest first. */
export async function newestPassing(
  r: Reader,
  filter: PostFilter,
  limit: number,
  before?: number | null,
): Promise<number[]> {
  const { source, seq } = await narrowest(r, filter);
  const conditions = [sql`${seq} < ${before ?? Number.MAX_SAFE_INTEGER}`, ...conditionsOf(filter)];
  return selectNumbers(
    r,
    sql`SELECT p.seq AS n FROM ${source} WHERE ${join(conditions, " AND ")} ORDER BY ${seq} DESC LIMIT ${limit}`,
  );
}

/** Up to this many posts are listed from a filter's index. With more, trying the hits in order finds a page sooner. */
const FEW = 500;
const TRIED_AT_ONCE = 100;

/** The first `limit` of `seqs` that pass, in their own order. */
export async function firstPassing(
  r: Reader,
  filter: PostFilter,
  limit: number,
  seqs: number[],
): Promise<number[]> {
  const keep = (some: number[], passing: number[]): number[] => {
    const set = new Set(passing);
    return some.filter((seq) => set.has(seq));
  };
  if ((await narrowest(r, filter)).posts <= FEW)
    return keep(seqs, await newestPassing(r, filter, FEW)).slice(0, limit);
  const kept: number[] = [];
  for (let i = 0; i < seqs.length && kept.length < limit; i += TRIED_AT_ONCE) {
    const some = seqs.slice(i, i + TRIED_AT_ONCE);
    const conditions = [sql`p.seq IN (${join(some)})`, ...conditionsOf(filter)];
    kept.push(
      ...keep(
        some,
        await selectNumbers(
          r,
          sql`SELECT p.seq AS n FROM Post p NOT INDEXED WHERE ${join(conditions, " AND ")}`,
        ),
      ),
    );
  }
  return kept.slice(0, limit);
}

/**
 * The index of whichever filter the fewest posts pass. SQLite cannot tell a rare value from a common one, and
 * left to itself would walk every resolved post to find the few with a rare type.
 */
async function narrowest(r: Reader, filter: PostFilter): Promise<{ source: Sql; seq: Sql; posts: number }> {
  let best = { source: sql`Post p`, seq: sql`p.seq`, posts: Infinity };
  for (const kind of ["type", "status", "priority", "author", "tag"] as const) {
    const value = filter[kind];
    if (!value) continue;
    const posts = await countOf(
      r,
      kind,
      kind === "status" && filter.status ? storedStatuses(filter.status) : [value],
    );
    if (posts >= best.posts) continue;
    best =
      kind === "tag"
        ? {
            posts,
            seq: sql`t.postSeq`,
            source: sql`PostTag t CROSS JOIN Post p ON t.tag = ${value} AND p.seq = t.postSeq`,
          }
        : { posts, seq: sql`p.seq`, source: raw(`Post p INDEXED BY Post_${kind}_seq_idx`) };
  }
  return best;
}
