// What a model proposes for long-term memory, and whether code believes it. A model can reword and join memories, but
// has no way to drop one: whatever no faithful merge accounts for stays where it is.
import { z } from "zod";
import { contentWordsOf } from "../text/keywords.ts";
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

/** The share of a merge's words that must be its sources', and of a source's words that must live on. */
const SHARED = { ofMerge: 0.5, ofSource: 0.3 };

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

  const said = sources.map((source) => substanceOf(wholeText(source)));
  return sources.every((source, i) => {
    const own = said[i] ?? "";
    if (isOutcome(source)) return shareIn(wordsOf(own), wordsOf(text)) > 0;
    const isKept =
      shareIn(figuresOf(own), figuresOf(text)) === 1 &&
      shareIn(wordsOf(own), wordsOf(text)) >= SHARED.ofSource;
    return (
      isKept || said.slice(0, i).some((later) => shareIn(wordsOf(own), wordsOf(later)) >= SHARED.ofSource)
    );
  });
}

function wordsOf(text: string): string[] {
  return contentWordsOf(text.replace(/\p{Nd}+/gu, " ")).map(({ stem }) => stem);
}

function figuresOf(text: string): string[] {
  return (text.match(/\p{Nd}+(?:[.,]\p{Nd}+)*/gu) ?? []).map((figure) => figure.replace(/,(?=\d{3})/g, ""));
}

function shareIn(items: string[], others: string[]): number {
  return items.length === 0 ? 1 : items.filter((item) => others.includes(item)).length / items.length;
}
