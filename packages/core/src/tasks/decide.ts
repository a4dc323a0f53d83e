// The owner's say over tasks. Saying the same thing twice is no error.
import type { TaskStatus } from "@jarvis/db";
import { z } from "zod";
import type { Context } from "../context.ts";
import { LIMITS, textInput } from "../limits.ts";
import { noteRejection } from "../memory/notes.ts";
import { Refusal } from "../refusal.ts";
import { write } from "../write.ts";
import { buildPlan, dropBuilds, isBeingBuilt, requireFree, storePlan } from "./built-here.ts";
import { loadTask, type TaskRef, taskRef, taskSubject } from "./load.ts";
import { moveTo } from "./move.ts";
import { differs, rewrite, taskText } from "./rewrite.ts";
import { unindexTask } from "./search.ts";

/** With the project that the owner was shown or has picked. Null is none, and left out it is the task's own. */
export const approval = taskRef.extend(buildPlan.shape);
export const approveTasksInput = z.object({ tasks: z.array(approval).min(1).max(LIMITS.batch) });

/** All of them, or none if one has changed or been rejected. */
export function approveTasks(ctx: Context, { tasks }: z.output<typeof approveTasksInput>): Promise<void> {
  return write(ctx, async (w) => {
    for (const { projectId, specFirst, ...ref } of tasks) {
      const task = await loadTask(w, ref);
      const isSame = projectId === undefined || projectId === task.projectId;
      if (isSame && (task.status === "approved" || isBeingBuilt(task))) continue;
      if (task.status !== "awaiting_approval") throw new Refusal("task_already_decided");
      await moveTo(w, await storePlan(w, task, { projectId, specFirst }), { status: "approved" });
    }
  });
}

/** Chooses a task's project, or marks it "spec first", without approving it. */
export function planTask(ctx: Context, { id, revision, ...plan }: z.output<typeof approval>): Promise<void> {
  return write(ctx, async (w) => {
    const task = await loadTask(w, { id, revision });
    if (task.status !== "awaiting_approval") throw new Refusal("task_already_decided");
    await storePlan(w, task, plan);
    w.emit("task.planned", taskSubject(id), { title: task.title });
  });
}

export const rejectTasksInput = z.object({
  tasks: z.array(taskRef).min(1).max(LIMITS.batch),
  note: textInput(LIMITS.note).optional(),
});

export function rejectTasks(ctx: Context, { tasks, note }: z.output<typeof rejectTasksInput>): Promise<void> {
  return write(ctx, async (w) => {
    for (const ref of tasks) {
      const task = await loadTask(w, ref);
      if (task.status === "rejected") continue;
      await moveTo(w, task, { status: "rejected", rejectionNote: note });
      await noteRejection(w, task, note);
    }
  });
}

export function reopenTask(ctx: Context, ref: TaskRef): Promise<void> {
  return write(ctx, async (w) => {
    const task = await loadTask(w, ref);
    requireFree(w, task);
    if (task.status !== "awaiting_approval") await moveTo(w, task, { status: "awaiting_approval" });
  });
}

/** Only the fields that are given change. */
export const editTaskInput = taskRef.extend(taskText.partial().shape);

/** A decision covers the text that was decided on, so an edited task awaits approval again. */
export function editTask(
  ctx: Context,
  { id, revision, ...text }: z.output<typeof editTaskInput>,
): Promise<void> {
  return write(ctx, async (w) => {
    const task = await loadTask(w, { id, revision });
    if (!differs(task, text)) return;
    requireFree(w, task);
    if (task.status === "in_progress" || task.status === "done") throw new Refusal("task_started");
    if (task.status !== "awaiting_approval") await moveTo(w, task, { status: "awaiting_approval" });
    await rewrite(w, task, text);
  });
}

const DELETABLE: TaskStatus[] = ["awaiting_approval", "rejected", "failed"];

export function deleteTask(ctx: Context, ref: TaskRef): Promise<void> {
  return write(ctx, async (w) => {
    const task = await loadTask(w, ref);
    if (!DELETABLE.includes(task.status)) throw new Refusal("task_stays");
    if (await w.db.build.findFirst({ where: { taskId: task.id, endedAt: null } }))
      throw new Refusal("being_built");
    await dropBuilds(w, task);
    await unindexTask(w, task);
    await w.db.devTask.deleteMany({ where: { id: task.id } });
    w.emit("task.deleted", taskSubject(task.id), { title: task.title });
  });
}
