// The JSON that a task stores.
import { TaskStatus } from "@jarvis/db";
import { z } from "zod";

export const attemptList = z.array(
  z.object({
    /** When the task was sent back for approval. */
    at: z.string(),
    /** The status that it had then. */
    status: z.enum(TaskStatus),
    rejectionNote: z.string().nullable(),
    resultSummary: z.string().nullable(),
    startedAt: z.string().nullable(),
    completedAt: z.string().nullable(),
    logCount: z.int(),
  }),
);
export type Attempt = z.output<typeof attemptList>[number];
