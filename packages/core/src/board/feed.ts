import { z } from "zod";
import type { Context } from "../context.ts";
import { postSubject } from "../events/types.ts";
import { troubledJobs } from "../jobs/troubled.ts";
import { pageInput, pageOf, toPage } from "../page.ts";
import { inOrder } from "../sql.ts";
import { newestPassing, postFilter } from "./filter.ts";
import { debateView, postFields, resolutionView, toDebateView } from "./views.ts";

export const feedInput = postFilter.extend(pageInput.shape);

const feedItem = postFields.extend({
  /** The latest round. A note has none. */
  debate: debateView
    .omit({ evidence: true, seats: true })
    .extend({
      resolution: resolutionView
        .pick({
          verdict: true,
          choice: true,
          summary: true,
          fromOutside: true,
          finalAt: true,
          dissent: true,
          outcome: true,
        })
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
  const { items: seqs, nextCursor } = toPage(
    await newestPassing(ctx, filter, limit + 1, cursor),
    limit,
    (seq) => seq,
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
