// The memories in a file's text. It goes by lines, as people type lists, and not by CommonMark, in which a line added
// under a bullet is part of that bullet and would be forgotten with it. A change leaves all other lines as they were.
import { z } from "zod";
import { splitFrontMatter } from "../wiki/front-matter.ts";

export const memory = z.object({
  text: z.string(),
  /** When it was noted, as `2027-03-02 14:05:31` or the day alone. One that is typed into the file needs none. */
  date: z.string().nullable(),
  pinned: z.boolean(),
});
export type Memory = z.output<typeof memory>;

export interface Entry extends Memory {
  /** What it stands under, which may be all that says what it is about. */
  heading: string;
}

/** An entry's lines are from `start` up to `end`. */
interface Block {
  start: number;
  end: number;
  indent: number;
  heading: string;
}

const GUIDE = "<!-- One memory to a bullet, newest first. Add [pinned] to one that must stay as it is. -->\n";

const BULLET = /^\s*(?:(?:[-*+]|\d{1,3}[.)])(?:\s+|$)|[•◦▪·]\s*)/;
const HEADING = /^#{1,6}(?:\s+|$)/;
const RULE = /^\s*([-*_=])(?:\s*\1){2,}\s*$/;
const COMMENT = /^<!--[^]{0,5000}?-->/gm;
const DATE = /^(\d{4}-[01]\d-[0-3]\d(?: \d\d:\d\d(?::\d\d)?)?):\s+/;
const PIN_WORD = "(?:pin|pinned|고정)";
const PIN = new RegExp(String.raw` ?(?:[[(]${PIN_WORD}[\])](?!\()|(?<!\S)#${PIN_WORD}(?!\S)|📌)`, "giu");
const PINNING_HEADING = new RegExp(`^(?:${PIN_WORD}:?$|📌)`, "iu");

export function entriesOf(source: string): Entry[] {
  const lines = visibleLines(source);
  return blocksOf(lines)
    .map((block) => toEntry(lines, block))
    .filter(({ text }) => text);
}

/** `change` returns what takes an entry's place: null for nothing, or the entry itself to leave it. */
export function changeEntries(source: string, change: (entry: Entry) => Memory | null): string {
  const visible = visibleLines(source);
  const pieces = source.split("\n").map((line) => [line]);
  const unpinned: Memory[] = [];
  for (const block of blocksOf(visible)) {
    const entry = toEntry(visible, block);
    const next = entry.text ? change(entry) : entry;
    if (next === entry) continue;
    pieces.fill([], block.start, block.end);
    if (next && !next.pinned && PINNING_HEADING.test(block.heading)) unpinned.push(next);
    else if (next) pieces[block.start] = [lineOf(next, block.indent)];
  }
  return addEntries(pieces.flat().join("\n"), unpinned);
}

/** At the top, where no heading of the owner's applies to them. */
export function addEntries(source: string, memories: Memory[]): string {
  if (memories.length === 0) return source;
  const text = source.trim() ? source : `${GUIDE}\n`;
  const [lines, visible] = [text.split("\n"), visibleLines(text)];
  const first = visible.findIndex((line) => line.trim());
  if (first < 0) return `${text.trimEnd()}\n\n${memories.map((one) => `${lineOf(one, 0)}\n`).join("")}`;
  const below = visible[first] ?? "";
  const added = memories.map((one) => lineOf(one, indentOf(below)));
  return lines.toSpliced(first, 0, ...added, ...(BULLET.test(below) ? [] : [""])).join("\n");
}

/** Text that code puts in a file must not pin itself. */
export function withoutPins(text: string): string {
  return text.replace(PIN, "").trim();
}

/** What it says, with the heading that it stands under. */
export function wholeText({ heading, text }: Entry): string {
  return heading ? `${heading}: ${text}` : text;
}

/** The same for as long as nobody changes it. */
export function keyOf({ heading, text, date, pinned }: Entry): string {
  return JSON.stringify([heading, text, date, pinned]);
}

function lineOf({ text, date, pinned }: Memory, indent: number): string {
  const margin = " ".repeat(indent);
  const body = text.replace(/\n(?=.)/g, `\n${margin}  `);
  return `${margin}- ${pinned ? "[pinned] " : ""}${date ? `${date}: ` : ""}${body}`;
}

/** The file's lines, with front matter and comments blanked. */
function visibleLines(source: string): string[] {
  const blank = (text: string): string => text.replace(/[^\n]/g, "");
  const { fields, body } = splitFrontMatter(source);
  const rest = Object.keys(fields).length > 0 && source.endsWith(body) ? body : source;
  return (blank(source.slice(0, source.length - rest.length)) + rest.replace(COMMENT, blank)).split("\n");
}

function indentOf(line: string): number {
  return line.length - line.trimStart().length;
}

function blocksOf(lines: string[]): Block[] {
  const blocks: Block[] = [];
  let heading = "";
  let open: Block | undefined;
  for (const [i, line] of lines.entries()) {
    if (!line.trim()) continue;
    if (open && (indentOf(line) > open.indent || isWrapped(lines[i - 1] ?? "", line))) open.end = i + 1;
    else if (HEADING.test(line)) [heading, open] = [line.replace(HEADING, "").trim(), undefined];
    else if (RULE.test(line)) open = undefined;
    else blocks.push((open = { start: i, end: i + 1, indent: indentOf(line), heading }));
  }
  return blocks;
}

/** A paragraph's sentence that an editor has broken. */
function isWrapped(above: string, line: string): boolean {
  return !BULLET.test(above) && /[\p{L}\d,]$/u.test(above) && /^\p{Ll}/u.test(line);
}

function toEntry(lines: string[], { start, end, indent, heading }: Block): Entry {
  const typed = lines
    .slice(start, end)
    .map((line, i) => (i === 0 ? line.replace(BULLET, "") : line.slice(Math.min(indentOf(line), indent + 2))))
    .join("\n")
    .trim();
  const text = withoutPins(typed);
  const pins = PINNING_HEADING.test(heading);
  return {
    text: text.replace(DATE, ""),
    date: DATE.exec(text)?.[1] ?? null,
    pinned: pins || text !== typed,
    heading: pins ? "" : heading,
  };
}
