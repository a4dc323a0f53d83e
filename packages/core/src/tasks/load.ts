import type { DevTask } from "@jarvis/db";
import { z } from "zod";
import type { Reader } from "../context.ts";
import { idInput } from "../limits.ts";
import { Refusal } from "../refusal.ts";

export function taskSubject(id: string): string {
  return `task:${id}`;
}

/** With a revision, the call is refused if the task has been edited since that revision was read. */
export const taskRef = z.object({ id: idInput, revision: z.int().optional() });
export type TaskRef = z.output<typeof taskRef>;

export async function loadTask(r: Reader, { id, revision }: TaskRef): Promise<DevTask> {
  const task = await r.db.devTask.findUnique({ where: { id } });
  if (!task) throw new Refusal("task_not_found");
  if (revision !== undefined && revision !== task.revision) throw new Refusal("task_changed");
  return task;
}
