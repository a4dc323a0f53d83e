import { contentWordsOf } from "../../text/keywords.ts";
import { sameness } from "../../text/tokens.ts";

/** The terms that the answer has in no form, each once. */
export function absentTerms(answer: string, terms: string[]): string[] {
  const said = ` ${sameness(answer)}`;
  const stems = new Set(contentWordsOf(answer).map(({ stem }) => stem));
  const isUsed = (term: string): boolean => {
    const words = contentWordsOf(term);
    return (
      said.includes(` ${sameness(term)}`) || (words.length > 0 && words.every(({ stem }) => stems.has(stem)))
    );
  };
  return terms.filter(
    (term, i) =>
      term && !isUsed(term) && terms.findIndex((other) => sameness(other) === sameness(term)) === i,
  );
}
