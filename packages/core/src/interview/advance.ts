// The whole state machine. Every write that could make the next question due ends by calling `advance()`.
import type { Interview, InterviewTurn, Prisma } from "@jarvis/db";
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
  const turn = await addTurn(w, interview, next);
  if (await hasModel(w)) await assignJob(w, turn, "askJobKey");
}

/** A follow-up that was only waiting for a grade is left open, like one that was asked, so there is no verdict. */
export async function endEarly(w: Write, interview: WithTurns): Promise<void> {
  const owed = nextFollowUp(interview);
  if (owed) await addTurn(w, interview, owed);
  await markFinished(w, interview);
}

function addTurn(w: Write, { id, turns }: WithTurns, turn: NewTurn): Promise<InterviewTurn> {
  return w.db.interviewTurn.create({ data: { ...turn, interviewId: id, number: turns.length + 1 } });
}

async function markFinished(w: Write, interview: Interview): Promise<void> {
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
