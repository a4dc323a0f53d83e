// The whole state machine. Every write that could make the next question due ends by calling `advance()`.
import type { Interview, Prisma } from "@jarvis/db";
import { progressOf } from "../jobs/asked.ts";
import { hasModel } from "../models/connections.ts";
import { language } from "../text/language.ts";
import type { Write } from "../write.ts";
import { pickQuestion } from "./bank/pick.ts";
import { category, type Question } from "./bank/question.ts";
import { followUpTo } from "./follow-up.ts";
import { assignJob } from "./jobs.ts";
import { announce, type InterviewRef, loadInterview, type WithTurns } from "./load.ts";
import { readQueue } from "./review.ts";

type NewTurn = Omit<Prisma.InterviewTurnCreateManyInput, "interviewId" | "number">;

/** It waits for a grade that is coming, which decides the follow-up, and never for one that has failed. */
export async function advance(w: Write, ref: InterviewRef): Promise<void> {
  const interview = await loadInterview(w, ref);
  const last = interview.turns.at(-1);
  if (interview.finishedAt || last?.answer === null) return;
  if (last && (await progressOf(w, { jobKey: last.gradeJobKey }))?.state === "pending") return;

  const next = nextFollowUp(interview) ?? (await nextQuestion(w, interview));
  if (!next) return markFinished(w, interview);
  const turn = await w.db.interviewTurn.create({
    data: { ...next, interviewId: interview.id, number: interview.turns.length + 1 },
  });
  if (await hasModel(w)) await assignJob(w, turn, "askJobKey");
}

export async function markFinished(w: Write, interview: Interview): Promise<void> {
  await w.db.interview.update({ where: { id: interview.id }, data: { finishedAt: w.now } });
  announce(w, "finished", interview);
}

/** A review has none. */
function nextFollowUp(interview: WithTurns): NewTurn | null {
  const last = interview.turns.at(-1);
  const followUp = last && interview.category ? followUpTo(last, language.parse(interview.language)) : null;
  return last && followUp ? { ...followUp, category: last.category, level: last.level, terms: [] } : null;
}

async function nextQuestion(w: Write, interview: WithTurns): Promise<NewTurn | undefined> {
  const asked = interview.turns.flatMap(({ questionId }) => questionId ?? []);
  if (asked.length >= interview.length) return undefined;
  if (interview.category) {
    const picked = await pickQuestion(w, interview, category.parse(interview.category), asked);
    return picked && copyOf(picked, interview.category);
  }
  const queue = await readQueue(w, language.parse(interview.language));
  const due = queue.find(({ isDue, question }) => isDue && !asked.includes(question.id));
  return due && copyOf(due.question, due.category);
}

function copyOf({ id, followUp, followUpPoints, ...rest }: Question, category: string): NewTurn {
  return {
    ...{ ...rest, kind: "question", questionId: id, category },
    followUp: followUp ? { question: followUp, keyPoints: followUpPoints } : undefined,
  };
}
