import { stemmer } from "stemmer";
import { eng, jpn, kor, tha, zho } from "stopword";
import { nounOf, withoutParticle } from "./korean.ts";
import { dictionaryWords, fold, UNSPACED } from "./tokens.ts";

/** Words that posts on any subject have. */
const EVERYDAY = [
  "not will let need want use new yes next per add move change start stop switch try keep build buy set run raise cut drop increase reduce improve fix update launch choose decide think good better best first last two one day week month year time now today customer user company business cost option proposal idea work thing more less why when don doesn isn its offer give put remove replace create send begin end consider again",
  "우리 추가 변경 도입 개선 고객 비용 검토 결정 시작 중단 진행 사용 필요 문제 방법 제안 회사 이번 다음 지금 자주 계속 정말",
  "追加 変更 導入 改善 顧客 検討 決定 開始 必要 問題 方法 提案 会社",
  "我们 应该 是否 需要 可以 增加 改变 开始 停止 客户 决定 问题 方法 建议 公司 要不要",
].flatMap((list) => list.split(" "));
const ASKING =
  "not will why when whom whose does don doesn isn its so no us tell please 무엇 뭐야 얼마 누가 누구 어디 어디서 알려줘 우리";
const GRAMMAR = new Set([...eng, ...kor, ...jpn, ...zho, ...tha, ...ASKING.split(" ")].map(stemOf));
const TOO_COMMON = new Set([...GRAMMAR, ...EVERYDAY.map(stemOf)]);

/** Hangul, another script without spaces, or a word of any other, with the ending of C++, C# or Node.js. */
const PIECES = new RegExp(
  String.raw`([가-힣]+)|([${UNSPACED}--[가-힣]]+)|[[\p{L}\p{N}\p{M}]--${UNSPACED}]+(?:\+\+|#(?!\w)|\.js\b)?`,
  "gv",
);

export interface Keyword {
  /** As it first appears, in lower case and without Korean grammar. */
  word: string;
  /** What its other forms share with it. */
  stem: string;
  uses: number;
}

/** The distinct words that say what a text is about, in the order in which they first appear. */
export function keywordsOf(text: string): Keyword[] {
  const isTelling = (word: string): boolean =>
    (word.length >= 3 || word.endsWith("#")) && /\p{L}/u.test(word);
  return collect(candidatesIn(text, isTelling), TOO_COMMON);
}

/** The same with everyday words, short words and numbers, on which a question can turn: "When does HR start?" */
export function contentWordsOf(text: string): Keyword[] {
  return collect(
    candidatesIn(text, ({ length }) => length >= 2),
    GRAMMAR,
  );
}

function collect(words: string[], leftOut: Set<string>): Keyword[] {
  const keywords = new Map<string, Keyword>();
  for (const word of words) {
    const stem = stemOf(word);
    if (leftOut.has(stem)) continue;
    const keyword = keywords.get(stem) ?? { word, stem, uses: 0 };
    keyword.uses++;
    keywords.set(stem, keyword);
  }
  return [...keywords.values()];
}

function candidatesIn(text: string, counts: (spacedWord: string) => boolean): string[] {
  return [...text.normalize().toLowerCase().matchAll(PIECES)].flatMap(({ 0: piece, 1: hangul, 2: run }) => {
    if (hangul ?? run)
      return (hangul ? [nounOf(hangul) ?? ""] : dictionaryWords(piece)).filter(({ length }) => length >= 2);
    return counts(piece) ? piece : [];
  });
}

function stemOf(word: string): string {
  // A noun can itself end like a particle, and must have one stem with and without a real one.
  return /^[가-힣]/.test(word) ? withoutParticle(word) : stemmer(fold(word));
}
