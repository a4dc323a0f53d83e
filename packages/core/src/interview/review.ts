// The review queue. A question's place in it is replayed from its answers, so a new grade replaces the old one there too.
import type { InterviewTurn } from "@jarvis/db";
import { type Card, createEmptyCard, fsrs, type Grade, Rating } from "ts-fsrs";
import { z } from "zod";
import { iso } from "../clock.ts";
import type { Reader } from "../context.ts";
import { type Language, language } from "../text/language.ts";
import type { Write } from "../write.ts";
import { category, type Category, level, type Question } from "./bank/question.ts";
import { questionsIn } from "./bank/read.ts";
import { grader, POOR_BELOW } from "./grading/marks.ts";
import { gistOf } from "./view.ts";

/** A question that would next come later than this has been learnt. */
const LEARNT_DAYS = 120;

// In whole days: an answer takes minutes, and one given straight after the key points shows nothing.
const scheduler = fsrs({ enable_short_term: false, enable_fuzz: false });

function ratingOf(score: number): Grade {
  if (score < POOR_BELOW) return Rating.Again;
  if (score < 80) return Rating.Hard;
  return score < 95 ? Rating.Good : Rating.Easy;
}

/** From the first miss on. Null if there has been none, or it has been learnt since. */
export function dueAfter(answers: { score: number; at: string }[]): string | null {
  let card: Card | null = null;
  for (const { score, at } of answers) {
    if (!card && score >= POOR_BELOW) continue;
    const next: Card = scheduler.next(card ?? createEmptyCard(at), at, ratingOf(score)).card;
    card = next.scheduled_days > LEARNT_DAYS ? null : next;
  }
  return card && card.due.toISOString();
}

/** After a grade of this turn has been given, replaced or deleted. */
export async function reschedule(w: Write, { questionId }: InterviewTurn): Promise<void> {
  if (!questionId) return;
  const turns = await w.db.interviewTurn.findMany({ where: { questionId }, orderBy: { answeredAt: "asc" } });
  const graded = turns.flatMap(({ score, gradedBy, answeredAt }) =>
    score !== null && gradedBy && answeredAt ? { score, gradedBy, at: answeredAt } : [],
  );
  const [dueAt, last] = [dueAfter(graded), graded.at(-1)];
  await w.db.interviewReview.deleteMany({ where: { questionId } });
  if (dueAt && last)
    await w.db.interviewReview.create({
      data: { questionId, dueAt, score: last.score, gradedBy: last.gradedBy },
    });
}

const standing = z.object({
  category,
  dueAt: z.string(),
  isDue: z.boolean(),
  score: z.int(),
  gradedBy: grader,
});
type Queued = z.output<typeof standing> & { question: Question };

/** Soonest first, with each question as the bank has it now. One that has left the bank is left out. */
export async function readQueue(r: Reader, language: Language): Promise<Queued[]> {
  const rows = await r.db.interviewReview.findMany({ orderBy: [{ dueAt: "asc" }, { questionId: "asc" }] });
  const bank = new Map<string, { category: Category; question: Question }>();
  for (const name of rows.length > 0 ? category.options : [])
    for (const question of await questionsIn(r, language, name))
      bank.set(question.id, { category: name, question });
  return rows.flatMap(({ questionId, ...row }) => {
    const found = bank.get(questionId);
    return found ? { ...row, ...found, isDue: row.dueAt <= iso(r.clock.now()) } : [];
  });
}

export const reviewInput = z.object({ language: language.default("en") }).prefault({});
export const reviewQueue = z.array(standing.extend({ questionId: z.string(), level, question: z.string() }));

export async function readReviewQueue(
  r: Reader,
  input: z.output<typeof reviewInput>,
): Promise<z.output<typeof reviewQueue>> {
  return (await readQueue(r, input.language)).map(({ question, ...rest }) => ({
    ...rest,
    ...{ questionId: question.id, level: question.level, question: gistOf(question.question) },
  }));
}
