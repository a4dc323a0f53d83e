// Which project builds a task. The building itself is a later domain's, and is reached through its jobs.
import type { DevTask, Post, Project } from "@jarvis/db";
import { nanoid } from "nanoid";
import { z } from "zod";
import type { Reader } from "../context.ts";
import type { JobKind } from "../jobs/define.ts";
import { enqueue } from "../jobs/queue.ts";
import { idInput } from "../limits.ts";
import { Refusal } from "../refusal.ts";
import type { Write } from "../write.ts";
import { attemptList } from "./shapes.ts";

export const admitJob: JobKind<Record<string, never>> = { name: "build.admit", payload: z.object({}) };

/** Without `branch`, only the build's folder goes. */
export const cleanUpJob: JobKind<{
  buildId: string;
  branch?: { name: string; repository: string; adopted: string | null };
}> = {
  name: "build.clean_up",
  payload: z.object({
    buildId: z.string(),
    branch: z.object({ name: z.string(), repository: z.string(), adopted: z.string().nullable() }).optional(),
  }),
};

export const buildPlan = z.object({ projectId: idInput.nullish(), specFirst: z.boolean().optional() });
type BuildPlan = z.output<typeof buildPlan>;

export type PostOfTask = Pick<Post, "sample" | "projectId"> | null;
type ProjectChoice = Pick<Project, "id" | "name" | "isDefault">;

export function readProjectChoices(r: Reader): Promise<ProjectChoice[]> {
  return r.db.project.findMany({ select: { id: true, name: true, isDefault: true } });
}

/** The task's own choice, else the post's project, else the default one. */
export function projectOf(task: DevTask, post: PostOfTask, projects: ProjectChoice[]): ProjectChoice | null {
  const named = (id?: string | null): ProjectChoice | undefined =>
    projects.find((project) => project.id === id);
  if (task.outsideWork || post?.sample) return null;
  // A task that was approved before there were projects was approved for none.
  if (task.projectChosen || task.approvedAt || task.startedAt) return named(task.projectId) ?? null;
  return named(post?.projectId) ?? projects.find(({ isDefault }) => isDefault) ?? null;
}

export function postOf(r: Reader, { postId }: DevTask): Promise<PostOfTask> {
  return r.db.post.findUnique({ where: { id: postId ?? "" }, select: { sample: true, projectId: true } });
}

export async function planFields(
  r: Reader,
  { projectId, specFirst }: BuildPlan,
): Promise<BuildPlan & { projectChosen?: true }> {
  if (projectId && (await r.db.project.count({ where: { id: projectId } })) === 0)
    throw new Refusal("project_not_found");
  return { specFirst, ...(projectId !== undefined && { projectId, projectChosen: true }) };
}

export async function storePlan(w: Write, task: DevTask, plan: BuildPlan): Promise<DevTask> {
  if (plan.projectId && (task.outsideWork || (await postOf(w, task))?.sample))
    throw new Refusal("never_built");
  return w.db.devTask.update({ where: { id: task.id }, data: await planFields(w, plan) });
}

/** For a task that is being approved. Returns the project that will build it. */
export async function handOver(w: Write, task: DevTask): Promise<string | null> {
  const project = projectOf(task, await postOf(w, task), await readProjectChoices(w));
  if (project) await enqueue(w, admitJob, { key: `admit:${nanoid()}`, subject: "builds", payload: {} });
  return project?.id ?? null;
}

/** The number of the task's current attempt, from 1. */
export function attemptOf(task: DevTask): number {
  return attemptList.parse(task.attempts).length + 1;
}

export function isBeingBuilt(task: DevTask): boolean {
  return task.status === "in_progress" && task.projectId !== null && !task.outsideWork;
}

/** Once the owner has approved a task for a project, no key has a say in it. */
export function requireNotKeys({ actor }: Reader, task: DevTask): void {
  if (actor.kind === "key" && task.projectId !== null && task.approvedAt !== null)
    throw new Refusal("built_here");
}

/** For a change of status that does not come from the task's build. */
export function requireFree(r: Reader, task: DevTask): void {
  requireNotKeys(r, task);
  if (isBeingBuilt(task)) throw new Refusal("being_built");
}

/** Removes the folders and the branches of a task's builds that have ended. */
export async function dropBuilds(w: Write, { id }: Pick<DevTask, "id">): Promise<void> {
  for (const build of await w.db.build.findMany({
    where: { taskId: id, endedAt: { not: null } },
    include: { project: true },
  })) {
    const branch = build.project
      ? {
          name: build.branch,
          repository: build.project.path,
          adopted: build.state === "merged" ? build.adopted : null,
        }
      : undefined;
    await enqueue(w, cleanUpJob, {
      key: `drop:${build.id}`,
      subject: "builds",
      payload: { buildId: build.id, branch },
    });
  }
}
