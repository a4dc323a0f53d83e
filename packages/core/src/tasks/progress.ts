// What whoever does a task reports about it. None of it is text that an approval covers.
import { stripVTControlCharacters } from "node:util";
import { z } from "zod";
import type { Context } from "../context.ts";
import { LIMITS, requiredText, textInput } from "../limits.ts";
import { Refusal } from "../refusal.ts";
import { type Write, write } from "../write.ts";
import { storeImpact } from "./after.ts";
import { requireNotKeys } from "./built-here.ts";
import { loadTask, taskRef, taskSubject } from "./load.ts";

export const logLine = textInput(LIMITS.logLine);
export const logTaskInput = taskRef.extend({ message: logLine });

export async function logTask(
  ctx: Context,
  { message, ...ref }: z.output<typeof logTaskInput>,
): Promise<void> {
  if (ctx.actor.kind !== "run") return addLine(ctx, ref, message);
  const { taskId, scrubber } = ctx.actor.grant;
  if (taskId === null) return;
  if (taskId !== ref.id) throw new Refusal("task_not_found");
  // Every run has the same name, and two may choose the same Idempotency-Key.
  const once = ctx.once && { ...ctx.once, key: `${taskId} ${ctx.once.key}` };
  return addLine({ ...ctx, once }, ref, scrubber.scrub(stripVTControlCharacters(message)));
}

function addLine(ctx: Context, ref: z.output<typeof taskRef>, message: string): Promise<void> {
  return write(ctx, async (w) => {
    const task = await loadTask(w, ref);
    requireNotKeys(w, task);
    const { id, title } = task;
    await appendLog(w, id, message);
    w.emit("task.logged", taskSubject(id), { title });
  });
}

/** A run keeps its newest lines. */
export async function appendLog(w: Write, taskId: string, message: string): Promise<void> {
  await w.db.taskLog.createMany({ data: { taskId, at: w.now, message } });
  const run = { taskId, attempt: null };
  const surplus = await w.db.taskLog.findFirst({
    where: run,
    orderBy: { seq: "desc" },
    skip: LIMITS.logLines,
  });
  if (surplus) await w.db.taskLog.deleteMany({ where: { ...run, seq: { lte: surplus.seq } } });
}

export const estimateTaskInput = taskRef.extend({
  expectedImpact: textInput(LIMITS.note).optional(),
  difficulty: requiredText(LIMITS.tag).toLowerCase().optional(),
  estimatedMinutes: z.int().min(0).max(1_000_000).optional(),
});

export function estimateTask(
  ctx: Context,
  { id, revision, ...data }: z.output<typeof estimateTaskInput>,
): Promise<void> {
  return write(ctx, async (w) => {
    const task = await loadTask(w, { id, revision });
    requireNotKeys(w, task);
    const { title } = task;
    await w.db.devTask.updateMany({ where: { id }, data });
    w.emit("task.estimated", taskSubject(id), { title });
  });
}

/** What one of a post's tasks turned out to change. */
export async function noteImpact(
  w: Write,
  postId: string,
  { taskId, actualImpact }: { taskId: string; actualImpact: string },
): Promise<void> {
  const task = await loadTask(w, { id: taskId });
  if (task.postId !== postId) throw new Refusal("task_not_found");
  await storeImpact(w, { id: taskId, actualImpact });
}
