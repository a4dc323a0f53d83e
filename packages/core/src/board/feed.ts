import { direct, sql } from "@jarvis/db";
import { z } from "zod";
import type { Context } from "../context.ts";
import { postSubject } from "../events/types.ts";
import { troubledJobsOf } from "../jobs/troubled.ts";
import { pageInput, pageOf, toPage } from "../page.ts";
import { among, inOrder } from "../sql.ts";
import { seated } from "./debate/load.ts";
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
export const feedPage = z.compile(pageOf(feedItem));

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
  const items = await direct(ctx.db, (sqlite) => {
    const posts = inOrder(seqs, sqlite.rows("Post", sql`WHERE seq IN ${among(seqs)}`));
    const troubled = troubledJobsOf(
      sqlite,
      posts.map(({ id }) => postSubject(id)),
    );
    return posts.map((post) => {
      const [debate] = sqlite.rows("Debate", sql`WHERE postId = ${post.id} ORDER BY round DESC LIMIT 1`);
      return feedItem.parse({
        debate: debate ? toDebateView(seated(sqlite, debate), troubled) : null,
        ...post,
      });
    });
  });
  return { items, nextCursor };
}
