// What a text has copied from a document.
import type { Range } from "../../text/ranges.ts";
import { wordsOf } from "../../text/tokens.ts";

/** About five English words, or eight Korean syllables. Anything shorter is a turn of phrase. */
const PASSAGE_BYTES = 24;

/** Letter case, spacing and punctuation may differ. */
export function passageFinder(documents: string[]): (text: string) => Range[] {
  const known = new Set(documents.flatMap(passagesOf).map(({ letters }) => letters));
  return (text) => (known.size > 0 ? passagesOf(text).filter(({ letters }) => known.has(letters)) : []);
}

/** From each word, the shortest run of words that is long enough. */
function passagesOf(text: string): (Range & { letters: string })[] {
  const words = wordsOf(text);
  return words.flatMap(({ start }, i) => {
    let letters = "";
    for (const word of words.slice(i, i + PASSAGE_BYTES)) {
      letters += word.unspaced ? text.slice(word.start, word.end) : word.text;
      if (Buffer.byteLength(letters) >= PASSAGE_BYTES) return { start, end: word.end, letters };
    }
    return [];
  });
}
