import { handleJob, type JobHandler } from "../../jobs/define.ts";
import { dismissFailures, failRatherThanWait } from "../../jobs/watched.ts";
import { askForObject } from "../../models/gateway.ts";
import { write } from "../../write.ts";
import { advance } from "../advance.ts";
import { gradeJob } from "../jobs.ts";
import { interviewSubject, WITH_TURNS } from "../load.ts";
import { gradePrompt, replySchema } from "./prompt.ts";
import { checkReply, doubtOf } from "./reply.ts";
import { storeGrade } from "./store.ts";

export const gradeHandler: JobHandler = handleJob(gradeJob, {
  async run(ctx, { id }, run) {
    const interview = await ctx.db.interview.findUnique({ where: { id }, include: WITH_TURNS });
    const turn = interview?.turns.find(({ gradeJobKey }) => gradeJobKey === run.key);
    if (!interview || !turn) return;
    const call = { purpose: "grading", role: "reasoning", agentId: null, answerTokens: 2000 } as const;
    const reply = await failRatherThanWait(ctx, () =>
      askForObject(ctx, run, { ...call, prompt: gradePrompt(interview, turn) }, replySchema(turn), (first) =>
        doubtOf(checkReply(interview, turn, first)),
      ),
    );
    const checked = checkReply(interview, turn, reply);
    await write(ctx, async (w) => {
      if ((await w.db.interviewTurn.count({ where: { seq: turn.seq, gradeJobKey: run.key } })) === 0) return;
      await storeGrade(w, interview, turn, "model", checked);
      await advance(w, interview);
    });
  },
  async onFailed(w, { id }) {
    await dismissFailures(w, interviewSubject(id));
    await advance(w, { id });
  },
});
