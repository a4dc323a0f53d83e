// All that is read from one page's text.
import { posix } from "node:path";
import type { Token } from "markdown-it";
import { tagKey } from "../board/search/post-index.ts";
import { distinct, LIMITS } from "../limits.ts";
import { clipLine } from "../text/clip.ts";
import { CODE } from "../text/outline.ts";
import { PAGE_ENDING } from "./folder.ts";
import { type FrontMatter, splitFrontMatter, valuesOf } from "./front-matter.ts";
import { type Link, linkIn } from "./links.ts";
import { type Heading, parsePage } from "./syntax.ts";

export interface Document extends FrontMatter {
  title: string;
  /** In lower case, without the #. */
  tags: string[];
  aliases: string[];
  /** By its own words. */
  private: boolean;
  links: Link[];
  headings: Heading[];
  tokens: Token[];
}

/** Read from the lines and not from the YAML, so that no fault in the rest can make a page public. */
const SAYS_PRIVATE = [
  /(?:^|[{,])[ \t-]*["']?private["']?[ \t]*[:=：](?![ \t]*["']?(?:false|no|off|0)["']?[ \t]*(?:$|[,}#]))/im,
  /^[ \t]*["']?(?:visibility|access)["']?[ \t]*[:=：][ \t]*["']?private/im,
  /^[ \t]*["']?tags?["']?[ \t]*[:=：].*(?<![\w-])private(?![\w-])/im,
  /^[ \t]*-[ \t]*["']?#?private(?![\w -])/im,
];
/** Front matter that was not seen as such: under a title, with too few dashes, in TOML or in a comment. */
const STRAY_MARK =
  /^(?:<!--|%%)?[ \t]*(?:private[ \t]*(?::|::|=)[ \t]*["']?(?:true|yes)|visibility[ \t]*[:=][ \t]*["']?private|tags?[ \t]*[:=].*(?<![\w-])private(?![\w -]).*)["']?[ \t]*(?:(?:-->|%%)[ \t]*)?$/im;
/** The tag also counts where it is not drawn as one: in a comment, or between marks of emphasis. */
const TAG_OR_CODE = new RegExp(String.raw`${CODE}|(?<![^\s*_~=%-])(#private)(?![\p{L}\p{N}-]|_\w)`, "giu");
const TOP_LINES = 30;

export function readDocument(path: string, text: string): Document {
  const matter = splitFrontMatter(text);
  const { tokens, headings } = parsePage(matter.body);
  const inline = tokens.flatMap(({ children }) => children ?? []);
  const tags = distinct(
    [
      ...valuesOf(matter, "tags", "tag").flatMap((value) => value.split(/[\s,]+/)),
      ...inline.flatMap((token) => token.attrGet("tag")?.toString() ?? []),
    ].map(tagKey),
  );
  const links = new Map(
    [...inFields(matter), ...inline].flatMap((token) => {
      const { to = "", wikilink = false } = linkIn(token) ?? {};
      return to ? [[`${String(wikilink)} ${to}`, { to, wikilink }] as const] : [];
    }),
  );
  const opening = tokens[0]?.tag === "h1" ? headings[0]?.text : undefined;
  return {
    ...matter,
    title: clipLine(valuesOf(matter, "title")[0] ?? (opening || nameOf(path)), LIMITS.title),
    tags: tags.slice(0, LIMITS.wikiLinks),
    aliases: valuesOf(matter, "aliases", "alias").flatMap((value) =>
      distinct([value, ...value.split(/, */)]),
    ),
    private:
      tags.some((tag) => tag.split("/")[0] === "private") ||
      [...matter.body.matchAll(TAG_OR_CODE)].some(([, tag]) => tag) ||
      SAYS_PRIVATE.some((pattern) => pattern.test(matter.source)) ||
      STRAY_MARK.test(matter.body.split("\n", TOP_LINES).join("\n")),
    links: [...links.values()].slice(0, LIMITS.wikiLinks),
    headings,
    tokens,
  };
}

/** The wikilinks in the front matter, which Obsidian also follows. */
function inFields(matter: FrontMatter): Token[] {
  const values = fieldLines(matter).flatMap(([, value]) => (value.includes("[[") ? value : []));
  return parsePage(values.join("\n")).tokens.flatMap(({ children }) => children ?? []);
}

export function nameOf(path: string): string {
  return posix.basename(path).replace(PAGE_ENDING, "");
}

/** The front matter as lines of text. */
export function fieldLines({ fields }: Pick<FrontMatter, "fields">): [name: string, value: string][] {
  const textOf = (value: unknown): string =>
    typeof value === "string"
      ? value
      : Array.isArray(value)
        ? value.map(textOf).join(", ")
        : JSON.stringify(value);
  return Object.entries(fields).flatMap(([name, value]) =>
    value && textOf(value) ? [[name, textOf(value)]] : [],
  );
}
