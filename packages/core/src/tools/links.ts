// Links to the app's pages: given to a model with what it reads, and checked in what it writes.
import { clipLine } from "../text/clip.ts";
import { CODE, escapeMarkdown } from "../text/outline.ts";
import type { Finding } from "./tool.ts";

export type Link = NonNullable<Finding["link"]>;

/** With the brackets too, which would end a link in markdown. */
function encoded(name: string): string {
  return encodeURIComponent(name).replaceAll("(", "%28").replaceAll(")", "%29");
}

export const linkTo = {
  post: ({ id, title }: { id: string; title: string }): Link => ({ title, href: `/posts/${encoded(id)}` }),
  task: ({ id, title }: { id: string; title: string }): Link => ({
    title,
    href: `/dev-tasks/${encoded(id)}`,
  }),
  job: ({ id, name }: { id: string; name: string }, runId?: number | null): Link => ({
    title: name,
    href: `/crons/${encoded(id)}${runId ? `?run=${runId}` : ""}`,
  }),
  page: ({ path, title, anchor }: { path: string; title: string; anchor?: string }): Link => ({
    title,
    href: `/wiki/${path.split("/").map(encoded).join("/")}${anchor ? `#${encoded(anchor)}` : ""}`,
  }),
};

export function asMarkdown({ title, href }: Link): string {
  return `[${escapeMarkdown(clipLine(title, 200))}](${href})`;
}

export function findingsText(findings: Finding[]): string {
  return findings.map(({ link, text }) => (link ? `${asMarkdown(link)}: ${text}` : text)).join("\n\n");
}

/** Code, which is skipped, a link or an image, or what else can join a text to an address. */
const CODE_OR_LINK = new RegExp(
  String.raw`(${CODE})|!?\[((?:\\.|[^[\]\\]){0,500})\]\(\s*<?([^\s()<>]{0,2000})>?(?:\s+"[^"\n]{0,200}")?\s*\)|\](?=[(:])`,
  "g",
);

/** Only a link to a page of the app that the model was `shown` stays one. Any other address is put in plain view. */
export function checkLinks(answer: string, shown: string): string {
  return answer.replace(CODE_OR_LINK, (match, code?: string, text?: string, href: string = "") => {
    if (code) return match;
    if (text === undefined) return "]\\";
    const isOurs = /^\/(?![/\\])/.test(href);
    if (isOurs && shown.includes(`](${href})`)) return `[${text}](${href})`;
    return isOurs || text === href ? text : `${text} (${href})`;
  });
}
