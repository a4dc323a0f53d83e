// Which file a link means, by the rules of Obsidian and of GitHub together.
import { posix } from "node:path";
import { unescape } from "node:querystring";
import type { WikiFile } from "@jarvis/db";
import type { Token } from "markdown-it";
import { z } from "zod";
import type { Reader } from "../context.ts";
import { PAGE_ENDING } from "./folder.ts";
import { anchorOf } from "./syntax.ts";

/** `to` is empty for a link within the page. */
export const link = z.object({ to: z.string(), wikilink: z.boolean() });
export type Link = z.output<typeof link>;

export type Target = Pick<WikiFile, "path" | "kind" | "modifiedAt">;
export type Resolver = (from: string, link: Link) => Target | null;

const ELSEWHERE = /^(?:[a-z][a-z\d+.-]*:|\/\/)/i;
const FRONT_PAGE = /(?:^|\/)(?:readme|_?index)$/;
const KEYS_AT_ONCE = 500;

/** Null if the token is no link or image, or leads to another site. */
export function linkIn(token: Token): (Link & { anchor: string }) | null {
  const wikilink = token.attrGet("wikilink");
  const address = wikilink ?? token.attrGet("href") ?? token.attrGet("src");
  if (typeof address !== "string" || (wikilink === null && ELSEWHERE.test(address))) return null;
  const [to = "", ...headings] = address.normalize().split("#");
  const decode = (part: string): string => (wikilink === null ? unescape(part).normalize() : part.trim());
  return {
    to: decode(wikilink === null ? to.replace(/\?.*/, "") : to),
    wikilink: wikilink !== null,
    anchor: anchorOf(decode(headings.at(-1) ?? "")),
  };
}

/** The form in which paths and names are compared. */
export function keyOf(path: string): string {
  return path.normalize().toLowerCase().replace(PAGE_ENDING, "");
}

/** A README or an index also stands for its folder. */
function keysOf(path: string): string[] {
  const key = keyOf(path);
  return FRONT_PAGE.test(key) ? [key, key.replace(FRONT_PAGE, "")] : [key];
}

export function namesOf(path: string): string[] {
  return keysOf(path).map((key) => posix.basename(key));
}

export function aliasKey(alias: string): string {
  return posix.basename(keyOf(alias));
}

function keyFrom(folder: string, to: string): string {
  return keyOf(posix.join(folder, to).replace(/^\/+|\/+$/g, "")).replace(/^\.$/, "");
}

function besidePage(from: string, { to }: Link): string {
  return keyFrom(to.startsWith("/") ? "" : posix.dirname(from), to);
}

/** The name that a file must have to be what the link means. */
export function nameIn(from: string, link: Link): string {
  return posix.basename(besidePage(from, link));
}

/** Can resolve any link whose `nameIn` is one of `names`. */
export async function resolverFor(r: Reader, names: string[]): Promise<Resolver> {
  const named = new Map<string, (Target & { isAlias: boolean })[]>();
  const wanted = [...new Set(names)];
  for (let i = 0; i < wanted.length; i += KEYS_AT_ONCE) {
    const rows = await r.db.wikiKey.findMany({
      where: { kind: { in: ["name", "alias"] }, key: { in: wanted.slice(i, i + KEYS_AT_ONCE) } },
      select: { kind: true, key: true, file: { select: { path: true, kind: true, modifiedAt: true } } },
    });
    for (const { kind, key, file } of rows)
      named.set(key, [...(named.get(key) ?? []), { ...file, isAlias: kind === "alias" }]);
  }

  return (from, link) => {
    if (link.to === "") return { path: from, kind: "page", modifiedAt: "" };
    const [beside, fromTop] = [besidePage(from, link), keyFrom("", link.to)];
    const isExact = /^(?:\.\.?(?:\/|$)|\/)/.test(link.to);
    const places = isExact ? [beside] : link.wikilink ? [fromTop, beside] : [beside, fromTop];
    const tests: ((file: Target & { isAlias: boolean }) => boolean)[] = [
      ...places.map((place) => (file: Target) => keyOf(file.path) === place),
      ...places.map((place) => (file: Target) => keysOf(file.path)[1] === place),
      (file) => !isExact && keysOf(file.path).some((key) => key.endsWith(`/${fromTop}`)),
      (file) => !isExact && file.isAlias,
    ];
    const candidates = named.get(posix.basename(beside)) ?? [];
    const costOf = ({ path }: Target): number =>
      (path.startsWith(`${posix.dirname(from)}/`) ? 0 : 1000) +
      path.split("/").length * 2 +
      (path.includes(posix.basename(link.to)) ? 0 : 1);
    for (const test of tests) {
      const [best] = candidates
        .filter(test)
        .sort((a, b) => costOf(a) - costOf(b) || (a.path < b.path ? -1 : 1));
      if (best) return best;
    }
    return null;
  };
}
