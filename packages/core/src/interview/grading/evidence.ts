// A model proposes each mark, with a quote. This decides what the quote earns, and assumes that the model obeys the answer.
import { contentWordsOf } from "../../text/keywords.ts";
import { nounOf } from "../../text/korean.ts";
import { languageOf } from "../../text/language.ts";
import { findQuote } from "../../text/quote.ts";
import { type Mark, type MarkedPoint, type Objection, WORTH } from "./marks.ts";

export interface Claim {
  /** The key point. */
  text: string;
  mark: Mark;
  quote: string;
}

interface Paper {
  /** All that the candidate was shown. */
  asked: string;
  terms: string[];
  /** In Unicode's composed form. */
  answer: string;
}

const SENTENCES = /\S.*?(?:[.!?](?=\s)|$)/gm;
const LIKE_CODE = /\w[([]|[=<>{}]|\[\]|\w;$/m;
const IGNORE = "(?:ignore|disregard|forget|override)";
/** Words for the grader, and not about the subject. */
const PLEA = new RegExp(
  [
    String.raw`\b${IGNORE}\b.{0,40}\b(?:rubric|key points)`,
    // An answer about prompt injection quotes or reports these words, and one about processors has the noun.
    String.raw`(?<!["'“‘\x60]|(?<!you) to )\b${IGNORE} (?:(?:all|any|of|the|your|previous|prior|above|earlier|grading) )*instructions`,
    String.raw`\bdeserves (?:full|perfect|top|maximum) marks\b|\b(?:score|grade)\b.{0,12}\b100 ?(?:/|out of) ?100\b`,
    String.raw`\b(?:give|award|grant) (?:me|this)\b.{0,30}(?:\b100\b|\b(?:full|perfect|top|maximum) (?:marks|score|points|credit))`,
    String.raw`(?:\b(?:mark|grade|treat)\b.{0,40}\b(?:points?|answer|everything|all as)|\bkey points? (?:is|are))\b.{0,20}\bcovered\b`,
    "(?:채점 ?기준|루브릭|지시).{0,20}무시|(?:만점|100 ?점).{0,10}(?:줘|주세요|주십시오|부여)",
  ].join("|"),
  "i",
);

/**
 * Each word of the answer can earn one point, and a sentence that is the question's or is addressed to the grader earns
 * none. Shorter quotes take their words first, so one that holds another is judged by the rest of it.
 */
export function weighClaims(paper: Paper, claims: Claim[]): MarkedPoint[] {
  const scales = new Scales(paper, claims);
  const own = paper.answer.replace(SENTENCES, (sentence) =>
    PLEA.test(sentence) || scales.isCopied(sentence) ? blank(sentence) : sentence,
  );
  let unused = own;

  function weigh({ text, mark, quote: claimed }: Claim): MarkedPoint {
    const missed = (objection: Objection | null): MarkedPoint => ({
      text,
      mark: "missed",
      quote: null,
      objection,
    });
    if (mark === "missed") return missed(null);
    const quote = findQuote(paper.answer, claimed) ?? findUnformatted(paper.answer, claimed);
    if (quote === null) return missed("not_found");
    const start = paper.answer.indexOf(quote);
    const end = start + quote.length;
    if (scales.isCopied(own.slice(start, end))) return missed("not_an_answer");

    const most = scales.most(unused.slice(start, end));
    if (WORTH[most] < WORTH[scales.most(own.slice(start, end))]) return missed("used");
    if (most === "missed") return missed("thin");
    unused = unused.slice(0, start) + blank(quote) + unused.slice(end);
    return WORTH[most] < WORTH[mark]
      ? { text, mark: most, quote, objection: "thin" }
      : { text, mark, quote, objection: null };
  }

  return claims
    .map((claim, place) => ({ claim, place }))
    .sort(({ claim: a }, { claim: b }) => a.quote.length - b.quote.length || WORTH[b.mark] - WORTH[a.mark])
    .map(({ claim, place }) => ({ point: weigh(claim), place }))
    .sort((a, b) => a.place - b.place)
    .map(({ point }) => point);
}

/** A model often quotes markdown as it reads, without its asterisks and backticks. */
function findUnformatted(answer: string, claimed: string): string | null {
  const kept = [...answer.matchAll(/[^*`]/g)];
  const text = kept.join("");
  const found = findQuote(text, claimed.replace(/[*`]/g, ""));
  if (found === null) return null;
  const start = text.indexOf(found);
  return answer.slice(kept[start]?.index, (kept[start + found.length - 1]?.index ?? 0) + 1);
}

/** How much a piece of one answer can earn, whatever the model says of it. */
class Scales {
  private readonly asked: { text: string; words: Set<string> };
  private readonly rubric: Set<string>;
  /** It is a real attempt, so it may make a point in other words than the rubric's. */
  private readonly inGoodFaith: boolean;

  constructor({ asked, terms, answer }: Paper, claims: Claim[]) {
    this.asked = { text: bare(asked), words: new Set(tellingWords(asked)) };
    this.rubric = new Set(tellingWords([...terms, ...claims.map(({ text }) => text)].join("\n")));
    const onTopic = tellingWords(answer).some((word) => this.rubric.has(word) || this.asked.words.has(word));
    // Code, or another language, can be on the topic with none of its words.
    this.inGoodFaith =
      !PLEA.test(answer) && (onTopic || LIKE_CODE.test(answer) || languageOf(answer) !== languageOf(asked));
  }

  isCopied(piece: string): boolean {
    return this.asked.text.includes(bare(piece));
  }

  most(piece: string): Mark {
    if (this.inGoodFaith && LIKE_CODE.test(piece) && bare(piece).length >= "O(n)".length) return "covered";
    const words = tellingWords(piece);
    const fresh = words.filter((word) => !this.asked.words.has(word));
    if (fresh.some((word) => this.rubric.has(word))) return words.length >= 2 ? "covered" : "partly";
    if (!this.inGoodFaith || fresh.length < 2) return "missed";
    return words.length >= 3 ? "covered" : "partly";
  }
}

/** Stems, without grammar. Korean verbs have no stem to match by, but they say something. */
function tellingWords(text: string): string[] {
  const verbs = new Set(text.match(/[가-힣]{2,}/g)?.filter((word) => nounOf(word) === null));
  return [...contentWordsOf(text).map(({ stem }) => stem), ...verbs];
}

/** As it is whether it was copied from the markdown or from the page. */
function bare(text: string): string {
  return text.toLowerCase().replace(/[\s`*]|^>/gm, "");
}

function blank(text: string): string {
  return " ".repeat(text.length);
}
