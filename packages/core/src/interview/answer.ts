import type { InterviewTurn } from "@jarvis/db";
import { z } from "zod";
import type { Context } from "../context.ts";
import { LIMITS, textInput } from "../limits.ts";
import { hasModel } from "../models/connections.ts";
import { Refusal } from "../refusal.ts";
import { type Write, write } from "../write.ts";
import { advance } from "./advance.ts";
import { feedbackOfMarks, storeGrade } from "./grading/store.ts";
import { assignJob, dropJob } from "./jobs.ts";
import { announce, loadInterview, turnIn, turnRef, type WithTurns } from "./load.ts";
import { interviewView, readInterview } from "./view.ts";

export const answerInterviewInput = turnRef.partial({ turn: true }).extend({
  /** Empty to skip the question. */
  text: textInput(LIMITS.interviewAnswer).normalize(),
  /** How long it took. */
  seconds: z.int().min(0).max(86_400).optional(),
});
type Input = z.output<typeof answerInterviewInput>;

export const answeredInterview = interviewView.extend({
  /** The number of the turn that has the answer. */
  turn: z.int(),
  /** It had been sent before, and nothing has changed. */
  repeated: z.boolean(),
});

/** Stores the answer, and only then has it graded. It also resumes an abandoned interview. */
export function answerInterview(ctx: Context, input: Input): Promise<z.output<typeof answeredInterview>> {
  return write(ctx, async (w) => {
    const interview = await loadInterview(w, input);
    const turn = turnFor(interview, input);
    const repeated = turn.answer === input.text;
    if (!repeated) {
      if (interview.finishedAt || interview.imported) throw new Refusal("interview_over");
      if (turn.answer !== null) throw new Refusal(input.turn ? "already_answered" : "still_grading");
      await store(w, interview, turn, input);
    }
    return { ...(await readInterview(w, interview)), turn: turn.number, repeated };
  });
}

/**
 * With no number, the text of the latest answer is that answer sent again, even if the next question is out. A skip
 * has no text to be known by, so it is for the newest turn.
 */
function turnFor(interview: WithTurns, { turn, text }: Input): InterviewTurn {
  const latest = text ? interview.turns.findLast(({ answer }) => answer !== null) : undefined;
  return turnIn(interview, turn ?? (latest?.answer === text ? latest.number : interview.turns.length));
}

async function store(
  w: Write,
  interview: WithTurns,
  open: InterviewTurn,
  { text, seconds }: Input,
): Promise<void> {
  await dropJob(w, open, "askJobKey");
  const turn = await w.db.interviewTurn.update({
    where: { seq: open.seq },
    data: { answer: text, answeredAt: w.now, seconds },
  });
  await w.db.interview.update({ where: { id: interview.id }, data: { activeAt: w.now } });
  announce(w, "answered", interview);

  const byModel = await hasModel(w);
  // A skip needs no grader, and counts among the answers of whoever would have graded it.
  if (!text) await storeGrade(w, interview, turn, byModel ? "model" : "self", feedbackOfMarks(turn, []));
  else if (byModel) await assignJob(w, turn, "gradeJobKey");
  await advance(w, interview);
}
