export { answeredInterview, answerInterview, answerInterviewInput } from "./answer.ts";
export {
  deleteQuestion,
  listOwnQuestions,
  ownQuestions,
  saveQuestion,
  saveQuestionInput,
} from "./bank/own.ts";
export { deleteInterview, finishInterview, resumeInterview } from "./control.ts";
export { gradeAgain, markMyself, markMyselfInput } from "./grading/verbs.ts";
export { interviewRef, turnRef } from "./load.ts";
export {
  deleteInterviewNote,
  listInterviewNotes,
  notePage,
  notesInput,
  saveInterviewNote,
  saveNoteInput,
} from "./notes.ts";
export { interviewProgress, progressInput, readInterviewProgress } from "./progress/progress.ts";
export { readReviewQueue, reviewInput, reviewQueue } from "./review.ts";
export { shareInterview, shareLink, unshareInterview } from "./share.ts";
export { readSharedReport, sharedReport, sharedReportInput } from "./shared-report.ts";
export {
  interviewOptions,
  readInterviewOptions,
  startInterview,
  startInterviewInput,
  startReview,
} from "./start.ts";
export { interviewPage, interviewView, listInterviews, readInterview } from "./view.ts";
