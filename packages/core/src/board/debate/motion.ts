// Finds the options that a post lists. With none, the motion is the post's proposal as a whole.
import { clipLine } from "../../text/clip.ts";
import { type Line, outline } from "../../text/outline.ts";
import type { Option } from "./shapes.ts";

const MAX_OPTIONS = 12;

/** "Option A: …", "Choice 2 - …", "옵션 1. …" or "A안: …". */
const NAMED =
  /^(?:(?:option|choice|alternative|옵션|선택지|방안) ?#?([a-l]|\d\d?)|([a-l]|\d\d?)안)(?:$| ?[:.)|–—-] ?| (?=\())(.*)/i;
/** "A) …", "(b) …" or "C: …". */
const LETTERED = /^\(?([a-l])[:.)] +(.*)/i;
/** A line that announces a list of options. */
const ANNOUNCES =
  /\b(?:options?|choices|alternatives|candidates)(?: (?:are|on the table|i see|we have))?[:.]?$|(?:(?:^|[.:!?] )which|\b(?:choose|pick one|one of these))\b.{0,100}[:?]$|(?:선택지|옵션|대안|후보)[은는들]?:?$|(?:어느|어떤|중에서?) .{0,60}[:?]$/i;
/** The same words can head a list of what was turned down, or of settings. */
const NOT_A_CHOICE = /\b(?:rejected|considered|ruled out|config\w*|command[ -]line|cli|stock)\b/i;
const ASKS = /\b(?:which|options?|choose|pick|either|or|vs|versus)\b|어느|어떤|선택|중에/i;

export function findOptions(title: string, content: string): Option[] {
  const lines = outline(content).filter((line) => !line.checkbox);
  const asks = ASKS.test(title) || lines.some((line) => line.text.endsWith("?") && ASKS.test(line.text));
  const found = [
    marked(lines.flatMap(splitRunOn), NAMED),
    announced(lines),
    inOneLine(lines),
    asks ? marked(lines, LETTERED) : [],
    askedByTitle(title, lines),
    versus(title),
  ].find((options) => options.length >= 2 && options.length <= MAX_OPTIONS);
  return (found ?? []).map(({ id, text }) => ({ id, text: clipLine(text, 160) }));
}

function marked(lines: Line[], pattern: RegExp): Option[] {
  const options = new Map<string, string>();
  for (const [i, line] of lines.entries()) {
    // The groups that took no part in the match are undefined, whatever the type says.
    const groups = (pattern.exec(line.text)?.slice(1) ?? []) as (string | undefined)[];
    const id = groups.find(Boolean)?.toUpperCase();
    // Under a bare "Option A" heading, the next line says what it is.
    if (id && !options.has(id)) options.set(id, groups.at(-1) || (lines[i + 1]?.text ?? line.text));
  }
  return [...options].map(([id, text]) => ({ id, text }));
}

/** "Option A: this. Option B: that." in one paragraph. */
function splitRunOn(line: Line): Line[] {
  return line.text
    .split(/(?:\.$|[.;?:] (?=option [a-l\d]{1,2} ?[:)–—-]))/i)
    .filter(Boolean)
    .map((text) => ({ ...line, text }));
}

/** "Options: this, that or the other." */
function inOneLine(lines: Line[]): Option[] {
  const list = lines
    .map(({ text }) => /^(?:options|choices|선택지|옵션): (.{3,300}?)\.?$/i.exec(text)?.[1])
    .find(Boolean);
  return numbered(list?.split(list.includes(";") ? /; (?:or )?/ : /, (?:or )?| or /) ?? []);
}

/** The post's only list, under a title that asks which, or that names the list's items itself. */
function askedByTitle(title: string, lines: Line[]): Option[] {
  const isItem = (line: Line): boolean => line.kind === "item" && line.depth === 1;
  const options = listAt(lines, lines.findIndex(isItem));
  const inTitle = ({ text }: Option): boolean =>
    title.toLowerCase().includes(text.split(/[ :,]/)[0]?.toLowerCase() ?? text);
  const asked = /^(?:which|어느|어떤) /i.test(title) || (/ or /i.test(title) && options.every(inTitle));
  return asked && options.length === lines.filter(isItem).length ? options : [];
}

function announced(lines: Line[]): Option[] {
  for (const [i, line] of lines.entries()) {
    const ending = line.text.slice(-200);
    if (!ANNOUNCES.test(ending) || NOT_A_CHOICE.test(ending)) continue;
    const options = listAt(lines, i + 1);
    if (options.length >= 2) return options;
  }
  return [];
}

/** The list that starts at `start`, without what is nested in its items. */
function listAt(lines: Line[], start: number): Option[] {
  const first = lines[start];
  const isItem = (line: Line): boolean =>
    first?.kind === "item" ? line.kind === "item" : line.kind === "row" || LETTERED.test(line.text);
  const items: Line[] = [];
  for (let i = start, line = first; first && line && line.depth >= first.depth; line = lines[++i]) {
    if (line.depth === first.depth && isItem(line)) items.push(line);
    else if (line.depth === 0) break;
  }
  const lettered = marked(items, LETTERED);
  return lettered.length === items.length ? lettered : numbered(items.map(({ text }) => text));
}

function versus(title: string): Option[] {
  const sides = title
    .replace(/^[^:]*: /, "")
    .replace(/\?$/, "")
    .split(/ (?:vs\.?|versus) /i);
  return numbered(sides);
}

function numbered(texts: string[]): Option[] {
  return texts.map((text, i) => ({ id: String(i + 1), text }));
}
