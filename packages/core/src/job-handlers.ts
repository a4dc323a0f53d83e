import { deadlineHandler } from "./board/debate/deadline.ts";
import { openingHandler } from "./board/debate/opening.ts";
import { rebuttalHandler } from "./board/debate/rebuttal.ts";
import { replyHandler } from "./board/debate/reply.ts";
import { draftHandler } from "./board/debate/synthesis.ts";
import type { JobHandlers } from "./jobs/define.ts";

export const JOB_HANDLERS: JobHandlers = new Map(
  [openingHandler, rebuttalHandler, draftHandler, deadlineHandler, replyHandler].map((handler) => [
    handler.kind,
    handler,
  ]),
);
