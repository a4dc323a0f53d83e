import { z } from "zod";
import type { Context } from "../context.ts";
import { postSubject } from "../events/types.ts";
import { troubledJobs } from "../jobs/troubled.ts";
import { type pageInput, pageOf, toPage } from "../page.ts";
import { debateView, postFields, resolutionView, toDebateView } from "./views.ts";

const feedItem = postFields.extend({
  /** The latest round. A note has none. */
  debate: debateView
    .omit({ evidence: true, seats: true })
    .extend({
      resolution: resolutionView
        .pick({ verdict: true, choice: true, summary: true, finalAt: true, dissent: true })
        .nullable(),
    })
    .nullable(),
});
export const feedPage = pageOf(feedItem);

export async function readFeed(
  ctx: Context,
  { cursor, limit }: z.output<typeof pageInput>,
): Promise<z.output<typeof feedPage>> {
  const rows = await ctx.db.post.findMany({
    where: { seq: { lt: cursor ?? undefined } },
    orderBy: { seq: "desc" },
    take: limit + 1,
    omit: { content: true },
    include: { debates: { orderBy: { round: "desc" }, take: 1, include: { seats: true, resolution: true } } },
  });
  const { items, nextCursor } = toPage(rows, limit, (post) => post.seq);
  const troubled = await troubledJobs(ctx, { subject: { in: items.map(({ id }) => postSubject(id)) } });
  return {
    nextCursor,
    items: items.map(({ debates: [debate], ...post }) =>
      feedItem.parse({ ...post, debate: debate ? toDebateView(debate, troubled) : null }),
    ),
  };
}
