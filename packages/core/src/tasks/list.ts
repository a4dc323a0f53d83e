import { BuildState, type DevTask, Priority, StepKind, TaskStatus } from "@jarvis/db";
import { z } from "zod";
import type { Context } from "../context.ts";
import { idInput } from "../limits.ts";
import { pageInput, pageOf, toPage } from "../page.ts";
import { Refusal } from "../refusal.ts";
import { attemptOf, type PostOfTask, projectOf, readProjectChoices } from "./built-here.ts";
import { attemptList } from "./shapes.ts";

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
  /** It arrived already started or done, and is never run here. */
  outsideWork: z.boolean(),
  assignee: z.string(),
  batchId: z.string().nullable(),
  /** The discussion that a script named, where it is not one of the posts. */
  postTitle: z.string().nullable(),
  startedAt: z.string().nullable(),
  completedAt: z.string().nullable(),
  resultSummary: z.string().nullable(),
  changedFiles: z.array(z.string()),
  attempts: attemptList,
  expectedImpact: z.string().nullable(),
  estimatedMinutes: z.int().nullable(),
  difficulty: z.string(),
  impactAreas: z.array(z.string()),
  improvementScore: z.int().nullable(),
  userVisible: z.boolean().nullable(),
  riskReduced: z.string().nullable(),
  impactAnalyzedAt: z.string().nullable(),
  specFirst: z.boolean(),
  /** The project that builds it, or would if it were approved now. */
  project: z.object({ id: z.string(), name: z.string() }).nullable(),
  /** Of its latest build. */
  build: z
    .object({
      id: z.string(),
      state: z.enum(BuildState),
      step: z.enum(StepKind),
      reason: z.string().nullable(),
      /** The commit that it takes back. */
      reverts: z.string().nullable(),
    })
    .nullable(),
  post: z.object({ id: z.string(), title: z.string(), sample: z.boolean() }).nullable(),
});

/** With the log of its current run, oldest first. */
export const taskWithLog = taskView.extend({
  log: z.array(z.object({ at: z.string(), message: z.string() })),
});
export type TaskWithLog = z.output<typeof taskWithLog>;

const WITH_POST = { post: { select: { id: true, title: true, sample: true, projectId: true } } } as const;
const WITH_LOG = { ...WITH_POST, log: { where: { attempt: null }, orderBy: { seq: "asc" } } } as const;

async function withBuilds(ctx: Context, rows: (DevTask & { post: PostOfTask })[]): Promise<object[]> {
  const projects = await readProjectChoices(ctx);
  const builds = await ctx.db.build.findMany({
    where: { taskId: { in: rows.flatMap(({ id, projectChosen }) => (projectChosen ? id : [])) } },
    select: { id: true, taskId: true, state: true, step: true, reason: true, reverts: true, attempt: true },
    orderBy: { seq: "desc" },
  });
  return rows.map((task) => ({
    ...task,
    project: projectOf(task, task.post, projects),
    build: builds.find(({ taskId, attempt }) => taskId === task.id && attempt === attemptOf(task)) ?? null,
  }));
}

export async function getTask(ctx: Context, { id }: { id: string }): Promise<TaskWithLog> {
  const task = await ctx.db.devTask.findUnique({ where: { id }, include: WITH_LOG });
  if (!task) throw new Refusal("task_not_found");
  return taskWithLog.parse((await withBuilds(ctx, [task]))[0]);
}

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
  return {
    ...toPage(taskView.array().parse(await withBuilds(ctx, rows)), limit, (task) => task.seq),
    counts,
  };
}

export const mostUrgentTasksInput = listTasksInput.pick({ status: true, limit: true });

/** By priority, then newest first. Scripts act on this list, so the sample company is left out, and so are the approved tasks that a project will build. */
export async function mostUrgentTasks(
  ctx: Context,
  { status, limit }: z.output<typeof mostUrgentTasksInput>,
): Promise<TaskWithLog[]> {
  const tasks: TaskWithLog[] = [];
  // The enum is declared most urgent first, and SQLite would sort it by spelling.
  for (const priority of Object.values(Priority)) {
    const take = limit - tasks.length;
    if (take === 0) break;
    const projectId = status === "approved" ? null : undefined;
    const where = { status, priority, projectId, NOT: { post: { sample: true } } };
    const rows = await ctx.db.devTask.findMany({ where, orderBy: { seq: "desc" }, take, include: WITH_LOG });
    tasks.push(...taskWithLog.array().parse(await withBuilds(ctx, rows)));
  }
  return tasks;
}
