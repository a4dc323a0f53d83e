import { join, type Sql, sql } from "@jarvis/db";
import { z } from "zod";
import type { Context, Reader } from "../../context.ts";
import { pageInput, pageOf } from "../../page.ts";
import { matchAll, matchOf, parseQuery, queryInput, type Term } from "../../search/query.ts";
import { highlight, marked, snippet } from "../../search/snippet.ts";
import { among, inOrder, readRows, selectNumbers } from "../../sql.ts";
import { conditionsOf, firstPassing, type PostFilter, postFilter } from "../filter.ts";
import { postFields } from "../views.ts";
import { COMMENT_BITS, withOwnWords } from "./post-index.ts";

/** The cursor is how many hits have been read. */
export const searchInput = postFilter.extend({
  query: queryInput,
  cursor: pageInput.shape.cursor,
  limit: z.int().min(1).max(100).default(20),
});

const hit = postFields.extend({
  markedTitle: marked,
  snippet: marked,
  /** Where the snippet is from, if not from the post itself. */
  comment: z.object({ id: z.string(), authorName: z.string() }).nullable(),
});
export const searchPage = pageOf(hit);

/** For each hit, no more comments than this are read to find the best passage. */
const COMMENTS_READ = 10;
const SCORED = 5000;

/** Posts that have all the words themselves come first, then discussions that have them with their comments. */
export async function searchPosts(
  ctx: Context,
  { query, cursor, limit, ...filter }: z.output<typeof searchInput>,
): Promise<z.output<typeof searchPage>> {
  const terms = parseQuery(query);
  if (terms.length === 0) return { items: [], nextCursor: null };
  const [from, to] = [cursor ?? 0, (cursor ?? 0) + limit];
  const own = new Set<number>();
  for (const ranked of inPosts(terms))
    if (own.size <= to) for (const seq of await firstOf(ctx, ranked, filter, to + 1)) own.add(seq);
  const all =
    own.size > to
      ? [...own]
      : [...own, ...(await firstOf(ctx, withComments(terms), filter, to + 1 - own.size))];

  const seqs = all.slice(from, to);
  const posts = inOrder(seqs, await readRows(ctx, "Post", sql`WHERE seq IN ${among(seqs)}`));
  const comments = await matchingComments(
    ctx,
    terms,
    seqs.filter((seq) => !own.has(seq)),
  );
  const items = posts.map((post) => {
    const passages = comments
      .filter(({ postId }) => postId === post.id)
      .map((comment) => ({ comment, ...snippet(comment.words, terms) }))
      .sort((a, b) => b.found - a.found);
    const { text, comment } = passages[0] ?? { comment: null, ...snippet(post.content, terms) };
    return hit.parse({ markedTitle: highlight(post.title, terms), snippet: text, comment, ...post });
  });
  return { items, nextCursor: all.length > to ? to : null };
}

/** `ranked` selects posts as `n`, in order. */
async function firstOf(r: Reader, ranked: Sql, filter: PostFilter, limit: number): Promise<number[]> {
  if (conditionsOf(filter).length === 0) return selectNumbers(r, sql`${ranked} LIMIT ${limit}`);
  return firstPassing(r, filter, limit, await selectNumbers(r, ranked));
}

/**
 * Those with all the words in their title and tags, then the others. Each lot is in the order of BM25, in which a word
 * in the title counts ten times, and in a tag six. Scoring takes most of the time, so it covers only the newest.
 */
function inPosts(terms: Term[]): Sql[] {
  const scored = (match: string): Sql => sql`SELECT n FROM (
      SELECT rowid AS n, bm25(PostText, 10, 6, 1) AS score FROM PostText(${match}) ORDER BY rowid DESC LIMIT ${SCORED})
    ORDER BY score, n DESC`;
  const every = matchAll(terms);
  return [
    scored(`{title tags} : (${every})`),
    scored(every),
    sql`SELECT rowid AS n FROM PostText(${every}) ORDER BY rowid DESC`,
  ];
}

/** By how many of their comments have all the words, and then the newest first. */
function withComments(terms: Term[]): Sql {
  const havingEach = terms.map(matchOf).map(
    (match) => sql`SELECT * FROM (
      SELECT rowid AS n FROM PostText(${match}) UNION ALL SELECT rowid >> ${COMMENT_BITS} FROM CommentText(${match}))`,
  );
  const every = matchAll(terms);
  // Counted by a union, because SQLite would join the two lists with a nested loop.
  return sql`SELECT n FROM (
      SELECT n FROM (${join(havingEach, " INTERSECT ")})
      UNION ALL SELECT rowid >> ${COMMENT_BITS} FROM CommentText(${every})
    )
    WHERE n NOT IN (SELECT rowid FROM PostText(${every})) GROUP BY n ORDER BY count(*) DESC, n DESC`;
}

/** Those with all the words first. */
async function matchingComments(
  r: Reader,
  terms: Term[],
  postSeqs: number[],
): Promise<{ id: string; postId: string; authorName: string; words: string }[]> {
  if (postSeqs.length === 0) return [];
  const among = (match: string, whole: boolean): Sql =>
    sql`SELECT rowid AS key, ${whole} AS whole FROM CommentText(${match}) WHERE rowid >> ${COMMENT_BITS} IN (${join(postSeqs)})`;
  const seqs = await selectNumbers(
    r,
    sql`SELECT key % (1 << ${COMMENT_BITS}) AS n FROM (
        SELECT key, row_number() OVER (PARTITION BY key >> ${COMMENT_BITS} ORDER BY max(whole) DESC, key) AS place
        FROM (${among(matchAll(terms), true)} UNION ALL ${among(terms.map(matchOf).join(" OR "), false)}) GROUP BY key)
      WHERE place <= ${COMMENTS_READ} ORDER BY place`,
  );
  return withOwnWords(r, inOrder(seqs, await r.db.comment.findMany({ where: { seq: { in: seqs } } })));
}
