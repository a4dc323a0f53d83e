// The three ways in which a build ends, and what each does to its task.
import { enqueue } from "../jobs/queue.ts";
import { LIMITS } from "../limits.ts";
import { cleanUpJob, dropBuilds } from "../tasks/built-here.ts";
import { taskSubject } from "../tasks/load.ts";
import { moveTo } from "../tasks/move.ts";
import { clip } from "../text/clip.ts";
import type { Write } from "../write.ts";
import type { WithTask } from "./load.ts";
import type { BuildFailure } from "./reasons.ts";

/** No job has the build, and nothing is awaited. */
export const AT_REST = { jobKey: null, wakeAt: null, reason: null, detail: null };

export async function endMerged(w: Write, build: WithTask, changedFiles: string[]): Promise<void> {
  const { id, task, reverts } = build;
  await w.db.build.update({ where: { id }, data: { ...AT_REST, state: "merged", endedAt: w.now } });
  const resultSummary = build.summary ?? build.releaseNote ?? undefined;
  if (!reverts)
    await moveTo(w, task, {
      status: "done",
      resultSummary,
      changedFiles: changedFiles.slice(0, LIMITS.changedFiles),
    });
  w.emit(reverts ? "build.reverted" : "build.merged", taskSubject(task.id), {
    title: task.title,
    commit: build.mergeCommit ?? "",
  });
  await dropBuilds(w, task);
}

/** Its branch stays, for a retry that keeps the work. Without a failure it was cancelled. */
export async function endUnmerged(
  w: Write,
  build: WithTask,
  failure: BuildFailure | null,
  changedFiles?: string[],
): Promise<void> {
  const { id, task } = build;
  const why = failure && { reason: failure.reason, detail: clip(failure.detail, LIMITS.agentComment) };
  await w.db.build.update({
    where: { id },
    data: { ...AT_REST, ...why, state: failure ? "failed" : "cancelled", endedAt: w.now },
  });
  // Keys can read a task's result, so it has the reason without its detail, which may quote the code.
  const resultSummary = failure?.message ?? "The owner cancelled the build.";
  if (!build.reverts)
    await moveTo(w, task, {
      status: "failed",
      resultSummary,
      changedFiles: changedFiles?.slice(0, LIMITS.changedFiles),
    });
  if (failure) w.emit("build.failed", taskSubject(task.id), { title: task.title, reason: failure.reason });
  await enqueue(w, cleanUpJob, { key: `clean:${id}`, subject: "builds", payload: { buildId: id } });
}
