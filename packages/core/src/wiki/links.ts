// Which file a link means, by the rules of Obsidian and of GitHub together.
import { posix } from "node:path";
import { unescape } from "node:querystring";
import { sql, type WikiFile, WikiFileKind } from "@jarvis/db";
import type { Token } from "markdown-it";
import { z } from "zod";
import type { Reader } from "../context.ts";
import { among, select } from "../sql.ts";
import { PAGE_ENDING } from "./folder.ts";
import { anchorOf } from "./syntax.ts";

/** `to` is empty for a link within the page. */
export const link = z.object({ to: z.string(), wikilink: z.boolean() });
export type Link = z.output<typeof link>;

type Target = Pick<WikiFile, "path" | "kind" | "modifiedAt">;
export type Resolver = (from: string, link: Link) => Target | null;

const ELSEWHERE = /^(?:[a-z][a-z\d+.-]*:|\/\/)/i;
const FRONT_PAGE = /(?:^|\/)(?:readme|_?index)$/;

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

const namedFile = z.object({
  path: z.string(),
  kind: z.enum(WikiFileKind),
  modifiedAt: z.string(),
  alias: z.string().nullable(),
});

/** Each way in which a link can mean the file. */
function waysTo({ path, alias }: z.output<typeof namedFile>): string[] {
  if (alias !== null) return [`alias ${alias}`];
  return keysOf(path).flatMap((key, i) => [
    `${i === 0 ? "file" : "folder"} ${key}`,
    ...[...key.matchAll(/\//g)].map(({ index }) => `end ${key.slice(index + 1)}`),
  ]);
}

/** Can resolve any link whose `nameIn` is one of `names`. */
export async function resolverFor(r: Reader, names: string[]): Promise<Resolver> {
  const files = await select(
    r,
    namedFile,
    sql`SELECT f.path, f.kind, f.modifiedAt, iif(k.kind = 'alias', k.key, NULL) AS alias
      FROM WikiKey k CROSS JOIN WikiFile f ON f.seq = k.fileSeq
      WHERE k.kind IN ('name', 'alias') AND k.key IN ${among(names)} ORDER BY f.path`,
  );
  const meant = new Map<string, Target[]>();
  for (const file of files)
    for (const way of waysTo(file)) (meant.get(way) ?? meant.set(way, []).get(way))?.push(file);

  return (from, link) => {
    if (link.to === "") return { path: from, kind: "page", modifiedAt: "" };
    const [beside, fromTop] = [besidePage(from, link), keyFrom("", link.to)];
    const isExact = /^(?:\.\.?(?:\/|$)|\/)/.test(link.to);
    const places = isExact ? [beside] : link.wikilink ? [fromTop, beside] : [beside, fromTop];
    const ways = [
      ...["file", "folder"].flatMap((kind) => places.map((place) => `${kind} ${place}`)),
      ...(isExact ? [] : [`end ${fromTop}`, `alias ${posix.basename(beside)}`]),
    ];
    // Under the page's own folder, then nearest the top, then in the same letter case.
    const [folder, name] = [`${posix.dirname(from)}/`, posix.basename(link.to)];
    const costOf = ({ path }: Target): number =>
      (path.startsWith(folder) ? 0 : 1000) + path.split("/").length * 2 + (path.includes(name) ? 0 : 1);
    const candidates = ways.map((way) => meant.get(way)).find(Boolean);
    return candidates?.reduce((best, file) => (costOf(file) < costOf(best) ? file : best)) ?? null;
  };
}
