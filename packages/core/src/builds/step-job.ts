// Runs one step between two writes: one that says it has begun, and one that records its end and what comes next.
import type { Build, Prisma } from "@jarvis/db";
import { iso } from "../clock.ts";
import type { Context } from "../context.ts";
import { hasRoom } from "../files/room.ts";
import { GitError } from "../git/git.ts";
import { handleJob, type JobHandler, type JobRun } from "../jobs/define.ts";
import { LIMITS } from "../limits.ts";
import { pauseOf } from "../models/paused.ts";
import { OutputSaver } from "../process/output-saver.ts";
import type { OutputPiece } from "../process/output.ts";
import { configOf } from "../projects/config.ts";
import { Refusal } from "../refusal.ts";
import { taskSubject } from "../tasks/load.ts";
import { appendLog } from "../tasks/progress.ts";
import { clip } from "../text/clip.ts";
import { type Write, write } from "../write.ts";
import { endMerged, endUnmerged } from "./ending.ts";
import { Meter, type Used } from "./meter.ts";
import { admit, stepJob } from "./queue.ts";
import { BuildFailure, BuildWait, type StepOutcome } from "./reasons.ts";
import { type LoadedBuild, Run } from "./run.ts";
import { countUnheard } from "./say.ts";
import { runStep, type StepEnd } from "./steps.ts";
import { sleep } from "./wake.ts";

/** `stopped` is a pause, a cancel or the server's own stop. */
type Result = StepEnd | BuildFailure | BuildWait | "stopped";

/** The owner's pause or cancel of a running step, which is kept here until the step's processes are gone. */
export const STOPPING = { pause: "pausing", cancel: "cancelling" } as const;

export const stepHandler: JobHandler = handleJob(stepJob, {
  async run(ctx, { buildId }, job) {
    const begun = await write(ctx, (w) => begin(w, buildId, job));
    if (!begun) return;
    const { build, stepId, used } = begun;
    const owner = new AbortController();
    const onStop = (id: string): void => void (id === buildId && owner.abort());
    ctx.signals.on("buildStopped", onStop);
    const meter = new Meter(ctx, configOf(build.project), used, AbortSignal.any([job.signal, owner.signal]));
    const run = new Run(ctx, build, meter);
    const saver = new OutputSaver(ctx, run.output, (w, pieces) => saveStep(w, run, stepId, pieces));

    const isStopping = await ctx.db.build.findFirst({ where: { id: buildId, reason: { not: null } } });
    if (isStopping || (await pauseOf(ctx, null))) owner.abort();
    const ended = await runStep(run).catch((error: unknown) => resultOf(ctx, run, error));
    // On a full disk git, the agent and the checks all fail. That is not the change's fault, so the step is run again.
    const result = outcomeOf(ended).outcome === "failed" && !hasRoom(ctx.env.DATA_DIR) ? "stopped" : ended;
    ctx.signals.off("buildStopped", onStop);
    meter.stop();
    const pieces = await saver.finish();
    const goesOn = !(result instanceof Error) && result !== "stopped" && typeof result.next === "string";
    const files =
      goesOn && result.next !== "merged"
        ? []
        : await run.repository.changedFiles(run.base, run.head).catch(() => []);
    await write(ctx, async (w) => {
      await saveStep(w, run, stepId, pieces);
      await finish(w, run, stepId, result, files);
      await admit(w);
    });
  },

  // Left as running, it would keep its place for ever.
  async onFailed(w, { buildId: id }, trouble) {
    const build = await w.db.build.findFirst({ where: { id, state: "running" }, include: { task: true } });
    if (build) await endUnmerged(w, build, new BuildFailure("internal", trouble.message));
    await admit(w);
  },
});

async function begin(
  w: Write,
  id: string,
  job: JobRun,
): Promise<{ build: LoadedBuild; stepId: number; used: Used } | null> {
  job.signal.throwIfAborted();
  const found = await w.db.build.findFirst({
    where: { id, state: "running", jobKey: job.key },
    include: { task: true, project: true, notes: { orderBy: { id: "asc" } } },
  });
  if (!found?.project) return null;
  const where = { buildId: id };
  // What a crash has left open.
  await w.db.buildStep.updateMany({
    where: { ...where, endedAt: null },
    data: { endedAt: w.now, outcome: "stopped" },
  });
  const { _sum } = await w.db.buildStep.aggregate({ where, _sum: { activeMs: true, costUsd: true } });
  const step = await w.db.buildStep.create({
    data: { ...where, kind: found.step, startedAt: w.now, output: [] },
  });
  w.emit("build.step_began", taskSubject(found.taskId), { title: found.task.title, step: found.step });
  const used = { activeMs: _sum.activeMs ?? 0, costUsd: _sum.costUsd ?? 0 };
  return { build: { ...found, project: found.project }, stepId: step.id, used };
}

function resultOf(ctx: Context, run: Run, thrown: unknown): Result {
  const { signal } = run.meter;
  const error: unknown = signal.aborted ? signal.reason : thrown;
  if (error instanceof BuildFailure) return new BuildFailure(error.reason, run.scrub(error.detail));
  if (error instanceof BuildWait) return new BuildWait(error.reason, error.until, run.scrub(error.detail));
  if (signal.aborted) return "stopped";
  const isGits = error instanceof GitError || error instanceof Refusal;
  if (!isGits) ctx.log.error({ err: error, build: run.build.id }, "A build's step threw");
  return new BuildFailure(isGits ? "git" : "internal", run.scrub((error as Error).message));
}

async function saveStep(w: Write, run: Run, id: number, output: OutputPiece[]): Promise<void> {
  const data = {
    ...(await run.meter.record(w)),
    output,
    checks: run.checks?.map((check) => ({ ...check, command: run.scrub(check.command) })),
  };
  await w.db.buildStep.update({ where: { id }, data, select: { id: true } });
  const { sessionId } = run.progress;
  if (sessionId)
    await w.db.build.update({ where: { id: run.build.id }, data: { sessionId }, select: { id: true } });
  w.afterCommit(() => w.live.grew(taskSubject(run.task.id)));
}

function outcomeOf(result: Result): { outcome: StepOutcome; note?: string } {
  if (result === "stopped") return { outcome: "stopped" };
  if (result instanceof BuildWait) return { outcome: "waited", note: result.detail };
  return result instanceof BuildFailure ? { outcome: "failed", note: result.detail } : result;
}

async function finish(w: Write, run: Run, stepId: number, result: Result, files: string[]): Promise<void> {
  const { id, task, step } = run.build;
  const [subject, about] = [taskSubject(task.id), { title: task.title }];
  const { outcome, note = "" } = outcomeOf(result);
  await w.db.buildStep.update({
    where: { id: stepId },
    data: { endedAt: w.now, outcome, note: clip(run.scrub(note), LIMITS.spec) },
    select: { id: true },
  });
  w.emit("build.step_ended", subject, { ...about, step, outcome });
  await appendLog(w, task.id, `${run.build.reverts ? "revert, " : ""}${step}: ${outcome.replace("_", " ")}`);

  const end = result === "stopped" || result instanceof Error ? null : result;
  if (end?.tookNotes)
    await w.db.buildNote.updateMany({
      where: { id: { in: run.notes.map((each) => each.id) }, stepId: null },
      data: { stepId },
    });
  const build = await w.db.build.update({
    where: { id },
    data: { ...run.progress, ...end?.changes },
    include: { task: true },
  });
  const set = (data: Prisma.BuildUpdateInput): Promise<Build> =>
    w.db.build.update({ where: { id }, data: { jobKey: null, reason: null, detail: null, ...data } });

  const next = end?.next ?? step;
  if (next === "merged") return endMerged(w, build, files);
  if (build.reason === STOPPING.cancel) return endUnmerged(w, build, null, files);
  if (result instanceof BuildFailure) return endUnmerged(w, build, result, files);
  if (typeof next === "object")
    return endUnmerged(w, build, new BuildFailure(next.fail, run.scrub(note)), files);

  // A note that came too late for the last turn gets one of its own, rather than being merged past.
  const isUnheard = step === "review" && next === "merge" && (await countUnheard(w, id)) > 0;
  if (end?.park && !isUnheard) {
    await set({ state: "parked", step: next, reason: end.park, detail: end.park === "review" ? null : note });
    w.emit("build.needs_you", subject, { ...about, reason: end.park });
  } else if (result instanceof BuildWait && build.reason !== STOPPING.pause) {
    const wakeAt = iso(result.until);
    await sleep(w, await set({ state: "waiting", reason: result.reason, detail: result.detail, wakeAt }));
    w.emit("build.waiting", subject, { ...about, reason: result.reason });
  } else {
    await set({
      state: build.reason === STOPPING.pause ? "paused" : "queued",
      step: isUnheard ? "implement" : next,
    });
  }
}
