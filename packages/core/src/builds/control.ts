// Stopping a build, and starting another in its place.
import type { Build } from "@jarvis/db";
import { z } from "zod";
import type { Context } from "../context.ts";
import { LIMITS, textInput } from "../limits.ts";
import { Refusal } from "../refusal.ts";
import { attemptOf } from "../tasks/built-here.ts";
import { loadTask, taskSubject } from "../tasks/load.ts";
import { moveTo } from "../tasks/move.ts";
import { type Write, write } from "../write.ts";
import { AT_REST, endUnmerged } from "./ending.ts";
import { type BuildRef, buildRef, loadBuild } from "./load.ts";
import { findMerged } from "./merge.ts";
import { admit, insertBuild } from "./queue.ts";
import { cautionsOf } from "./safeguards.ts";
import { insertNote } from "./say.ts";
import { STOPPING } from "./step-job.ts";

/** The step ends the build's run itself, once its processes are gone. */
async function stopStep(w: Write, { id }: Build, reason: string): Promise<void> {
  await w.db.build.update({ where: { id }, data: { reason } });
  w.afterCommit(() => w.signals.emit("buildStopped", id));
}

/** A running turn is stopped at once. The files that it has written stay for the next. */
export function pauseBuild(ctx: Context, { buildId }: BuildRef): Promise<void> {
  return write(ctx, async (w) => {
    const build = await loadBuild(w, buildId);
    if (build.state === "paused") return;
    if (build.endedAt || build.state === "parked" || build.reason === STOPPING.cancel)
      throw new Refusal("build_moved_on");
    if (build.state === "running") await stopStep(w, build, STOPPING.pause);
    else await w.db.build.update({ where: { id: buildId }, data: { ...AT_REST, state: "paused" } });
    w.emit("build.paused", taskSubject(build.taskId), { title: build.task.title });
  });
}

/** For the pause of all agents. Each goes back to the queue, where it keeps its place. */
export async function stopRunningBuilds(w: Write): Promise<void> {
  for (const { id } of await w.db.build.findMany({ where: { state: "running" }, select: { id: true } }))
    w.afterCommit(() => w.signals.emit("buildStopped", id));
}

/** Also makes a build that waits try now. */
export function resumeBuild(ctx: Context, { buildId }: BuildRef): Promise<void> {
  return write(ctx, async (w) => {
    const { state, reason, task } = await loadBuild(w, buildId);
    const isPausing = reason === STOPPING.pause;
    if (state !== "paused" && state !== "waiting" && !isPausing) throw new Refusal("build_moved_on");
    await w.db.build.update({
      where: { id: buildId },
      data: isPausing ? { reason: null } : { ...AT_REST, state: "queued" },
    });
    w.emit("build.resumed", taskSubject(task.id), { title: task.title });
    await admit(w);
  });
}

export function cancelBuild(ctx: Context, { buildId }: BuildRef): Promise<void> {
  return write(ctx, async (w) => {
    const build = await loadBuild(w, buildId);
    if (build.endedAt) throw new Refusal("build_moved_on");
    w.emit("build.cancelled", taskSubject(build.taskId), { title: build.task.title });
    await (build.state === "running" ? stopStep(w, build, STOPPING.cancel) : endUnmerged(w, build, null));
  });
}

export const retryBuildInput = buildRef.extend({
  /** Goes on from its last commit and its approved spec, where otherwise it starts from the base branch. */
  keepWork: z.boolean().default(true),
  note: textInput(LIMITS.agentComment).default(""),
});

/** A new attempt at the same approved text, with its limits counted afresh. */
export function retryBuild(
  ctx: Context,
  { buildId, keepWork, note }: z.output<typeof retryBuildInput>,
): Promise<BuildRef> {
  return write(ctx, async (w) => {
    const { task, ...last } = await loadBuild(w, buildId);
    if (task.status !== "failed" || last.attempt !== attemptOf(task)) throw new Refusal("build_moved_on");
    if (!last.projectId) throw new Refusal("project_not_found");
    for (const status of ["awaiting_approval", "approved", "in_progress"] as const)
      await moveTo(w, await loadTask(w, { id: task.id }), { status });
    const { branch, adopted, baseCommit, headCommit, spec, feedback, summary, releaseNote, howToTry } = last;
    const kept = { branch, adopted, baseCommit, headCommit, spec, feedback, summary, releaseNote, howToTry };
    const work = keepWork ? { ...kept, cautions: cautionsOf(last) } : {};
    const { id } = await insertBuild(w, await loadTask(w, { id: task.id }), work);
    const said = keepWork
      ? await w.db.buildNote.findMany({ where: { buildId }, orderBy: { id: "asc" }, omit: { id: true } })
      : [];
    await w.db.buildNote.createMany({ data: said.map((each) => ({ ...each, buildId: id })) });
    if (note) await insertNote(w, id, { text: note });
    await admit(w);
    return { buildId: id };
  });
}

/** The revert is a build of its own: it is merged once it passes the checks, and an agent steps in only if it cannot. */
export async function revertBuild(ctx: Context, { buildId }: BuildRef): Promise<BuildRef> {
  const merged = await ctx.db.build.findFirst({
    where: { id: buildId, state: "merged" },
    include: { project: true },
  });
  const baseCommit = merged?.project && (await findMerged(merged.project, merged));
  return write(ctx, async (w) => {
    const { task, mergeCommit, reverts, projectId, attempt } = await loadBuild(w, buildId);
    const others = await w.db.build.findMany({
      where: { taskId: task.id, state: { notIn: ["failed", "cancelled"] } },
    });
    const isTaken = others.some((other) => !other.endedAt || other.reverts === mergeCommit);
    if (!mergeCommit || reverts || isTaken) throw new Refusal("not_revertible");
    if (!projectId) throw new Refusal("project_not_found");
    await w.db.build.updateMany({
      where: { taskId: task.id, reverts: mergeCommit },
      data: { dismissed: true },
    });
    const { id } = await insertBuild(w, task, {
      reverts: mergeCommit,
      baseCommit,
      projectId,
      attempt,
      mergeAsked: true,
    });
    w.emit("build.revert_asked", taskSubject(task.id), { title: task.title });
    await admit(w);
    return { buildId: id };
  });
}

/** Takes a failed build out of "Needs you". */
export function dismissBuild(ctx: Context, { buildId }: BuildRef): Promise<void> {
  return write(ctx, async (w) => {
    const { task } = await loadBuild(w, buildId);
    const { count } = await w.db.build.updateMany({
      where: { id: buildId, state: "failed", dismissed: false },
      data: { dismissed: true },
    });
    if (count > 0) w.emit("build.dismissed", taskSubject(task.id), { title: task.title });
  });
}
