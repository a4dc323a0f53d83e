import type { Turn } from "../coding-agents/turn.ts";
import type { Run } from "./run.ts";

/** The variables that tell a turn which run it belongs to. */
export function withRunVariables<T>(
  run: Run,
  role: Turn["role"],
  work: (variables: Record<string, string>) => Promise<T>,
): Promise<T> {
  return work({ JARVIS_TASK_ID: run.task.id, JARVIS_ROLE: role });
}
