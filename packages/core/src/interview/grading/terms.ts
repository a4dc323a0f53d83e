import { contentWordsOf } from "../../text/keywords.ts";
import { fold, sameness } from "../../text/tokens.ts";

/** The terms that the answer has in no form, each once. */
export function absentTerms(answer: string, terms: string[]): string[] {
  const said = ` ${sameness(answer)}`;
  // Two words may be written as one, on either side: "HashMap", "allow list".
  const words = answer.match(/[\p{L}\p{N}]+/gu) ?? [];
  const joined = words.map((word, i) => word + (words[i + 1] ?? ""));
  const stems = new Set(stemsOf([answer, ...joined].join(" ")));
  const hasWordsOf = (term: string): boolean => {
    const wanted = stemsOf(term);
    return wanted.length > 0 && wanted.every((stem) => stems.has(stem));
  };
  const isUsed = (term: string): boolean =>
    said.includes(` ${sameness(term)}`) || hasWordsOf(term) || hasWordsOf(fold(term));
  return terms.filter(
    (term, i) =>
      term && !isUsed(term) && terms.findIndex((other) => sameness(other) === sameness(term)) === i,
  );
}

/** The stemmer knows only American endings. */
function stemsOf(text: string): string[] {
  const american = text
    .replace(/(?<=[a-z]{3}[iy])s(?=(?:e[drs]?|ers|ing|ations?|able|ability)\b)/gi, "z")
    .replace(/(?<=[a-z]{3}o)u(?=r(?:s|al|ed|ing)?\b)/gi, "");
  return contentWordsOf(american).map(({ stem }) => stem);
}
