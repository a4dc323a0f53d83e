// The owner's names, and the words that they have listed.
import { asPattern } from "../../text/pattern.ts";
import { type Range, rangesOf } from "../../text/ranges.ts";

/** A letter of a script that parts its words with spaces. A Korean particle or a Chinese word ends a name. */
const LETTER = /[\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}]/u;
/** From these lengths it is also found inside a longer word. A short name would be: Mark is in "market". */
const INSIDE_FROM = { word: 4, name: 6 };
const LONGEST_WORD = 40;

export function ownWordFinder(names: string[], words: string[]): (text: string) => Range[] {
  const wanted = [
    ...names
      .flatMap(partsOfName)
      .map((name) => ({ pattern: patternOf(name), inside: name.length >= INSIDE_FROM.name })),
    ...words
      .filter(Boolean)
      .map((word) => ({ pattern: patternOf(word), inside: word.length >= INSIDE_FROM.word })),
  ];
  return (text) => {
    const bare = withoutAccents(text);
    return wanted.flatMap(({ pattern, inside }) =>
      rangesOf(bare, pattern).flatMap((found) => {
        const word = widened(bare, found);
        const isWhole = word.start === found.start && /^s?$/i.test(bare.slice(found.end, word.end));
        return inside || isWhole ? word : [];
      }),
    );
  };
}

function widened(text: string, found: Range): Range {
  let { start, end } = found;
  while (found.start - start < LONGEST_WORD && LETTER.test(text.charAt(start - 1))) start--;
  while (end - found.end < LONGEST_WORD && LETTER.test(text.charAt(end))) end++;
  return { start, end };
}

/** As long as the text, so that a place in one is the same place in the other. */
function withoutAccents(text: string): string {
  return text.replace(/[\u00C0-\u024F\u1E00-\u1EFF]/g, (letter) => letter.normalize("NFD").charAt(0));
}

/** It also matches with other separators, or none. */
function patternOf(phrase: string): RegExp {
  const escaped = asPattern(withoutAccents(phrase));
  return new RegExp(
    escaped.replace(/(?<=[\p{L}\p{N}])[\s_'’-]+(?=[\p{L}\p{N}])/gu, String.raw`[\s_.'’-]{0,3}`),
    "giu",
  );
}

function partsOfName(name: string): string[] {
  // A Korean or Chinese name is written as one word, and people use it without its first character.
  const given = /^[\p{sc=Hangul}\p{sc=Han}]{3,4}$/u.test(name) ? [name.slice(-2)] : [];
  const parts = [...name.split(/\s+/), ...name.split(/[^\p{L}\p{M}\p{N}]+/u)].filter(
    ({ length }) => length > 1,
  );
  return [...new Set([name, ...parts, ...given])].filter((part) => part && part.toLowerCase() !== "owner");
}
