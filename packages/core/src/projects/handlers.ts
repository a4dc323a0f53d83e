import type { JobHandler } from "../jobs/define.ts";
import { testHandler } from "./test-job.ts";

export const PROJECT_HANDLERS: JobHandler[] = [testHandler];
