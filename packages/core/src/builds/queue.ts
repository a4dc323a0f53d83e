// Which builds run. Every write that frees a place, or wants one, ends by calling `admit`.
import type { Build, DevTask, Prisma } from "@jarvis/db";
import { customAlphabet, nanoid } from "nanoid";
import { z } from "zod";
import type { JobKind } from "../jobs/define.ts";
import { enqueue } from "../jobs/queue.ts";
import { pauseOf } from "../models/paused.ts";
import { attemptOf } from "../tasks/built-here.ts";
import { taskSubject } from "../tasks/load.ts";
import { moveTo } from "../tasks/move.ts";
import { slugOf } from "../text/slug.ts";
import type { Write } from "../write.ts";

const AT_ONCE = 3;

const payload = z.object({ buildId: z.string() });
export const stepJob: JobKind<{ buildId: string }> = { name: "build.step", payload };
export const wakeJob: JobKind<{ buildId: string }> = { name: "build.wake", payload };

const newBuildId = customAlphabet("0123456789abcdefghjkmnpqrstvwxyz", 8);

export function insertBuild(
  w: Write,
  task: DevTask,
  fields: Partial<Prisma.BuildUncheckedCreateInput> = {},
): Promise<Build> {
  const id = newBuildId();
  const name = [id, fields.reverts && "revert", slugOf(task.title, 40)].filter(Boolean).join("-");
  return w.db.build.create({
    data: {
      ...{
        id,
        taskId: task.id,
        projectId: task.projectId,
        attempt: attemptOf(task),
        branch: `jarvis/${name}`,
      },
      ...{ state: "queued", step: "prepare", createdAt: w.now, ...fields },
    },
  });
}

/** Gives the build the one job that may move it on. */
export async function handTo(w: Write, kind: typeof stepJob, build: Build, dueAt?: string): Promise<void> {
  const key = `${kind.name}:${nanoid()}`;
  await w.db.build.update({ where: { id: build.id }, data: { jobKey: key }, select: { id: true } });
  await enqueue(w, kind, { key, subject: taskSubject(build.taskId), payload: { buildId: build.id }, dueAt });
}

/** Builds that have begun come first, then approved tasks in the order of their approval. */
export async function admit(w: Write): Promise<void> {
  if (await pauseOf(w, null)) return;
  const running = await w.db.build.findMany({ where: { state: "running" } });
  // A merge takes no place, or it would wait behind hours of other work. A project has one at a time.
  const hasRoom = ({ step, projectId }: Pick<Build, "step" | "projectId">): boolean =>
    step === "merge"
      ? !running.some((other) => other.step === step && other.projectId === projectId)
      : running.filter((other) => other.step !== "merge").length < AT_ONCE;
  const start = async (build: Build): Promise<void> => {
    running.push(await w.db.build.update({ where: { id: build.id }, data: { state: "running" } }));
    await handTo(w, stepJob, build);
  };

  for (const build of await w.db.build.findMany({ where: { state: "queued" }, orderBy: { seq: "asc" } }))
    if (hasRoom(build)) await start(build);
  const approved = await w.db.devTask.findMany({
    where: { status: "approved", projectId: { not: null } },
    orderBy: [{ approvedAt: "asc" }, { seq: "asc" }],
    take: AT_ONCE,
  });
  for (const task of approved) {
    if (!hasRoom({ step: "prepare", projectId: task.projectId })) return;
    await moveTo(w, task, { status: "in_progress" });
    await start(await insertBuild(w, task));
  }
}
