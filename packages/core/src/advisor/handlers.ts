import type { JobHandler } from "../jobs/define.ts";
import { runHandler } from "./advice/run.ts";
import { slotHandler } from "./configure.ts";
import { sweepHandler } from "./files/store.ts";
import { importHandler } from "./import-job.ts";
import { midnightHandler } from "./recount.ts";
import { undoHandler } from "./undo.ts";

export const ADVISOR_HANDLERS: JobHandler[] = [
  importHandler,
  undoHandler,
  sweepHandler,
  midnightHandler,
  runHandler,
  slotHandler,
];
