import { stemmer } from "stemmer";
import { eng } from "stopword";

const TOO_COMMON = new Set([
  ...eng,
  "not",
  "will",
  "let",
  "need",
  "want",
  "use",
  "new",
  "yes",
  "next",
  "per",
]);
const UNSPACED = /^[\p{Script=Hangul}\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}]/u;
const WORDS =
  /\p{Script=Hangul}+|[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}ー]+|[\p{Script=Latin}\p{Script=Cyrillic}\p{Script=Greek}\d]{3,40}/gu;
/** Korean verb endings and the like, which every sentence has. */
const ENDINGS = /^(?:[합입습됩]니|니다|[할될을]까|까요|세요|해야|으로|에서|하는|한다|있다|우리)$/;

/** The distinct words by which two texts are matched: stems, or pairs of characters where words take endings. */
export function termsOf(text: string, limit: number): string[] {
  const folded = text
    .toLowerCase()
    .normalize("NFD")
    .replace(/[\u0300-\u036f]/g, "")
    .normalize();
  const terms = (folded.match(WORDS) ?? []).flatMap((word) => {
    if (!UNSPACED.test(word)) return TOO_COMMON.has(word) || /^\d+$/.test(word) ? [] : [stemmer(word)];
    const pairs = Array.from({ length: word.length - 1 }, (_, i) => word.slice(i, i + 2));
    return pairs.filter((pair) => !ENDINGS.test(pair));
  });
  return [...new Set(terms)].slice(0, limit);
}
