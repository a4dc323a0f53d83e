// Posts with their text, for scripts. They act on what they read, so the sample company is left out.
import { direct, join, type Post, PostStatus, type Sql, sql } from "@jarvis/db";
import { z } from "zod";
import { iso, MINUTE } from "../clock.ts";
import type { Context } from "../context.ts";
import { idInput } from "../limits.ts";
import { pageInput } from "../page.ts";
import { among } from "../sql.ts";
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
export const postList = z.compile(
  z.object({ items: z.array(listedPost), nextCursor: z.string().nullable() }),
);

/** On a post named `p`. */
const HAS_CONSENSUS = sql`ifnull((
  SELECT r.finalAt IS NOT NULL OR r.consensus IS NOT NULL FROM Debate d LEFT JOIN Resolution r ON r.debateId = d.id
  WHERE d.postId = p.id ORDER BY d.round DESC LIMIT 1), 0)`;

/** Newest first. */
export async function listPosts(
  ctx: Context,
  { limit, cursor, status, hasConsensus, olderThanMinutes, ids }: z.output<typeof listPostsInput>,
): Promise<z.output<typeof postList>> {
  // A unary plus keeps the planner off an index that would need the whole table sorted.
  const conditions = [
    sql`NOT +p.sample`,
    cursor && sql`p.seq < ${(await loadPost(ctx, cursor)).seq}`,
    status && sql`p.status IN (${join(status)})`,
    hasConsensus !== undefined && sql`${HAS_CONSENSUS} = ${hasConsensus}`,
    olderThanMinutes && sql`+p.createdAt <= ${iso(ctx.clock.now() - olderThanMinutes * MINUTE)}`,
    ids && sql`p.id IN ${among(ids)}`,
  ].flatMap((condition) => condition || []);
  const page = sql`SELECT seq FROM Post p WHERE ${join(conditions, " AND ")} ORDER BY seq DESC LIMIT ${limit + 1}`;
  const rows = await direct(ctx.db, (sqlite) => sqlite.all(detailed(page)) as Row[]);
  const items = rows.slice(0, limit).map(toListedPost);
  return { items, nextCursor: (rows.length > limit && items.at(-1)?.id) || null };
}

/** A post, its latest round, and that round's consensus. With no round, all of those columns are null. */
type Row = Post &
  ListedPost["debates"][number] &
  Record<"debateId" | "summaryText" | "markdown" | "markdownAt" | "authors", string | null> & {
    summarised: number;
  };

/** In one statement, since this is what scripts call most. The consensus is chosen as by `consensusOf`. */
function detailed(page: Sql): Sql {
  return sql`SELECT p.*, s.text AS summaryText, s.postId IS NOT NULL AS summarised,
      d.id AS debateId, d.round, d.stage, d.startedAt, d.closesAt, d.extraMs, d.pausedAt, d.consensusAskedAt,
      iif(r.consensus != '', r.consensus, c.content) AS markdown,
      iif(r.consensus != '', r.draftedAt, c.createdAt) AS markdownAt,
      (SELECT group_concat(author, char(10)) FROM (
        SELECT author FROM Comment WHERE postId = p.id AND +parentId IS NULL AND deletedAt IS NULL
          AND kind NOT IN ('resolution', 'conclusion') AND author NOT IN ('owner', 'system') ORDER BY seq)) AS authors
    FROM Post p
      LEFT JOIN Summary s ON s.postId = p.id AND s.target = p.id
      LEFT JOIN Debate d ON d.postId = p.id AND d.round = (SELECT max(round) FROM Debate WHERE postId = p.id)
      LEFT JOIN Resolution r ON r.debateId = d.id
      LEFT JOIN Comment c ON c.seq = (SELECT min(seq) FROM Comment WHERE debateId = r.debateId AND kind = 'resolution')
    WHERE p.seq IN (${page}) ORDER BY p.seq DESC`;
}

/** The router's schema leaves out the columns that do not belong. */
function toListedPost(row: Row): ListedPost {
  const { debateId, summarised, summaryText, markdown, markdownAt, authors } = row;
  return Object.assign(row, {
    tags: row.tags as string[],
    summary: summarised ? { text: summaryText } : null,
    consensus: markdown === null || markdownAt === null ? null : { markdown, at: markdownAt },
    debates: debateId === null ? [] : [row],
    commenters: authors?.split("\n") ?? [],
  });
}
