// The interviewer puts a question in its own words. The written one stands meanwhile, and is what is graded.
import type { InterviewTurn } from "@jarvis/db";
import type { Prompt } from "@jarvis/llm";
import { whileTyping } from "../board/debate/typing.ts";
import { handleJob, type JobHandler } from "../jobs/define.ts";
import { dismissFailures, failRatherThanWait } from "../jobs/watched.ts";
import { LIMITS } from "../limits.ts";
import { askForText } from "../models/gateway.ts";
import { clip } from "../text/clip.ts";
import { language, LANGUAGE_NAMES } from "../text/language.ts";
import { write } from "../write.ts";
import { companyOf, namesOf } from "./companies.ts";
import { feedback } from "./grading/marks.ts";
import { askJob } from "./jobs.ts";
import { announce, interviewSubject, WITH_TURNS, type WithTurns } from "./load.ts";

const MOVES = {
  question:
    "Ask the written question. Where the CV or the job description has something that bears on it, set it there.",
  follow_up: "Ask the written question as a follow-up, starting from something in the last answer.",
  press:
    "The last answer was poor. Say in a few words what it lacked, and press on the point that the written question names.",
};

/** It is never shown the key points, so it cannot give them away. */
function askPrompt(interview: WithTurns, turn: InterviewTurn): Prompt {
  const before = interview.turns.find(({ number }) => number === turn.number - 1);
  const clashes = before?.feedback ? feedback.parse(before.feedback).contradictions : [];
  const recalled = turn.kind === "question" ? undefined : before;
  const quotes = [
    { label: "the company", text: interview.category ? namesOf(interview.company).en : "" },
    { label: "the job description", text: interview.jobDescription },
    { label: "the candidate's CV", text: interview.cv },
    { label: "the last question", text: recalled?.question ?? "" },
    { label: "the last answer", text: recalled?.answer ?? "" },
    ...clashes.map(({ earlier, quote }) => ({ label: "a contradiction", text: `${earlier}\n≠\n${quote}` })),
    { label: "the written question", text: turn.question },
  ];
  return {
    instructions: `You interview a candidate for a ${turn.level} role. You are courteous and brief, and you listen for ${companyOf(interview.company).manner}. Give no hint of the answer, and invent no facts about the company or the candidate.`,
    quotes: quotes.filter(({ text }) => text),
    task: `${turn.number === 1 ? "Greet the candidate in a few words. " : ""}${clashes.length > 0 ? "First point out the contradiction, in one sentence. " : ""}${MOVES[turn.kind]}
The candidate sees the written question under your words, so repeat none of its details or code, and ask for nothing that it does not. Write only what you say: at most 60 words, in ${LANGUAGE_NAMES[language.parse(interview.language)]}.`,
  };
}

export const askHandler: JobHandler = handleJob(askJob, {
  async run(ctx, { id }, run) {
    const interview = await ctx.db.interview.findUnique({ where: { id }, include: WITH_TURNS });
    const turn = interview?.turns.find(({ askJobKey }) => askJobKey === run.key);
    if (!interview || !turn) return;
    const prompt = askPrompt(interview, turn);
    await whileTyping(ctx, run, { agentId: "interviewer", parentId: String(turn.number) }, async (marks) => {
      const call = {
        ...marks,
        agentId: null,
        purpose: "interview",
        role: "fast",
        answerTokens: 300,
      } as const;
      const said = await failRatherThanWait(ctx, () => askForText(ctx, run, { ...call, prompt }));
      await write(ctx, async (w) => {
        const { count } = await w.db.interviewTurn.updateMany({
          where: { seq: turn.seq, askJobKey: run.key },
          data: { wording: clip(said, LIMITS.question), askJobKey: null },
        });
        if (count > 0) announce(w, "asked", interview);
      });
    });
  },
  onFailed: (w, { id }) => dismissFailures(w, interviewSubject(id)),
});
