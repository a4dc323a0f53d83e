// What a model proposes for long-term memory, and whether code believes it. A model can reword and join memories, but
// has no way to drop one: whatever no faithful merge accounts for stays where it is.
import { z } from "zod";
import { contentWordsOf, keywordsOf } from "../text/keywords.ts";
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

/** The share of a merge's words that its sources must have, and of a sentence's that the merge or a correction must. */
const SHARED = { ofMerge: 0.5, ofSource: 0.3, ofCorrected: 0.5 };
/** Korean joins its grammar to a number. */
const FIGURE_AND_ENDING = /\p{Nd}+[가-힣]*/gu;

/** `shown` are the entries that the model was given, newest first. It knows them by numbers from 1, oldest first. */
export function mergesOf({ memories }: z.output<typeof mergeList>, shown: Entry[]): Merge[] {
  return memories.map(({ from, text }) => ({
    sources: newestFirst(shown.filter((_, i) => from.includes(shown.length - i))),
    text,
  }));
}

/** It invents no figure, keeps to its sources' words, and says what each of them said unless a later one corrects it. */
export function isFaithful({ sources, text }: Merge): boolean {
  const all = sources.map((source) => `${source.date ?? ""} ${withoutLinks(wholeText(source))}`).join("\n");
  if (shareIn(figuresOf(text), figuresOf(all)) < 1) return false;
  if (wordsOf(text).length === 0 || shareIn(wordsOf(text), wordsOf(all)) < SHARED.ofMerge) return false;

  return sources.every((source, i) => {
    const said = substanceOf(wholeText(source));
    // The agent's record has an outcome's figures.
    if (isOutcome(source)) return shareIn(wordsOf(said), wordsOf(text)) > 0;
    const later = sources.slice(0, i).filter((other) => other.date && !isOutcome(other));
    return sentencesOf(said).every(
      (sentence) =>
        isKept(sentence, text) ||
        later.some((other) => isOnTheMatterOf(sentence, substanceOf(wholeText(other)))),
    );
  });
}

function isKept(sentence: string, text: string): boolean {
  return (
    shareIn(figuresOf(sentence), figuresOf(text)) === 1 &&
    shareIn(wordsOf(sentence), wordsOf(text)) >= SHARED.ofSource
  );
}

/** Most of its telling words are in the other, which can therefore be a correction of it. */
function isOnTheMatterOf(sentence: string, other: string): boolean {
  const stemsOf = (text: string): string[] =>
    keywordsOf(text.replace(FIGURE_AND_ENDING, " ")).map(({ stem }) => stem);
  return stemsOf(sentence).length > 0 && shareIn(stemsOf(sentence), stemsOf(other)) > SHARED.ofCorrected;
}

function wordsOf(text: string): string[] {
  return contentWordsOf(text.replace(FIGURE_AND_ENDING, " ")).map(({ stem }) => stem);
}

function figuresOf(text: string): string[] {
  return (text.match(/\p{Nd}+(?:[.,]\p{Nd}+)*/gu) ?? []).map((figure) => figure.replace(/,(?=\d{3})/g, ""));
}

function shareIn(items: string[], others: string[]): number {
  return items.length === 0 ? 1 : items.filter((item) => others.includes(item)).length / items.length;
}
