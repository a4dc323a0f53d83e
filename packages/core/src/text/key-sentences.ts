import { clipLine } from "./clip.ts";
import { keywordsOf } from "./keywords.ts";
import { outline } from "./outline.ts";
import { sentencesOf } from "./sentences.ts";

const MAX_SENTENCE = 300;

/** The sentences that use most of a text's recurring words, in their own order. They are quoted, not written. */
export function keySentences(markdown: string, count: number): string[] {
  const sentences = [
    ...new Set(
      outline(markdown, { addresses: false })
        .filter(({ kind }) => kind !== "code" && kind !== "heading")
        .flatMap(({ text }) => sentencesOf(text)),
    ),
  ];
  const uses = new Map(keywordsOf(sentences.join("\n")).map(({ stem, uses }) => [stem, uses]));
  const weigh = (sentence: string): number => {
    const keywords = keywordsOf(sentence);
    return (
      keywords.reduce((sum, { stem }) => sum + (uses.get(stem) ?? 0), 0) / Math.sqrt(keywords.length + 1)
    );
  };
  return sentences
    .map((sentence, place) => ({ sentence, place, weight: weigh(sentence) }))
    .sort((a, b) => b.weight - a.weight)
    .slice(0, count)
    .sort((a, b) => a.place - b.place)
    .map(({ sentence }) => clipLine(sentence, MAX_SENTENCE));
}
