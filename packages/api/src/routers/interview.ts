import * as core from "@jarvis/core";
import { z } from "zod";
import { procedure, router } from "../trpc.ts";

const created = z.object({ id: z.string() });
const byId = procedure.input(core.interviewRef);

export const interviewRouter = router({
  options: procedure.output(core.interviewOptions).query(({ ctx }) => core.readInterviewOptions(ctx)),
  list: procedure
    .input(core.pageInput.prefault({}))
    .output(core.interviewPage)
    .query(({ ctx, input }) => core.listInterviews(ctx, input)),
  get: byId.output(core.interviewView).query(({ ctx, input }) => core.readInterview(ctx, input)),

  start: procedure
    .input(core.startInterviewInput)
    .output(core.interviewView)
    .mutation(({ ctx, input }) => core.startInterview(ctx, input)),
  answer: procedure
    .input(core.answerInterviewInput)
    .output(core.answeredInterview)
    .mutation(({ ctx, input }) => core.answerInterview(ctx, input)),
  gradeAgain: procedure
    .input(core.turnRef)
    .output(z.void())
    .mutation(({ ctx, input }) => core.gradeAgain(ctx, input)),
  markMyself: procedure
    .input(core.markMyselfInput)
    .output(z.void())
    .mutation(({ ctx, input }) => core.markMyself(ctx, input)),
  resume: byId.output(z.void()).mutation(({ ctx, input }) => core.resumeInterview(ctx, input)),
  finish: byId.output(z.void()).mutation(({ ctx, input }) => core.finishInterview(ctx, input)),
  delete: byId.output(z.void()).mutation(({ ctx, input }) => core.deleteInterview(ctx, input)),

  progress: procedure
    .input(core.progressInput)
    .output(core.interviewProgress)
    .query(({ ctx, input }) => core.readInterviewProgress(ctx, input)),
  review: procedure
    .input(core.reviewInput)
    .output(core.reviewQueue)
    .query(({ ctx, input }) => core.readReviewQueue(ctx, input)),
  startReview: procedure
    .input(core.reviewInput)
    .output(core.interviewView)
    .mutation(({ ctx, input }) => core.startReview(ctx, input)),

  questions: procedure.output(core.ownQuestions).query(({ ctx }) => core.listOwnQuestions(ctx)),
  saveQuestion: procedure
    .input(core.saveQuestionInput)
    .output(created)
    .mutation(({ ctx, input }) => core.saveQuestion(ctx, input)),
  deleteQuestion: byId.output(z.void()).mutation(({ ctx, input }) => core.deleteQuestion(ctx, input)),

  notes: procedure
    .input(core.notesInput)
    .output(core.notePage)
    .query(({ ctx, input }) => core.listInterviewNotes(ctx, input)),
  saveNote: procedure
    .input(core.saveNoteInput)
    .output(created)
    .mutation(({ ctx, input }) => core.saveInterviewNote(ctx, input)),
  deleteNote: byId.output(z.void()).mutation(({ ctx, input }) => core.deleteInterviewNote(ctx, input)),

  share: byId.output(core.shareLink).mutation(({ ctx, input }) => core.shareInterview(ctx, input)),
  unshare: byId.output(z.void()).mutation(({ ctx, input }) => core.unshareInterview(ctx, input)),
  shared: procedure
    .meta({ access: "public" })
    .input(core.sharedReportInput)
    .output(core.sharedReport)
    .query(({ ctx, input }) => core.readSharedReport(ctx, input)),
});
