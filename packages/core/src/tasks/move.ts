// A task's life. Every change of status goes through `moveTo`.
import { type DevTask, type Prisma, TaskStatus } from "@jarvis/db";
import { z } from "zod";
import type { Context } from "../context.ts";
import { LIMITS, textInput } from "../limits.ts";
import { noteRejection } from "../memory/notes.ts";
import { Refusal } from "../refusal.ts";
import { type Write, write } from "../write.ts";
import { handOver, requireFree } from "./built-here.ts";
import { loadTask, taskRef, taskSubject } from "./load.ts";
import { appendLog, logLine } from "./progress.ts";
import { rewrite, taskText } from "./rewrite.ts";
import { type Attempt, attemptList } from "./shapes.ts";

/** The statuses from which each can be reached. */
const FROM: Record<TaskStatus, TaskStatus[]> = {
  approved: ["awaiting_approval"],
  rejected: ["awaiting_approval", "approved"],
  in_progress: ["approved"],
  done: ["in_progress", "failed"],
  failed: ["in_progress"],
  awaiting_approval: ["approved", "rejected", "in_progress", "done", "failed"],
};

export function isOwnersCall(status: TaskStatus): boolean {
  return status === "approved" || status === "rejected";
}

export const moveTaskInput = taskRef.extend({
  status: z.enum(TaskStatus),
  /** With `rejected`. */
  rejectionNote: textInput(LIMITS.note).optional(),
  /** These four, with `done` or `failed`. */
  resultSummary: textInput(LIMITS.postContent).optional(),
  changedFiles: z.array(textInput(LIMITS.note)).max(LIMITS.changedFiles).optional(),
  actualImpact: textInput(LIMITS.note).optional(),
  impactAreas: z.array(textInput(LIMITS.name)).max(LIMITS.topics).optional(),
  /** With `awaiting_approval`, and only then: work is started and finished on the text that was approved. */
  text: taskText.partial().optional(),
  log: logLine.optional(),
});
type Move = Omit<z.output<typeof moveTaskInput>, "id" | "text" | "log">;

/** A move to the status that the task already has is refused, so of two that claim a task exactly one wins. */
export function moveTask(
  ctx: Context,
  { text, log, ...move }: z.output<typeof moveTaskInput>,
): Promise<void> {
  return write(ctx, async (w) => {
    if (isOwnersCall(move.status) && w.actor.kind !== "owner") throw new Refusal("owner_decides");
    const task = await loadTask(w, move);
    requireFree(w, task);
    await moveTo(w, task, move);
    if (move.status === "rejected") await noteRejection(w, task, move.rejectionNote);
    if (text && move.status === "awaiting_approval") await rewrite(w, task, text);
    if (log) await appendLog(w, task.id, log);
  });
}

export async function moveTo(w: Write, task: DevTask, move: Move): Promise<void> {
  const { id, title, revision } = task;
  const { status, resultSummary, changedFiles, actualImpact, impactAreas } = move;
  if (!FROM[status].includes(task.status)) throw new Refusal("task_cannot_move");
  const subject = taskSubject(id);
  const save = (data: Prisma.DevTaskUpdateInput): Promise<unknown> =>
    w.db.devTask.update({ where: { id }, data: { ...data, status }, select: { id: true } });

  switch (status) {
    case "approved":
      // The approval covers the project too, so a later change of the default does not move the task.
      await save({ approvedAt: w.now, projectChosen: true, projectId: await handOver(w, task) });
      return w.emit("task.approved", subject, { title, revision });
    case "rejected": {
      const note = move.rejectionNote || null;
      await save({ approvedAt: null, rejectedAt: w.now, rejectionNote: note });
      return w.emit("task.rejected", subject, { title, note });
    }
    case "in_progress":
      await save({ startedAt: w.now });
      return w.emit("task.started", subject, { title });
    case "done":
    case "failed":
      await save({ completedAt: w.now, resultSummary, changedFiles, actualImpact, impactAreas });
      return w.emit(`task.${status}`, subject, { title });
    case "awaiting_approval":
      await save({ ...NOT_RUN, attempts: await closeAttempt(w, task) });
      return w.emit("task.reopened", subject, { title });
  }
}

const NOT_RUN = {
  ...{ approvedAt: null, rejectedAt: null, rejectionNote: null },
  ...{ startedAt: null, completedAt: null, resultSummary: null, changedFiles: [] },
} satisfies Prisma.DevTaskUpdateInput;

/** The task's attempts, with the current one added. Its log stays, under its number. */
async function closeAttempt(w: Write, task: DevTask): Promise<Attempt[]> {
  const earlier = attemptList.parse(task.attempts);
  const { count } = await w.db.taskLog.updateMany({
    where: { taskId: task.id, attempt: null },
    data: { attempt: earlier.length + 1 },
  });
  return [...earlier, attemptList.element.parse({ ...task, at: w.now, logCount: count })];
}
