// Finds what is about the same thing as a text. The index proposes candidates, and a plain rule decides.
import { join, raw, sql } from "@jarvis/db";
import type { Reader } from "../context.ts";
import { selectNumbers } from "../sql.ts";
import { type Keyword, keywordsOf } from "../text/keywords.ts";
import { matchOf, phraseOf, type Term } from "./query.ts";
import type { SearchTable } from "./tables.ts";

export interface Subject {
  /** The title and the tags. */
  headline: Keyword[];
  /** Those, and the start of the text. */
  all: Keyword[];
}

const TEXT_READ = 2000;
const WORDS_ASKED = 10;
/** Only this many of the newest entries with each word are looked at, so the work does not grow with the board. */
const FOR_EACH_WORD = 40;
const CANDIDATES = 30;
/** This many shared words make two texts related. Fewer are a coincidence, unless both have one in their headline. */
const RELATED_AT = 3;

export function subjectOf(headline: string, text: string): Subject {
  return { headline: keywordsOf(headline), all: keywordsOf(`${headline}\n${text.slice(0, TEXT_READ)}`) };
}

/** The keys of the entries that share the subject's rarest words. `alsoMatching` is in FTS5's language. */
export async function candidatesFor(
  r: Reader,
  table: Exclude<SearchTable, "CommentText">,
  { headline, all }: Subject,
  alsoMatching?: string,
): Promise<number[]> {
  const inText = all.slice(headline.length).sort((a, b) => b.uses - a.uses || b.word.length - a.word.length);
  const asked = [
    ...headline.slice(0, WORDS_ASKED).flatMap((word) => [`- body : ${formsOf(word)}`, formsOf(word)]),
    ...inText.slice(0, WORDS_ASKED).map(formsOf),
  ];
  if (asked.length === 0) return [];
  const hits = asked.map((words) => {
    const match = alsoMatching ? `(${words}) AND ${alsoMatching}` : words;
    return sql`SELECT rowid, 1 / sqrt(count(*) OVER ()) AS rarity FROM (
      SELECT rowid FROM ${raw(table)}(${match}) ORDER BY rowid DESC LIMIT ${FOR_EACH_WORD})`;
  });
  return selectNumbers(
    r,
    sql`SELECT hit.rowid AS n FROM (${join(hits, " UNION ALL ")}) hit
      GROUP BY 1 ORDER BY sum(rarity) DESC, 1 DESC LIMIT ${CANDIDATES}`,
  );
}

function formsOf(keyword: Keyword): string {
  return matchOf(termOf(keyword));
}

/** A stem is not always how its words begin: "price" has "pricing", and "polici" has "policy". */
export function termOf({ word, stem }: Keyword): Term {
  const start = stem.replace(/[ei]$/, "");
  return /^[a-z]{4,}$/.test(start)
    ? phraseOf(start, true)
    : [word, stem, `${stem}s`].flatMap((form) => phraseOf(form));
}

/** Those of the candidates that are related to the subject, the closest first. Ties keep their order. */
export function relatedTo<T>(subject: Subject, candidates: T[], read: (candidate: T) => Subject): T[] {
  const shared = (a: Keyword[], b: Keyword[]): number => {
    const stems = new Set(a.map(({ stem }) => stem));
    return b.filter(({ stem }) => stems.has(stem)).length;
  };
  return candidates
    .map((candidate) => {
      const other = read(candidate);
      const closeness =
        (RELATED_AT - 1) * shared(subject.headline, other.headline) + shared(subject.all, other.all);
      return { candidate, closeness };
    })
    .filter(({ closeness }) => closeness >= RELATED_AT)
    .sort((a, b) => b.closeness - a.closeness)
    .map(({ candidate }) => candidate);
}
