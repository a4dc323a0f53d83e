// Finds the options that a post lists. With none, the motion is the post's proposal as a whole.
// A list that is wrongly taken for options leaves the board unable to adopt the proposal, so doubt means none.
import { clipLine } from "../../text/clip.ts";
import { type Line, outline } from "../../text/outline.ts";
import type { Option } from "./shapes.ts";

const MAX_OPTIONS = 12;

/** "Option A: …", "Choice 2 - …", "옵션 1. …" or "A안: …". */
const NAMED =
  /^(?:(?:option|choice|alternative|옵션|선택지|방안) ?#?([a-l]|\d\d?)|([a-l]|\d\d?)안)(?:$| ?[:.)|–—-] ?| (?=\())(.*)/i;
/** "A) …", "(b) …" or "C: …". */
const LETTERED = /^\(?([a-l])[:.)] +(.*)/i;

/** Sentences that put a list to the board, as opposed to describing one that customers or a program have. */
const ANNOUNCES = [
  /^(?:(?:the|our|my|possible|two|three|four|five|\d) ){0,2}(?:options|choices|candidates)(?: (?:are|on the table|i see|we have))?[:.]?$/i,
  /^(?:(?:here|these|there) are|i see|(?:i|we) have) (?:(?:the|our|my|some|a few|two|three|four|five|\d) ){0,2}(?:options|choices|alternatives|ways)\b.{0,30}$/i,
  /^(?:(?:we|i) (?:could|can|should) either|(?:pick|choose) one\b.{0,30}|choose between):$/i,
  /^(?:선택지|옵션|후보)[은는들]?:?$/,
];
const ASKS_WHICH = /^(?:so )?which\b.{0,100}[?:]$|^(?:어느|어떤|이 중).{0,60}[?:]$/i;
/** Under a proposal these are the roads not taken. Under a question they are the options. */
const ALTERNATIVES = /^(?:alternatives|대안):?$/i;

export function findOptions(title: string, content: string): Option[] {
  const lines = outline(content).filter((line) => !line.checkbox && line.kind !== "code");
  const asks = title.endsWith("?") || lines.some((line) => ASKS_WHICH.test(lastSentence(line)));
  const found = [
    marked(lines.flatMap(splitRunOn), NAMED),
    announced(lines, asks),
    inOneLine(lines),
    asks ? marked(lines, LETTERED) : [],
    onlyList(title, lines),
    inTitle(title),
  ].find((options) => options.length >= 2 && options.length <= MAX_OPTIONS);
  return (found ?? []).map(({ id, text }) => ({ id, text: clipLine(text, 160) }));
}

function marked(lines: Pick<Line, "text">[], pattern: RegExp): Option[] {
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
function splitRunOn({ text }: Line): Pick<Line, "text">[] {
  const pieces = text.split(/\.$|[.;?:] (?=option [a-l\d]{1,2} ?[:)–—-])/i);
  return pieces.filter(Boolean).map((piece) => ({ text: piece }));
}

function announced(lines: Line[], asks: boolean): Option[] {
  const start = lines.findIndex((line, i) => {
    const sentence = lastSentence(line);
    const announces =
      ANNOUNCES.some((pattern) => pattern.test(sentence)) || (asks && ALTERNATIVES.test(sentence));
    return announces || (ASKS_WHICH.test(sentence) && lines[i + 1]?.kind === "item");
  });
  const announcer = lines[start];
  return announcer ? labelled(itemsAfter(announcer, lines.slice(start + 1))) : [];
}

/** The items of the list, table, subheadings or plain lines that follow the announcer. */
function itemsAfter(announcer: Line, rest: Line[]): string[] {
  const [first] = rest;
  if (!first) return [];
  const until = (ends: (line: Line) => boolean): Line[] => {
    const end = rest.findIndex(ends);
    return end === -1 ? rest : rest.slice(0, end);
  };
  const texts = (lines: Line[]): string[] => lines.map(({ text }) => text);

  if (first.row) {
    const [corner = "", ...columns] = first.row.header;
    const optionsAreColumns = /^(?:|criteri\w+|features?|aspects?|항목|기준)$/i.test(corner);
    return optionsAreColumns ? columns : until((line) => !line.row).map((line) => line.row?.cells[0] ?? "");
  }
  if (first.kind === "heading") {
    const level = first.number ?? 0;
    if (announcer.kind !== "heading" || level <= (announcer.number ?? 0)) return [];
    const section = until((line) => line.kind === "heading" && (line.number ?? 0) < level);
    return texts(section.filter((line) => line.kind === "heading" && line.number === level));
  }
  if (first.kind === "text") {
    const plain = until((line) => line.block !== first.block || line.text.endsWith("?"));
    return announcer.kind === "heading" && !LETTERED.test(first.text) ? [] : texts(plain);
  }
  const peers = (lines: Line[]): Line[] =>
    lines.filter((line) => line.kind === "item" && line.depth === first.depth);
  if (first.number === undefined) {
    return texts(
      peers(
        until(
          (line) => line.depth < first.depth || (line.depth === first.depth && line.number !== undefined),
        ),
      ),
    );
  }
  // A numbered list goes on across whatever was typed under its items, until its numbers start again.
  const numberedItems = peers(until((line) => line.kind === "heading")).filter(
    (line) => line.number !== undefined,
  );
  const restart = numberedItems.findIndex(
    (line, i) => line.number === 1 && (numberedItems[i - 1]?.number ?? 0) > 1,
  );
  return texts(restart === -1 ? numberedItems : numberedItems.slice(0, restart));
}

/** "Options: this, that or the other." */
function inOneLine(lines: Line[]): Option[] {
  const list = lines
    .map(({ text }) => /^(?:options|choices|선택지|옵션): (.{3,300}?)\.?$/i.exec(text)?.[1])
    .find(Boolean);
  if (!list) return [];
  if (LETTERED.test(list)) return labelled(list.split(/[,;]? (?:or )?(?=\(?[b-l]\) )/i));
  return labelled(
    list.split(list.includes(";") ? /; (?:or )?/ : /,? or |, (?!(?:which|because|but|so|as|since) )/),
  );
}

/** The post's only list, where the title or the line after it asks which, and nothing says that it is something else. */
function onlyList(title: string, lines: Line[]): Option[] {
  const isItem = (line: Line): boolean => line.kind === "item" && line.depth === 1;
  const start = lines.findIndex(isItem);
  const before = lines[start - 1];
  const after = lines.slice(start).find((line) => line.depth === 0);
  const items = lines.filter(isItem);
  const inOneRun = !after || items.every((item) => item.block <= after.block);
  const labelledAsOther = before !== undefined && (before.kind === "heading" || before.text.endsWith(":"));
  const asked =
    (ASKS_WHICH.test(title) && !labelledAsOther) ||
    (after && /^(?:so )?which (?:one|of these)\b/i.test(after.text));
  return start !== -1 && inOneRun && asked ? labelled(items.map(({ text }) => text)) : [];
}

/** "SQLite vs Postgres", or "Should we use Stripe or Paddle?". */
function inTitle(title: string): Option[] {
  const isQuestion = title.endsWith("?");
  const body = isQuestion ? title.replace(/^[^:]*: /, "").slice(0, -1) : title;
  const opening =
    /^should (?:we|i) (?:(?:use|choose|pick|buy|go with|(?:move|switch) to) )?/i.exec(body)?.[0] ?? "";
  const separator = isQuestion
    ? / (?:vs\.?|versus) |,? or (?!(?:not|no|more|less|fewer|so)\b)/i
    : / (?:vs\.?|versus) /i;
  const sides = body.slice(opening.length).split(separator);
  const short = sides.every((side) => !side.includes(":") && side.split(" ").length <= (opening ? 8 : 2));
  return short ? labelled(sides) : [];
}

function lastSentence({ text }: Line): string {
  return (
    text
      .slice(-200)
      .split(/(?<=[.!?]) /)
      .at(-1) ?? ""
  );
}

/** With the post's own letters if every item has one, and otherwise numbered. */
function labelled(texts: string[]): Option[] {
  const lettered = marked(
    texts.map((text) => ({ text })),
    LETTERED,
  );
  return lettered.length === texts.length ? lettered : texts.map((text, i) => ({ id: String(i + 1), text }));
}
