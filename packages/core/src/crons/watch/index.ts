import type { JobHandler } from "../../jobs/define.ts";

export const WATCH_HANDLERS: JobHandler[] = [];
