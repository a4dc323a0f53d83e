import type { InterviewTurn } from "@jarvis/db";
import { askAnew } from "../jobs/asked.ts";
import type { JobKind } from "../jobs/define.ts";
import { cancelJobs } from "../jobs/queue.ts";
import type { Write } from "../write.ts";
import { interviewSubject, type TurnRef, turnRef } from "./load.ts";

export const askJob: JobKind<TurnRef> = { name: "interview.ask", payload: turnRef };
export const gradeJob: JobKind<TurnRef> = { name: "interview.grade", payload: turnRef };

const KINDS = { askJobKey: askJob, gradeJobKey: gradeJob };

/** Gives the turn a new job, in the place of any that it has in that column. */
export async function assignJob(w: Write, turn: InterviewTurn, column: keyof typeof KINDS): Promise<void> {
  const key = await askAnew(w, { jobKey: turn[column] }, KINDS[column], {
    subject: interviewSubject(turn.interviewId),
    payload: { id: turn.interviewId, turn: turn.number },
  });
  await w.db.interviewTurn.update({ where: { seq: turn.seq }, data: { [column]: key } });
}

/** Cancels it, and aborts its call. */
export async function dropJob(w: Write, turn: InterviewTurn, column: keyof typeof KINDS): Promise<void> {
  const key = turn[column];
  if (!key) return;
  await cancelJobs(w, interviewSubject(turn.interviewId), { key });
  await w.db.interviewTurn.update({ where: { seq: turn.seq }, data: { [column]: null } });
}
