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
/** Korean joins these to a noun, and a tag should be the noun. */
const PARTICLE = /(?<=[가-힣]{2})(?:에서|으로|[을를은는의])$/;

export const draftInput = z.object({
  title: z.string().max(LIMITS.title),
  content: z.string().max(LIMITS.postContent),
});

/** Tags in use that the draft mentions, then those of related posts, then the telling words of its title. */
export async function suggestTags(
  ctx: Context,
  { title, content }: z.output<typeof draftInput>,
): Promise<string[]> {
  const text = `${title}\n${content.slice(0, TEXT_READ)}`.normalize();
  const tokens = tokensOf(text);
  const subject = subjectOf(title, content);
  const stems = new Set(subject.all.map(({ stem }) => stem));
  const isMentioned = (tag: string): boolean => {
    const [keyword, ...more] = /^[a-z]+$/.test(tag) ? keywordsOf(tag) : [];
    if (keyword && more.length === 0 && stems.has(keyword.stem)) return true;
    return parseQuery(`"${tag}"`).some((term) => findTerm(term, tokens).length > 0);
  };

  const mentioned = [...(await countsOf(ctx, "tag")).keys()].filter(isMentioned);
  const neighbours = (await postsAbout(ctx, subject))
    .slice(0, NEIGHBOURS)
    .flatMap(({ tags }) => textList.parse(tags));
  const known = [...mentioned, ...neighbours].map(tagKey);
  const covered = new Set(keywordsOf(known.join("\n")).map(({ stem }) => stem));
  const fresh = titleWords(title)
    .map((word) => {
      const keywords = keywordsOf(word).filter(({ stem }) => !covered.has(stem));
      const uses = keywords.map(
        ({ stem }) => subject.all.find((keyword) => keyword.stem === stem)?.uses ?? 0,
      );
      return { word, uses: Math.max(0, ...uses) };
    })
    .filter(({ uses }) => uses > 0)
    .sort((a, b) => b.uses - a.uses)
    .map(({ word }) => word);
  return [...new Set([...known, ...fresh])].slice(0, SUGGESTED);
}

function titleWords(title: string): string[] {
  return [...new Intl.Segmenter(undefined, { granularity: "word" }).segment(tagKey(title))]
    .filter(
      ({ isWordLike, segment }) => isWordLike && segment.length <= LIMITS.tag && !/[요다까]$/.test(segment),
    )
    .map(({ segment }) => segment.replace(PARTICLE, "").replace(/['’]s$/, ""));
}
