// Markdown as vaults and docs folders have it. The browser is sent these tokens, so there is one parser.
import GithubSlugger, { slug } from "github-slugger";
import MarkdownIt, { type StateInline, type Token } from "markdown-it";
import { CODE } from "../text/outline.ts";
import { imageTypeOf } from "./folder.ts";

const WIKILINK = /(!?)\[\[([^[\]\n]{1,500})\]\](?!\()/y;
/** As Obsidian has it: after a space, and not only digits. */
const TAG = /(?<!\S)#(?!\d+(?![\p{L}\p{N}\p{M}_/-]))([\p{L}\p{N}_][\p{L}\p{N}\p{M}_/-]{0,99})/uy;
const COMMENT = /<!--(?:(?!<!--)[^]){0,2000}?-->|%%[^]{0,2000}?%%/y;
const HTML_BREAK = /<br ?\/?>/iy;
const HTML_IMAGE = /<img\s(?:[^<>]{0,500}\s)?src=["']([^"'<>]{1,1000})["'][^<>]{0,500}>/iy;
const CALLOUT = /^\[!([\w-]+)\][+-]?\s*/;
const CODE_OR_OWN_SYNTAX = new RegExp(`(${CODE})|${WIKILINK.source}|${COMMENT.source}`, "g");

type Rule = (state: StateInline, silent: boolean) => boolean;

function rule(pattern: RegExp, add: (state: StateInline, match: string[]) => unknown): Rule {
  return (state, silent) => {
    pattern.lastIndex = state.pos;
    const match = pattern.exec(state.src);
    if (!match || pattern.lastIndex > state.posMax) return false;
    state.pos = pattern.lastIndex;
    if (!silent) add(state, match);
    return true;
  };
}

function addLink(state: StateInline, attribute: string, value: string, text: string): void {
  const isNested = state.linkLevel > 0;
  if (!isNested) state.push("link_open", "a", 1).attrSet(attribute, value);
  state.push("text", "", 0).content = text;
  if (!isNested) state.push("link_close", "a", -1);
}

function addImage(state: StateInline, attribute: string, value: string, alt: string): void {
  const image = state.push("image", "img", 0);
  image.attrSet(attribute, value);
  image.content = alt;
}

/** In a table the bar is typed as `\|`. */
function partsOf(inside: string): { target: string; label: string } {
  const [target = "", ...rest] = inside.split(/\\?\|/).map((part) => part.trim());
  return { target, label: rest.join("|") || target.split("#").filter(Boolean).join(" › ") };
}

function addWikilink(state: StateInline, [, embeds, inside = ""]: string[]): void {
  const { target, label } = partsOf(inside);
  if (!embeds || !imageTypeOf(target.split("#", 1).join())) return addLink(state, "wikilink", target, label);
  const width = /^(\d{1,4})(?:x\d+)?$/.exec(label)?.[1];
  addImage(state, "wikilink", target, width ? target : label);
  if (width) state.tokens.at(-1)?.attrSet("width", width);
}

const parser = new MarkdownIt({ linkify: true });
const RULES = {
  wikilink: rule(WIKILINK, addWikilink),
  tag: rule(TAG, (state, [text = "", tag = ""]) => addLink(state, "tag", tag, text)),
  comment: rule(COMMENT, () => undefined),
  htmlBreak: rule(HTML_BREAK, (state) => state.push("hardbreak", "br", 0)),
  htmlImage: rule(HTML_IMAGE, (state, [html = "", src = ""]) => {
    if (parser.validateLink(src)) addImage(state, "src", src, /\salt=["']([^"']*)/i.exec(html)?.[1] ?? "");
  }),
};
for (const [name, inline] of Object.entries(RULES)) parser.inline.ruler.before("link", name, inline);

export interface Heading {
  level: number;
  text: string;
  anchor: string;
}

/** Each heading's token has its anchor as its `id`. */
export function parsePage(body: string): { tokens: Token[]; headings: Heading[] } {
  const tokens = parser.parse(body, {});
  const slugger = new GithubSlugger();
  const headings: Heading[] = [];
  for (const [i, token] of tokens.entries()) {
    if (token.type === "blockquote_open") nameCallout(tokens[i + 2]?.children ?? []);
    if (token.type !== "heading_open") continue;
    const text = (tokens[i + 1]?.children ?? [])
      .map(({ content }) => content)
      .join("")
      .trim();
    const anchor = slugger.slug(text);
    token.attrSet("id", anchor);
    headings.push({ level: Number(token.tag.slice(1)), text, anchor });
  }
  return { tokens, headings };
}

/** `> [!warning] Title` reads as "Warning: Title". */
function nameCallout(tokens: Token[]): void {
  const [first] = tokens;
  if (first?.type !== "text" || !CALLOUT.test(first.content)) return;
  const end = tokens.find(({ type }) => type === "softbreak");
  if (end) end.type = "hardbreak";
  first.content = first.content.replace(
    CALLOUT,
    (_, kind: string) => `${kind.charAt(0).toUpperCase()}${kind.slice(1).toLowerCase()}: `,
  );
}

/** For a heading as a link names it: by its words, or by its anchor. */
export function anchorOf(heading: string): string {
  return slug(heading.trim());
}

/** With each wikilink as the words that it shows, and no comments. */
export function asPlainMarkdown(body: string): string {
  return body.replace(
    CODE_OR_OWN_SYNTAX,
    (_, code?: string, _embeds?: string, inside?: string) => code ?? (inside ? partsOf(inside).label : ""),
  );
}
