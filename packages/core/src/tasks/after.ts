// What is kept of a task once work on it has ended.
import { z } from "zod";
import type { Context } from "../context.ts";
import { idInput, LIMITS, textInput } from "../limits.ts";
import { type Write, write } from "../write.ts";
import { loadTask, taskSubject } from "./load.ts";

export const recordImpactInput = z.object({ id: idInput, actualImpact: textInput(LIMITS.note) });

export function recordImpact(ctx: Context, input: z.output<typeof recordImpactInput>): Promise<void> {
  return write(ctx, (w) => storeImpact(w, input));
}

export async function storeImpact(
  w: Write,
  { id, actualImpact }: z.output<typeof recordImpactInput>,
): Promise<void> {
  const task = await loadTask(w, { id });
  if ((task.actualImpact ?? "") === actualImpact) return;
  await w.db.devTask.update({ where: { id }, data: { actualImpact: actualImpact || null } });
  w.emit("task.impact_noted", taskSubject(id), { title: task.title });
}

export const attemptLogInput = z.object({ id: idInput, attempt: z.int().min(1) });

export async function readAttemptLog(
  ctx: Context,
  { id, attempt }: z.output<typeof attemptLogInput>,
): Promise<{ at: string; message: string }[]> {
  await loadTask(ctx, { id });
  return ctx.db.taskLog.findMany({
    where: { taskId: id, attempt },
    orderBy: { seq: "asc" },
    select: { at: true, message: true },
  });
}
