import { stemmer } from "stemmer";
import { eng } from "stopword";
import { type Token, wordsOf } from "./tokens.ts";

/** Words that posts on any subject have. */
const EVERYDAY =
  "not will let need want use new yes next per add move change start stop switch try keep build buy set run raise cut drop increase reduce improve fix update launch choose decide think good better best first last two one day week month year time now today customer user company business cost option proposal idea work thing more less why when don doesn isn its";
const TOO_COMMON = new Set([...eng, ...EVERYDAY.split(" ")].map(stemmer));
/** The same in Korean: verb endings and everyday nouns. */
const ENDINGS =
  /^(?:[합입습됩]니|니다|[할될을]까|까요|세요|해야|으로|에서|하는|한다|있다|우리|추가|변경|도입|개선|고객|비용|검토)$/;

export interface Keyword {
  /** As it first appears, folded. In a script without spaces, a pair of characters. */
  word: string;
  /** What its other forms share with it. */
  stem: string;
  uses: number;
}

/** The distinct words that say what a text is about, in the order in which they first appear. */
export function keywordsOf(text: string): Keyword[] {
  const keywords = new Map<string, Keyword>();
  for (const token of wordsOf(text.normalize())) {
    const stem = token.unspaced ? token.text : stemmer(token.text);
    if (!isTelling(token, stem)) continue;
    const keyword = keywords.get(stem) ?? { word: token.text, stem, uses: 0 };
    keyword.uses++;
    keywords.set(stem, keyword);
  }
  return [...keywords.values()];
}

function isTelling({ text, unspaced }: Token, stem: string): boolean {
  if (unspaced) return unspaced === "pair" && !ENDINGS.test(text);
  return text.length >= 3 && !/^\d+$/.test(text) && !TOO_COMMON.has(stem);
}
