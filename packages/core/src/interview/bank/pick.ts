import type { Interview } from "@jarvis/db";
import type { Reader } from "../../context.ts";
import { sha256 } from "../../text/digest.ts";
import { keywordsOf } from "../../text/keywords.ts";
import { language } from "../../text/language.ts";
import { type Category, level, type Question } from "./question.ts";
import { questionsIn } from "./read.ts";

/**
 * Of the questions that have been asked least often: the nearest in level, then the closest to the job description and
 * the CV, then any. So none comes twice until its category is used up, and none comes twice in one interview.
 */
export async function pickQuestion(
  r: Reader,
  interview: Interview,
  category: Category,
  askedHere: string[],
): Promise<Question | undefined> {
  const all = await questionsIn(r, language.parse(interview.language), category);
  const candidates = all.filter(({ id }) => !askedHere.includes(id));
  const counts = await r.db.interviewTurn.groupBy({
    by: ["questionId"],
    // A review repeats questions on purpose.
    where: { questionId: { in: candidates.map(({ id }) => id) }, interview: { category } },
    _count: true,
  });
  const times = new Map(counts.map(({ questionId, _count }) => [questionId, _count]));
  const wanted = new Set(keywordsOf(`${interview.jobDescription}\n${interview.cv}`).map(({ stem }) => stem));
  const ranked = candidates.map((question) => ({
    question,
    times: times.get(question.id) ?? 0,
    distance: Math.abs(level.options.indexOf(question.level) - level.options.indexOf(interview.difficulty)),
    closeness: wanted.size > 0 ? closenessOf(question, wanted) : 0,
    lot: sha256(interview.id + question.id),
  }));
  return ranked.sort(
    (a, b) =>
      a.times - b.times || a.distance - b.distance || b.closeness - a.closeness || (a.lot < b.lot ? -1 : 1),
  )[0]?.question;
}

/** A word among its terms counts twice, since those name its subject. */
function closenessOf({ question, terms }: Question, wanted: Set<string>): number {
  const named = keywordsOf(terms.join("\n"));
  return [...keywordsOf(question), ...named, ...named].filter(({ stem }) => wanted.has(stem)).length;
}
