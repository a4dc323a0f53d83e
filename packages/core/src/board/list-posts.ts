// Posts with their text, for scripts. They act on what they read, so the sample company is left out.
import { join, PostStatus, sql } from "@jarvis/db";
import { z } from "zod";
import { iso, MINUTE } from "../clock.ts";
import type { Context, Reader } from "../context.ts";
import { idInput } from "../limits.ts";
import { pageInput } from "../page.ts";
import { inOrder, selectNumbers } from "../sql.ts";
import { consensusOf } from "./consensus/view.ts";
import { postView } from "./get-post.ts";
import { loadPost } from "./load-post.ts";
import { debateView, postFields } from "./views.ts";

export const listPostsInput = z.object({
  limit: pageInput.shape.limit,
  /** The id of the last post of the page before. */
  cursor: idInput.nullish(),
  status: z.array(z.enum(PostStatus)).min(1).max(10).optional(),
  hasConsensus: z.boolean().optional(),
  olderThanMinutes: z.int().min(0).max(1_000_000).optional(),
  ids: z.array(idInput).max(100).optional(),
});

const listedPost = postFields.extend({
  content: z.string(),
  summary: z.object({ text: z.string().nullable() }).nullable(),
  consensus: postView.shape.consensus,
  /** The latest round, if it has one. */
  debates: z.array(
    debateView.pick({
      ...{ round: true, stage: true, startedAt: true, closesAt: true },
      ...{ extraMs: true, pausedAt: true, consensusAskedAt: true },
    }),
  ),
  /** The author of each comment by an agent that is neither a reply nor a resolution. */
  commenters: z.array(z.string()),
});
export type ListedPost = z.output<typeof listedPost>;
export const postList = z.object({ items: z.array(listedPost), nextCursor: z.string().nullable() });

/** On a post named `p`. */
const HAS_CONSENSUS = sql`ifnull((
  SELECT r.finalAt IS NOT NULL OR r.consensus IS NOT NULL FROM Debate d LEFT JOIN Resolution r ON r.debateId = d.id
  WHERE d.postId = p.id ORDER BY d.round DESC LIMIT 1), 0)`;

/** Newest first. */
export function listPosts(
  ctx: Context,
  { limit, cursor, status, hasConsensus, olderThanMinutes, ids }: z.output<typeof listPostsInput>,
): Promise<z.output<typeof postList>> {
  return ctx.db.$transaction(async (db) => {
    const r = { ...ctx, db };
    // A unary plus keeps the planner off an index that would need the whole table sorted.
    const conditions = [
      sql`NOT +p.sample`,
      cursor && sql`p.seq < ${(await loadPost(r, cursor)).seq}`,
      status && sql`p.status IN (${join(status)})`,
      hasConsensus !== undefined && sql`${HAS_CONSENSUS} = ${hasConsensus}`,
      olderThanMinutes && sql`+p.createdAt <= ${iso(ctx.clock.now() - olderThanMinutes * MINUTE)}`,
      ids && sql`p.id IN (SELECT value FROM json_each(${JSON.stringify(ids)}))`,
    ].flatMap((condition) => condition || []);
    const seqs = await selectNumbers(
      r,
      sql`SELECT p.seq AS n FROM Post p WHERE ${join(conditions, " AND ")} ORDER BY p.seq DESC LIMIT ${limit + 1}`,
    );
    const items = await postsAt(r, seqs.slice(0, limit));
    return { items, nextCursor: (seqs.length > limit && items.at(-1)?.id) || null };
  });
}

async function postsAt(r: Reader, seqs: number[]): Promise<ListedPost[]> {
  const posts = await r.db.post.findMany({
    where: { seq: { in: seqs } },
    include: {
      summaries: { select: { target: true, text: true } },
      debates: { orderBy: { round: "desc" }, take: 1, include: { resolution: true } },
      comments: {
        where: { deletedAt: null, kind: { notIn: ["resolution", "conclusion"] } },
        orderBy: { seq: "asc" },
        select: { author: true, parentId: true },
      },
    },
  });
  const records = await r.db.comment.findMany({
    where: {
      debateId: { in: posts.flatMap(({ debates }) => debates.map(({ id }) => id)) },
      kind: "resolution",
    },
  });
  return inOrder(seqs, posts).map(({ summaries, comments, ...post }) =>
    listedPost.parse({
      ...post,
      summary: summaries.find(({ target }) => target === post.id) ?? null,
      consensus: consensusOf(post.debates[0]?.resolution, records),
      commenters: comments
        .filter(({ author, parentId }) => !parentId && author !== "owner" && author !== "system")
        .map(({ author }) => author),
    }),
  );
}
