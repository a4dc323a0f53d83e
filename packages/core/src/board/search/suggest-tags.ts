import { z } from "zod";
import type { Context } from "../../context.ts";
import { LIMITS } from "../../limits.ts";
import { findTerm, parseQuery } from "../../search/query.ts";
import { subjectOf } from "../../search/similar.ts";
import { keywordsOf } from "../../text/keywords.ts";
import { tokensOf } from "../../text/tokens.ts";
import { countsOf } from "../../totals.ts";
import { textList } from "../debate/shapes.ts";
import { tagKey } from "./post-index.ts";
import { postsAbout } from "./related.ts";

const SUGGESTED = 6;
const NEIGHBOURS = 5;
const TEXT_READ = 10_000;

export const draftInput = z.object({
  title: z.string().max(LIMITS.title),
  content: z.string().max(LIMITS.postContent),
});

/** Tags in use that the draft mentions, then those of related posts, then the telling words of its title. */
export async function suggestTags(
  ctx: Context,
  { title, content }: z.output<typeof draftInput>,
): Promise<string[]> {
  const tokens = tokensOf(`${title}\n${content.slice(0, TEXT_READ)}`.normalize());
  const subject = subjectOf(title, content);
  const isMentioned = (tag: string): boolean => {
    const [keyword] = keywordsOf(tag);
    if (keyword?.word === tag && subject.all.some(({ stem }) => stem === keyword.stem)) return true;
    return parseQuery(`"${tag}"`).some((term) => findTerm(term, tokens).length > 0);
  };

  const mentioned = [...(await countsOf(ctx, "tag")).keys()].filter(isMentioned);
  const neighbours = (await postsAbout(ctx, subject))
    .slice(0, NEIGHBOURS)
    .flatMap(({ tags }) => textList.parse(tags));
  const known = [...mentioned, ...neighbours].map(tagKey);
  const covered = new Set(keywordsOf(known.join("\n")).map(({ stem }) => stem));
  const fresh = subject.all
    .slice(0, subject.headline.length)
    .filter(({ stem, word }) => !covered.has(stem) && word.length <= LIMITS.tag)
    .sort((a, b) => b.uses - a.uses)
    .map(({ word }) => word);
  return [...new Set([...known, ...fresh])].slice(0, SUGGESTED);
}
