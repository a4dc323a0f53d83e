import { stemmer } from "stemmer";
import { eng } from "stopword";

/** Words that posts on any subject have. */
const EVERYDAY =
  "not will let need want use new yes next per add move change start stop switch try keep build buy set run raise cut drop increase reduce improve fix update launch choose decide think good better best first last two one day week month year time now today customer user company business cost option proposal idea work thing more less why when";
const TOO_COMMON = new Set([...eng, ...EVERYDAY.split(" ")].map(stemmer));
const UNSPACED = /^[\p{Script=Hangul}\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}]/u;
const WORDS =
  /\p{Script=Hangul}+|[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}ー]+|[\p{Script=Latin}\p{Script=Cyrillic}\p{Script=Greek}\d]{3,40}/gu;
/** The same in Korean: verb endings and everyday nouns. */
const ENDINGS =
  /^(?:[합입습됩]니|니다|[할될을]까|까요|세요|해야|으로|에서|하는|한다|있다|우리|추가|변경|도입|개선|고객|비용|검토)$/;

/** The distinct words by which two texts are matched: stems, or pairs of characters where words take endings. */
export function termsOf(text: string, limit: number): string[] {
  const folded = text
    .toLowerCase()
    .normalize("NFD")
    .replace(/[\u0300-\u036f]/g, "")
    .normalize();
  const terms = (folded.match(WORDS) ?? []).flatMap((word) => {
    if (!UNSPACED.test(word))
      return TOO_COMMON.has(stemmer(word)) || /^\d+$/.test(word) ? [] : [stemmer(word)];
    const pairs = Array.from({ length: word.length - 1 }, (_, i) => word.slice(i, i + 2));
    return pairs.filter((pair) => !ENDINGS.test(pair));
  });
  return [...new Set(terms)].slice(0, limit);
}
