// The words on which a question turns. The rarer one is in the wiki, the more it weighs.
import { sql } from "@jarvis/db";
import type { Reader } from "../context.ts";
import { LIMITS } from "../limits.ts";
import { matchOf, phraseOf, type Term } from "../search/query.ts";
import { termOf } from "../search/similar.ts";
import { selectNumbers } from "../sql.ts";
import { contentWordsOf, keywordsOf } from "../text/keywords.ts";
import { shortNounsOf, splitsOf } from "../text/korean.ts";

/** An everyday word counts this much beside another that is as rare. */
const EVERYDAY_WEIGHT = 0.4;

export interface Word {
  term: Term;
  weight: number;
}

export async function weigh(r: Reader, question: string): Promise<Word[]> {
  const pages = await r.db.wikiFile.count({ where: { kind: "page" } });
  if (pages === 0) return [];
  const look = async (term: Term, share: number = 1): Promise<Word & { known: boolean }> => {
    const [having = 0] = await selectNumbers(r, sql`SELECT count(*) AS n FROM WikiText(${matchOf(term)})`);
    return { term, weight: share * Math.log(1 + pages / Math.max(having, 1)), known: having > 0 };
  };
  /** Korean may be typed with or without the space: 환불정책 is 환불 and 정책. */
  const partsOf = async (compound: string): Promise<Word[] | null> => {
    let best: Word[] | null = null;
    for (const split of splitsOf(compound)) {
      const parts = await Promise.all(split.map((part) => look(phraseOf(part))));
      if (parts.every(({ known }) => known)) return parts;
      if (parts[0]?.known) best = parts;
    }
    return best;
  };

  const telling = new Set(keywordsOf(question).map(({ stem }) => stem));
  const words: Word[] = [];
  for (const keyword of contentWordsOf(question).slice(0, LIMITS.queryWords)) {
    const term = termOf(keyword);
    if (term.length === 0) continue;
    const word = await look(term, telling.has(keyword.stem) ? 1 : EVERYDAY_WEIGHT);
    words.push(...((word.known ? null : await partsOf(keyword.word)) ?? [word]));
  }
  for (const forms of shortNounsOf(question).slice(0, LIMITS.queryWords)) {
    const word = await look(forms.flatMap((form) => phraseOf(form)));
    if (word.known) words.push(word);
  }
  return words;
}
