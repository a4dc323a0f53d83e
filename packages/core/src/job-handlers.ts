import { ADVISOR_HANDLERS } from "./advisor/handlers.ts";
import { autoPostHandler } from "./auto-post/auto-poster.ts";
import { deadlineHandler } from "./board/debate/deadline.ts";
import { openingHandler } from "./board/debate/opening.ts";
import { rebuttalHandler } from "./board/debate/rebuttal.ts";
import { replyHandler } from "./board/debate/reply.ts";
import { researchHandler } from "./board/debate/research.ts";
import { draftHandler } from "./board/debate/synthesis.ts";
import { pollHandler } from "./board/polls/ask-panel.ts";
import { reindexHandler } from "./board/search/reindex.ts";
import { summaryHandler } from "./board/summary.ts";
import { BUILD_HANDLERS } from "./builds/handlers.ts";
import { CRON_HANDLERS } from "./crons/handlers.ts";
import { dailyBackupHandler } from "./data/daily-backup.ts";
import { checkBackHandler } from "./decisions/check-back.ts";
import { lookHandler } from "./governance/look.ts";
import { askHandler } from "./interview/ask-job.ts";
import { gradeHandler } from "./interview/grading/grade-job.ts";
import type { JobHandlers } from "./jobs/define.ts";
import { consolidateHandler } from "./memory/consolidate.ts";
import { fileHandler } from "./memory/filing.ts";
import { loginEndHandler } from "./notices/push/login-end.ts";
import { sendHandler } from "./notices/send-job.ts";
import { briefingHandler } from "./office/briefing/summary.ts";
import { answerHandler, goOnHandler } from "./office/chat/answer.ts";
import { narrativeHandler } from "./reports/narrative.ts";
import { reportScheduleHandler } from "./reports/schedule.ts";
import { rebuildScoresHandler } from "./scoring/points.ts";
import { checkSkillHandler } from "./skills/check.ts";
import { runCallHandler } from "./tools/carry-out.ts";
import { researchPost } from "./tools/research.ts";
import { reviewCallHandler } from "./tools/review.ts";
import { askWikiHandler } from "./wiki/ask.ts";

export const JOB_HANDLERS: JobHandlers = new Map(
  [
    researchHandler(researchPost),
    openingHandler,
    rebuttalHandler,
    draftHandler,
    deadlineHandler,
    replyHandler,
    summaryHandler,
    pollHandler,
    briefingHandler,
    answerHandler,
    goOnHandler,
    runCallHandler,
    reviewCallHandler,
    checkBackHandler,
    autoPostHandler,
    reindexHandler,
    rebuildScoresHandler,
    narrativeHandler,
    reportScheduleHandler,
    dailyBackupHandler,
    lookHandler,
    sendHandler,
    loginEndHandler,
    askWikiHandler,
    fileHandler,
    consolidateHandler,
    askHandler,
    gradeHandler,
    checkSkillHandler,
    ...ADVISOR_HANDLERS,
    ...BUILD_HANDLERS,
    ...CRON_HANDLERS,
  ].map((handler) => [handler.kind, handler]),
);
