import type { JobHandler } from "../jobs/define.ts";
import { adviceHandler } from "./diagnosis/advice.ts";
import { attemptHandler } from "./local/attempt.ts";
import { advanceHandler } from "./local/queue.ts";
import { slotHandler } from "./local/slot.ts";
import { pruneHandler } from "./prune.ts";
import { WATCH_HANDLERS } from "./watch/index.ts";

export const CRON_HANDLERS: JobHandler[] = [
  slotHandler,
  attemptHandler,
  advanceHandler,
  adviceHandler,
  pruneHandler,
  ...WATCH_HANDLERS,
];
