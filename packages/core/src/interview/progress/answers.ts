import type { Grader, InterviewTurn } from "@jarvis/db";
import type { Reader } from "../../context.ts";
import { type Feedback, feedback, meanOf } from "../grading/marks.ts";

/** Older answers say little about how the owner does now. */
const RECENT = 400;

export interface Graded
  extends
    Pick<
      InterviewTurn,
      "interviewId" | "number" | "kind" | "category" | "question" | "questionId" | "seconds"
    >,
    Feedback {
  answer: string;
  at: string;
  score: number;
  timerSec: number | null;
}

/** One grader's latest, oldest first. */
export async function readGraded(r: Reader, gradedBy: Grader): Promise<Graded[]> {
  const turns = await r.db.interviewTurn.findMany({
    where: { gradedBy },
    include: { interview: { select: { timerSec: true } } },
    orderBy: [{ answeredAt: "desc" }, { seq: "desc" }],
    take: RECENT,
  });
  return turns.reverse().map((turn) => ({
    ...{ ...turn, ...turn.interview, ...feedback.parse(turn.feedback) },
    ...{ answer: turn.answer ?? "", at: turn.answeredAt ?? "", score: turn.score ?? 0 },
  }));
}

export function meanScore(answers: Graded[]): number {
  return meanOf(answers.map(({ score }) => score)) ?? 0;
}

/** In the order of each group's first item. */
export function groupsOf<T>(items: T[], keyOf: (item: T) => string): [T, ...T[]][] {
  const groups = new Map<string, [T, ...T[]]>();
  for (const item of items) {
    const group = groups.get(keyOf(item));
    if (group) group.push(item);
    else groups.set(keyOf(item), [item]);
  }
  return [...groups.values()];
}
