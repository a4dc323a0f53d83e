import type { Grader, Interview, InterviewTurn } from "@jarvis/db";
import { textList } from "../../board/debate/shapes.ts";
import type { Write } from "../../write.ts";
import { announce } from "../load.ts";
import { reschedule } from "../review.ts";
import { type Feedback, feedback, type Mark, scoreOf } from "./marks.ts";
import { absentTerms } from "./terms.ts";

/** Replaces any grade that the turn has. */
export async function storeGrade(
  w: Write,
  interview: Interview,
  turn: InterviewTurn,
  gradedBy: Grader,
  given: Feedback,
): Promise<void> {
  await w.db.interviewTurn.update({
    where: { seq: turn.seq },
    data: { gradedBy, feedback: given, score: scoreOf(given.points), gradeJobKey: null },
  });
  await reschedule(w, turn);
  announce(w, "graded", interview);
}

/** All that can be said with no model. A key point that has no mark is missed. */
export function feedbackOfMarks({ keyPoints, terms, answer }: InterviewTurn, marks: Mark[]): Feedback {
  return feedback.parse({
    points: textList
      .parse(keyPoints)
      .map((text, i) => ({ text, mark: marks[i] ?? "missed", quote: null, objection: null })),
    missingTerms: absentTerms(answer ?? "", textList.parse(terms)),
  });
}
