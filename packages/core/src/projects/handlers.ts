import type { JobHandler } from "../jobs/define.ts";

export const PROJECT_HANDLERS: JobHandler[] = [];
