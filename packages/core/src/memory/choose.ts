// Which memories a prompt gets, when it has no room for all.
import { clipBytes, clipLine } from "../text/clip.ts";
import { hasFigure } from "../text/figures.ts";
import { keywordsOf } from "../text/keywords.ts";
import { sentencesOf } from "../text/sentences.ts";
import { type Entry, wholeText } from "./entries.ts";
import { isOutcome, substanceOf, withoutLinks } from "./wording.ts";

/** No more than these are weighed, however many a file holds. */
const MOST_WEIGHED = 500;
/** The most of the room that one memory may take from the others. */
const LARGEST_SHARE = 0.6;

/** Of two with one date, the first stays first. One without a date was typed in, and may be the newest. */
export function newestFirst<T extends Pick<Entry, "date">>(entries: T[]): T[] {
  return entries.toSorted((a, b) => (b.date ?? "9").localeCompare(a.date ?? "9"));
}

/** Those that share most words with the subject come first, and among equals those with the owner's figures. */
export function closestFirst(entries: Entry[], subject: string): Entry[] {
  const stems = new Set(keywordsOf(subject).map(({ stem }) => stem));
  const closeness = (entry: Entry): number => {
    const text = withoutLinks(wholeText(entry));
    const shared = keywordsOf(text).filter(({ stem }) => stems.has(stem)).length;
    return shared + (isOutcome(entry) ? -1 : 1.5 * Number(hasFigure(substanceOf(text))));
  };
  return entries
    .map((entry) => ({ entry, closeness: closeness(entry) }))
    .sort((a, b) => b.closeness - a.closeness)
    .map(({ entry }) => entry);
}

/** Whatever fits in `room` bytes, taken in order. */
export function fitting<T>(items: T[], room: number, textOf: (item: T) => string): T[] {
  let left = room;
  return items.filter((item) => {
    const size = Buffer.byteLength(textOf(item));
    if (size > left) return false;
    left -= size;
    return true;
  });
}

/** One line to a memory, oldest first, in at most `room` bytes. */
export function chooseLines(entries: Entry[], subject: string, room: number): string[] {
  const all = newestFirst(entries).filter(({ pinned }, i) => pinned || i < MOST_WEIGHED);
  const isRoomy = fitting(all, room, (entry) => lineOf(entry, Infinity)).length === all.length;
  const line = (entry: Entry): string => lineOf(entry, isRoomy ? Infinity : room * LARGEST_SHARE);
  const chosen = new Set(isRoomy ? all : fitting(byWorth(all, subject), room, line));
  const inOrder = all.filter((entry) => chosen.has(entry)).reverse();
  return [...inOrder.filter(({ date }) => !date), ...inOrder.filter(({ date }) => date)].map(line);
}

/**
 * The last thing that the owner said, then what is pinned, then by turns the closest and the newest: a budget bears on
 * posts that never name it, and a correction need share no word with what it corrects.
 */
function byWorth(newest: Entry[], subject: string): Entry[] {
  const told = newest.filter((entry) => !isOutcome(entry));
  const closest = closestFirst(newest, subject);
  const last = told.find(({ date }) => date);
  const byTurns = closest.flatMap((entry, i) => [entry, ...told.slice(i + 1, i + 2)]);
  return [...new Set([...(last ? [last] : []), ...closest.filter(({ pinned }) => pinned), ...byTurns])];
}

function lineOf(entry: Entry, most: number): string {
  const start = `- ${entry.date ? `${entry.date.slice(0, 10)}: ` : ""}`;
  const text = clipLine(withoutLinks(wholeText(entry)), Infinity);
  return `${start}${Buffer.byteLength(text) <= most ? text : abridged(substanceOf(text), most)}\n`;
}

/** Of a long one, the sentences with figures are kept first. */
function abridged(text: string, most: number): string {
  const sentences = [...new Set(sentencesOf(text))];
  const kept = fitting(
    [...new Set([...sentences.filter(hasFigure), ...sentences])],
    most,
    (one) => `${one} `,
  );
  return sentences.filter((sentence) => kept.includes(sentence)).join(" ") || clipBytes(text, most);
}
