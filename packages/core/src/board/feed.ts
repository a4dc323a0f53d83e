import { join, raw, type Sql, sql } from "@jarvis/db";
import { z } from "zod";
import type { Context, Reader } from "../context.ts";
import { postSubject } from "../events/types.ts";
import { troubledJobs } from "../jobs/troubled.ts";
import { pageInput, pageOf, toPage } from "../page.ts";
import { inOrder, selectNumbers } from "../sql.ts";
import { countOf } from "../totals.ts";
import { conditionsOf, type PostFilter, postFilter, storedStatuses } from "./filter.ts";
import { debateView, postFields, resolutionView, toDebateView } from "./views.ts";

export const feedInput = postFilter.extend(pageInput.shape);

const feedItem = postFields.extend({
  /** The latest round. A note has none. */
  debate: debateView
    .omit({ evidence: true, seats: true })
    .extend({
      resolution: resolutionView
        .pick({ verdict: true, choice: true, summary: true, finalAt: true, dissent: true, outcome: true })
        .nullable(),
    })
    .nullable(),
});
export const feedPage = pageOf(feedItem);

/** Newest first. The cursor is a `seq`, so posts that share a time, or arrive or go meanwhile, shift nothing. */
export async function readFeed(
  ctx: Context,
  { cursor, limit, ...filter }: z.output<typeof feedInput>,
): Promise<z.output<typeof feedPage>> {
  const { source, seq } = await narrowest(ctx, filter);
  const conditions = [sql`${seq} < ${cursor ?? Number.MAX_SAFE_INTEGER}`, ...conditionsOf(filter)];
  const { items: seqs, nextCursor } = toPage(
    await selectNumbers(
      ctx,
      sql`SELECT p.seq AS n FROM ${source} WHERE ${join(conditions, " AND ")} ORDER BY ${seq} DESC LIMIT ${limit + 1}`,
    ),
    limit,
    (n) => n,
  );
  const posts = await ctx.db.post.findMany({
    where: { seq: { in: seqs } },
    omit: { content: true },
    include: { debates: { orderBy: { round: "desc" }, take: 1, include: { seats: true, resolution: true } } },
  });
  const troubled = await troubledJobs(ctx, { subject: { in: posts.map(({ id }) => postSubject(id)) } });
  return {
    nextCursor,
    items: inOrder(seqs, posts).map(({ debates: [debate], ...post }) =>
      feedItem.parse({ ...post, debate: debate ? toDebateView(debate, troubled) : null }),
    ),
  };
}

/**
 * The index of whichever filter the fewest posts pass. SQLite cannot tell a rare value from a common one, and
 * left to itself would walk every resolved post to find the few with a rare type.
 */
async function narrowest(r: Reader, filter: PostFilter): Promise<{ source: Sql; seq: Sql }> {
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
