import type { InterviewTurn } from "@jarvis/db";
import { z } from "zod";
import { textList } from "../../board/debate/shapes.ts";
import type { Context } from "../../context.ts";
import { progressOf } from "../../jobs/asked.ts";
import { LIMITS } from "../../limits.ts";
import { hasModel } from "../../models/connections.ts";
import { Refusal } from "../../refusal.ts";
import { type Write, write } from "../../write.ts";
import { advance } from "../advance.ts";
import { assignJob, dropJob } from "../jobs.ts";
import { announce, loadInterview, turnIn, type TurnRef, turnRef, type WithTurns } from "../load.ts";
import { mark } from "./marks.ts";
import { feedbackOfMarks, storeGrade } from "./store.ts";

function gradable(interview: WithTurns, ref: TurnRef): InterviewTurn {
  const turn = turnIn(interview, ref.turn);
  if (!turn.answer || interview.imported) throw new Refusal("nothing_to_grade");
  return turn;
}

/** Also tries a failed call again. The grade that is there stands until the new one has come. */
export function gradeAgain(ctx: Context, ref: TurnRef): Promise<void> {
  return write(ctx, async (w) => {
    const interview = await loadInterview(w, ref);
    const turn = gradable(interview, ref);
    if (!(await hasModel(w))) throw new Refusal("no_model");
    if ((await progressOf(w, { jobKey: turn.gradeJobKey }))?.state === "pending") return;
    await assignJob(w, turn, "gradeJobKey");
    announce(w, "grade_asked", interview);
  });
}

export const markMyselfInput = turnRef.extend({ marks: z.array(mark).max(LIMITS.keyPoints) });

/** In the place of a model's grade that has not come, or of the owner's own earlier marks. */
export function markMyself(ctx: Context, { marks, ...ref }: z.output<typeof markMyselfInput>): Promise<void> {
  return write(ctx, async (w) => {
    const interview = await loadInterview(w, ref);
    const turn = gradable(interview, ref);
    if (turn.gradedBy === "model") throw new Refusal("already_graded");
    if (marks.length !== textList.parse(turn.keyPoints).length) throw new Refusal("wrong_marks");
    await dropJob(w, turn, "gradeJobKey");
    await storeGrade(w, interview, turn, "self", feedbackOfMarks(turn, marks));
    await w.db.interview.update({ where: { id: interview.id }, data: { activeAt: w.now } });
    await withdrawFollowUp(w, interview, turn);
    await advance(w, interview);
  });
}

/** It was chosen before these marks were known. If it is still open, `advance()` chooses again. */
async function withdrawFollowUp(w: Write, interview: WithTurns, marked: InterviewTurn): Promise<void> {
  const next = interview.turns.find(({ number }) => number === marked.number + 1);
  if (interview.finishedAt || next?.answer !== null || next.kind === "question") return;
  await dropJob(w, next, "askJobKey");
  await w.db.interviewTurn.delete({ where: { seq: next.seq } });
}
