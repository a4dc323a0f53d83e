import { type Sql, sql } from "@jarvis/db";
import { z } from "zod";
import { tagKey } from "../board/search/post-index.ts";
import { searchInput } from "../board/search/search-posts.ts";
import type { Context } from "../context.ts";
import { LIMITS, textInput } from "../limits.ts";
import { pageOf } from "../page.ts";
import { matchAll, parseQuery, type Term } from "../search/query.ts";
import { highlight, marked, snippet } from "../search/snippet.ts";
import { inOrder, selectNumbers } from "../sql.ts";
import { splitFrontMatter } from "./front-matter.ts";
import { privacyTest } from "./privacy.ts";
import { asPlainMarkdown } from "./syntax.ts";
import { LISTED, listedPage } from "./tree.ts";

/** With a tag and no words, it lists the tag's pages. */
export const searchWikiInput = searchInput
  .pick({ query: true, cursor: true, limit: true })
  .extend({ tag: textInput(LIMITS.title).optional() });

export const wikiHits = pageOf(listedPage.extend({ markedTitle: marked, snippet: marked }));

export async function searchWiki(
  ctx: Context,
  { query, tag, cursor, limit }: z.output<typeof searchWikiInput>,
): Promise<z.output<typeof wikiHits>> {
  ctx.wiki.refresh(ctx);
  const terms = parseQuery(query);
  if (terms.length === 0 && !tag) return { items: [], nextCursor: null };
  const from = cursor ?? 0;
  const found = await selectNumbers(
    ctx,
    sql`${ranked(terms, tagKey(tag ?? ""))} LIMIT ${limit + 1} OFFSET ${from}`,
  );
  const seqs = found.slice(0, limit);
  const pages = await ctx.db.wikiFile.findMany({
    where: { seq: { in: seqs } },
    select: { ...LISTED, seq: true, text: true },
  });
  const isPrivate = await privacyTest(ctx);
  const items = inOrder(seqs, pages).map(({ path, title, modifiedAt, text, ...page }) => ({
    ...{ path, title, modifiedAt, private: isPrivate({ path, private: page.private }) },
    markedTitle: highlight(title, terms),
    // The title is shown above it.
    snippet: snippet(asPlainMarkdown(splitFrontMatter(text ?? "").body.replace(/^\s*# .*/, "")), terms).text,
  }));
  return { items, nextCursor: found.length > limit ? from + limit : null };
}

/** As posts are ranked. A tag takes in those nested under it: `0` is the character after the slash. */
function ranked(terms: Term[], tag: string): Sql {
  const tagged = sql`SELECT fileSeq FROM WikiKey
    WHERE kind = 'tag' AND key BETWEEN ${tag} AND ${`${tag}0`} AND (key = ${tag} OR substr(key, length(${tag}) + 1, 1) = '/')`;
  if (terms.length === 0) return sql`SELECT seq AS n FROM WikiFile WHERE seq IN (${tagged}) ORDER BY path`;
  return sql`SELECT rowid AS n FROM WikiText(${matchAll(terms)}) ${tag ? sql`WHERE +rowid IN (${tagged})` : sql``}
    ORDER BY bm25(WikiText, 10, 6, 1), rowid`;
}
