// What a model proposes for long-term memory, and whether code believes it. One word can turn a memory round, so a
// model may join statements and leave out those that are repeated or corrected, but may not put them in other words.
import { stemmer } from "stemmer";
import { z } from "zod";
import { hasFigure } from "../text/figures.ts";
import { keywordsOf } from "../text/keywords.ts";
import { sentencesOf } from "../text/sentences.ts";
import { newestFirst } from "./choose.ts";
import { type Entry, wholeText } from "./entries.ts";
import { isOutcome, substanceOf, withoutLinks } from "./wording.ts";

export const mergeList = z.object({
  memories: z.array(z.object({ from: z.array(z.number().meta({ type: "integer" })), text: z.string() })),
});

export interface Merge {
  /** Newest first. */
  sources: Entry[];
  text: string;
}

/** The only words that a merge may add or leave out. */
const FILLER = new Set("a an the is are and also now per our my owner said 소유자의 말 그리고".split(" "));
const WORD = /(?:[-−](?=\d))?\p{Nd}+(?:[.,]\p{Nd}+)*|[\p{L}\p{M}]+|[\p{S}%]/gu;
/** Korean joins its grammar to a number. */
const FIGURE_AND_ENDING = /\p{Nd}+[가-힣]*/gu;

/** `shown` are the entries that the model was given, newest first. It knows them by numbers from 1, oldest first. */
export function mergesOf({ memories }: z.output<typeof mergeList>, shown: Entry[]): Merge[] {
  return memories.map(({ from, text }) => ({
    sources: newestFirst(shown.filter((_, i) => from.includes(shown.length - i))),
    text,
  }));
}

/** It is its sources' sentences, oldest first, without those that a later one repeats or corrects. */
export function isFaithful({ sources, text }: Merge, shown: Entry[] = []): boolean {
  // It will have its newest source's date, which must not put an old value after its correction.
  const mergedAt = sources.find(({ date }) => date)?.date ?? "";
  const others = shown.filter((other) => !sources.includes(other) && (other.date ?? "") < mergedAt);
  const later: { sentence: string; corrects: boolean }[] = [];
  let rest = wordsOf(text);
  for (const source of sources) {
    const sentences = sentencesOf(withoutLinks(wholeText(source)));
    const since = others.filter(({ date }) => date && source.date && date > source.date);
    const corrections = later.filter(({ corrects }) => corrects);
    for (const [i, sentence] of [...sentences.entries()].reverse()) {
      const words = wordsOf(sentence);
      const isSpare =
        later.some((next) => wordsOf(next.sentence) === words) ||
        // The agent's record has the details of an outcome.
        (isOutcome(source) ? i > 0 : corrections.some((next) => isCorrectedBy(sentence, next.sentence)));
      if (rest.endsWith(words) && !since.some((other) => mayCorrect(wholeText(other), sentence)))
        rest = rest.slice(0, rest.length - words.length);
      else if (!isSpare) return false;
      later.push({ sentence, corrects: source.date !== null && !isOutcome(source) });
    }
  }
  return rest === "" && wordsOf(text) !== "";
}

/** They differ in one figure and nothing else. */
function isCorrectedBy(sentence: string, later: string): boolean {
  const wordsIn = (text: string): string[] => wordsOf(substanceOf(text)).split(" ");
  const [before, after] = [wordsIn(sentence), wordsIn(later)];
  const changed = before.flatMap((word, i) => (word === after[i] ? [] : [word, after[i] ?? ""]));
  return before.length === after.length && changed.length === 2 && changed.every(hasFigure);
}

/** "Make that 300" shares no word with what it corrects. */
function mayCorrect(later: string, sentence: string): boolean {
  return (
    (hasFigure(substanceOf(later)) && hasFigure(substanceOf(sentence))) ||
    matterOf(sentence).some((stem) => matterOf(later).includes(stem))
  );
}

function matterOf(text: string): string[] {
  return keywordsOf(substanceOf(text).replace(FIGURE_AND_ENDING, " ")).map(({ stem }) => stem);
}

/** In their order, each after a space, and without the grammar that joining may change. */
function wordsOf(text: string): string {
  return (text.normalize().toLowerCase().match(WORD) ?? [])
    .filter((word) => !FILLER.has(word))
    .map((word) => ` ${stemmer(word.replace(/,(?=\d{3})|(?<=[가-힣])[은는이가]$/g, ""))}`)
    .join("");
}
