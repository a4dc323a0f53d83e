// The part of a task that an approval covers.
import { type DevTask, Priority } from "@jarvis/db";
import { z } from "zod";
import { LIMITS, requiredText, textInput } from "../limits.ts";
import type { Write } from "../write.ts";
import { taskSubject } from "./load.ts";
import { indexTasks } from "./search.ts";

export const taskText = z.object({
  title: requiredText(LIMITS.title),
  detail: textInput(LIMITS.taskDetail),
  doneWhen: textInput(LIMITS.note),
  priority: z.enum(Priority),
});
export type TaskText = z.output<typeof taskText>;

export function differs(task: TaskText, text: Partial<TaskText>): boolean {
  return taskText.keyof().options.some((field) => text[field] !== undefined && text[field] !== task[field]);
}

/** The caller sees to it that the task awaits approval. */
export async function rewrite(w: Write, task: DevTask, text: Partial<TaskText>): Promise<void> {
  if (!differs(task, text)) return;
  const edited = await w.db.devTask.update({
    where: { id: task.id },
    data: { ...text, revision: { increment: 1 } },
  });
  await indexTasks(w, [edited]);
  w.emit("task.edited", taskSubject(task.id), { title: edited.title, revision: edited.revision });
}
