import type { JobHandler } from "../jobs/define.ts";
import { slotHandler } from "./local/slot.ts";
import { WATCH_HANDLERS } from "./watch/index.ts";

export const CRON_HANDLERS: JobHandler[] = [slotHandler, ...WATCH_HANDLERS];
