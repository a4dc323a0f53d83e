import { Priority, TaskStatus } from "@jarvis/db";
import { z } from "zod";
import type { Context } from "../context.ts";
import { idInput } from "../limits.ts";
import { pageInput, pageOf, toPage } from "../page.ts";

export const taskStatus = z.enum(TaskStatus);

export const taskView = z.object({
  id: z.string(),
  /** Creation order. */
  seq: z.int(),
  title: z.string(),
  detail: z.string(),
  doneWhen: z.string(),
  priority: z.enum(Priority),
  status: taskStatus,
  source: z.string(),
  revision: z.int(),
  createdAt: z.string(),
  approvedAt: z.string().nullable(),
  rejectedAt: z.string().nullable(),
  rejectionNote: z.string().nullable(),
  actualImpact: z.string().nullable(),
  post: z.object({ id: z.string(), title: z.string(), sample: z.boolean() }).nullable(),
});
export type TaskView = z.output<typeof taskView>;

const WITH_POST = { post: { select: { id: true, title: true, sample: true } } } as const;

export const listTasksInput = pageInput.extend({
  status: taskStatus.optional(),
  postId: idInput.optional(),
  id: idInput.optional(),
});
export const taskPage = pageOf(taskView).extend({ counts: z.partialRecord(taskStatus, z.int()) });

/** Newest first. */
export async function listTasks(
  ctx: Context,
  { id, status, postId, cursor, limit }: z.output<typeof listTasksInput>,
): Promise<z.output<typeof taskPage>> {
  const rows = await ctx.db.devTask.findMany({
    where: { id, status, postId, seq: { lt: cursor ?? undefined } },
    orderBy: { seq: "desc" },
    take: limit + 1,
    include: WITH_POST,
  });
  const groups = await ctx.db.devTask.groupBy({ by: ["status"], where: { id, postId }, _count: true });
  const counts = Object.fromEntries(groups.map((group) => [group.status, group._count]));
  return { ...toPage(rows, limit, (task) => task.seq), counts };
}

export const mostUrgentTasksInput = listTasksInput.pick({ status: true, limit: true });

/** By priority, then newest first. Scripts act on this list, so the sample company is left out. */
export async function mostUrgentTasks(
  ctx: Context,
  { status, limit }: z.output<typeof mostUrgentTasksInput>,
): Promise<TaskView[]> {
  const tasks: TaskView[] = [];
  // The enum is declared most urgent first, and SQLite would sort it by spelling.
  for (const priority of Object.values(Priority)) {
    const take = limit - tasks.length;
    if (take === 0) break;
    const where = { status, priority, NOT: { post: { sample: true } } };
    tasks.push(
      ...(await ctx.db.devTask.findMany({ where, orderBy: { seq: "desc" }, take, include: WITH_POST })),
    );
  }
  return tasks;
}
