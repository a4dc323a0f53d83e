import type { Context } from "../context.ts";
import { cancelJobs } from "../jobs/queue.ts";
import { Refusal } from "../refusal.ts";
import { write } from "../write.ts";
import { endEarly } from "./advance.ts";
import { dropJob } from "./jobs.ts";
import { announce, type InterviewRef, interviewSubject, loadInterview } from "./load.ts";
import { reschedule } from "./review.ts";
import { endLink } from "./share.ts";

export function resumeInterview(ctx: Context, ref: InterviewRef): Promise<void> {
  return write(ctx, async (w) => {
    const interview = await loadInterview(w, ref);
    if (interview.finishedAt || interview.imported) throw new Refusal("interview_over");
    await w.db.interview.update({ where: { id: interview.id }, data: { activeAt: w.now } });
    announce(w, "resumed", interview);
  });
}

/** Ends it early. The open question is not scored, and a grade that is coming still comes. */
export function finishInterview(ctx: Context, ref: InterviewRef): Promise<void> {
  return write(ctx, async (w) => {
    const interview = await loadInterview(w, ref);
    if (interview.finishedAt) return;
    if (interview.imported) throw new Refusal("interview_over");
    for (const turn of interview.turns) await dropJob(w, turn, "askJobKey");
    await endEarly(w, interview);
  });
}

/** With its CV, its share link and its part in the statistics and the review queue. Its notes stay. */
export function deleteInterview(ctx: Context, ref: InterviewRef): Promise<void> {
  return write(ctx, async (w) => {
    const interview = await loadInterview(w, ref);
    await cancelJobs(w, interviewSubject(interview.id));
    await endLink(w, interview);
    await w.db.interview.delete({ where: { id: interview.id } });
    for (const turn of interview.turns) await reschedule(w, turn);
    announce(w, "deleted", interview);
  });
}
