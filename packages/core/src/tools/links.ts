// Links to the app's pages: given to a model with what it reads, and checked in what it writes.
import { unescape } from "node:querystring";
import { z } from "zod";
import { inPath, pathOf } from "../events/subject.ts";
import { clipLine } from "../text/clip.ts";
import { escapeMarkdown, linksIn } from "../text/outline.ts";
import { pagePath } from "../wiki/page-file.ts";
import type { Finding } from "./tool.ts";

export type Link = NonNullable<Finding["link"]>;

export const linkTo = {
  post: ({ id, title }: { id: string; title: string }): Link => ({ title, href: pathOf(`post:${id}`) }),
  task: ({ id, title }: { id: string; title: string }): Link => ({ title, href: pathOf(`task:${id}`) }),
  job: ({ id, name }: { id: string; name: string }, runId?: number | null): Link => ({
    title: name,
    href: pathOf(`cron:${id}`) + (runId ? `?run=${runId}` : ""),
  }),
  page: ({ path, title, anchor }: { path: string; title: string; anchor?: string }): Link => ({
    title,
    href: `/wiki/${path.split("/").map(inPath).join("/")}${anchor ? `#${inPath(anchor)}` : ""}`,
  }),
};

/** Until nothing changes, since stored arguments are read again and must stay what the owner was shown. */
function pathIn(href: string): string {
  const path = unescape(href.replace(/^\/wiki\//, "").replace(/(?<=\.(?:md|markdown|mdx))#.*/i, ""));
  return path === href ? path : pathIn(path);
}

/** A page's path, also as a model copies it from a link, where spaces and Korean are encoded. */
export const linkedPath = z.string().max(2000).overwrite(pathIn).pipe(pagePath);

export function asMarkdown({ title, href }: Link): string {
  return `[${escapeMarkdown(clipLine(title, 200))}](${href})`;
}

export function findingsText(findings: Finding[]): string {
  return findings.map(({ link, text }) => (link ? `${asMarkdown(link)}: ${text}` : text)).join("\n\n");
}

/** A link or an image, or what else can join a text to an address. */
const LINK = /!?\[((?:\\.|[^[\]\\]){0,500})\]\(\s*<?([^\s()<>]{0,2000})>?\s*\)|\](?=[(:])/g;

/** Only a link to a page of the app that the model was `shown` stays one. Any other address is put in plain view. */
export function checkLinks(answer: string, shown: string): string {
  const isPage = (href: string): boolean => /^\/(?![/\\])/.test(href);
  const isKnown = (href: string): boolean => isPage(href) && shown.includes(`](${href})`);
  const isSound = (text: string): boolean =>
    linksIn(text).every(({ href, image }) => !image && isKnown(href));
  // Left as it is, since the pattern would also change what only looks like a link, in code.
  if (isSound(answer)) return answer;
  const mended = answer.replace(LINK, (_match, text?: string, href: string = "") => {
    if (text === undefined) return "]\\";
    if (isKnown(href)) return `[${text}](${href})`;
    return isPage(href) || text === href ? text : `${text} (${href})`;
  });
  return isSound(mended) ? mended : escapeMarkdown(answer);
}
