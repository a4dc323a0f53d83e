// The owner's say over tasks.
import { type DevTask, Priority } from "@jarvis/db";
import { z } from "zod";
import type { Context } from "../context.ts";
import { idInput, LIMITS, requiredText, textInput } from "../limits.ts";
import { Refusal } from "../refusal.ts";
import { type Write, write } from "../write.ts";
import { taskSubject } from "./propose.ts";
import { indexTasks } from "./search.ts";

/** With a revision, the call is refused if the task has been edited since that revision was read. */
export const taskRef = z.object({ id: idInput, revision: z.int().optional() });
type TaskRef = z.output<typeof taskRef>;

const UNDECIDED = {
  status: "awaiting_approval",
  approvedAt: null,
  rejectedAt: null,
  rejectionNote: null,
} as const;

export const approveTasksInput = z.object({ tasks: z.array(taskRef).min(1).max(LIMITS.batch) });

/** All of them, or none if one has changed or been rejected. */
export function approveTasks(ctx: Context, { tasks }: z.output<typeof approveTasksInput>): Promise<void> {
  return write(ctx, async (w) => {
    for (const ref of tasks) {
      const { id, title, status, revision } = await currentTask(w, ref);
      if (status === "approved") continue;
      if (status !== "awaiting_approval") throw new Refusal("task_already_decided");
      await w.db.devTask.update({ where: { id }, data: { status: "approved", approvedAt: w.now } });
      w.emit("task.approved", taskSubject(id), { title, revision });
    }
  });
}

export const rejectTasksInput = approveTasksInput.extend({ note: textInput(LIMITS.note).optional() });

export function rejectTasks(ctx: Context, input: z.output<typeof rejectTasksInput>): Promise<void> {
  const note = input.note || null;
  return write(ctx, async (w) => {
    for (const ref of input.tasks) {
      const { id, title, status } = await currentTask(w, ref);
      if (status === "rejected") continue;
      const data = { ...UNDECIDED, status: "rejected", rejectedAt: w.now, rejectionNote: note } as const;
      await w.db.devTask.update({ where: { id }, data });
      w.emit("task.rejected", taskSubject(id), { title, note });
    }
  });
}

export function reopenTask(ctx: Context, ref: TaskRef): Promise<void> {
  return write(ctx, async (w) => {
    const { id, title, status } = await currentTask(w, ref);
    if (status === "awaiting_approval") return;
    await w.db.devTask.update({ where: { id }, data: UNDECIDED });
    w.emit("task.reopened", taskSubject(id), { title });
  });
}

export const editTaskInput = taskRef.extend({
  title: requiredText(LIMITS.title),
  detail: textInput(LIMITS.taskDetail),
  doneWhen: textInput(LIMITS.note),
  priority: z.enum(Priority),
});

/** A decision covers the text that was decided on, so an edited task awaits approval again. */
export function editTask(
  ctx: Context,
  { id, revision, ...fields }: z.output<typeof editTaskInput>,
): Promise<void> {
  return write(ctx, async (w) => {
    const task = await currentTask(w, { id, revision });
    if (
      (["title", "detail", "doneWhen", "priority"] as const).every((field) => task[field] === fields[field])
    )
      return;
    const next = task.revision + 1;
    await indexTasks(w, [
      await w.db.devTask.update({ where: { id }, data: { ...fields, ...UNDECIDED, revision: next } }),
    ]);
    w.emit("task.edited", taskSubject(id), { title: fields.title, revision: next });
  });
}

/** What one of a post's tasks turned out to change. It is no part of the text that an approval covers. */
export async function noteImpact(
  w: Write,
  postId: string,
  { taskId, actualImpact }: { taskId: string; actualImpact: string },
): Promise<void> {
  const task = await currentTask(w, { id: taskId });
  if (task.postId !== postId) throw new Refusal("task_not_found");
  if ((task.actualImpact ?? "") === actualImpact) return;
  await w.db.devTask.update({ where: { id: taskId }, data: { actualImpact: actualImpact || null } });
  w.emit("task.impact_noted", taskSubject(taskId), { title: task.title });
}

async function currentTask(w: Write, { id, revision }: TaskRef): Promise<DevTask> {
  const task = await w.db.devTask.findUnique({ where: { id } });
  if (!task) throw new Refusal("task_not_found");
  if (revision !== undefined && revision !== task.revision) throw new Refusal("task_changed");
  return task;
}
