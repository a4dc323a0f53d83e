// What the owner can do to a job that exists. A host's job is changed and run through the host's own files.
import { z } from "zod";
import type { Context } from "../context.ts";
import { Refusal } from "../refusal.ts";
import { write } from "../write.ts";
import { editOnHost, runOnHost } from "./host/control.ts";
import { cronRef, cronSubject, loadCron, loadRun, type runRef } from "./load.ts";
import { cancel } from "./local/cancel.ts";
import { advanceRuns, queueRun } from "./local/queue.ts";
import { limitEdits } from "./rates.ts";
import { OPEN } from "./runs.ts";
import { type EditCronInput, editOwnCron } from "./save.ts";
import { localSpecOf } from "./spec.ts";

type CronRef = z.output<typeof cronRef>;

export async function editCron(ctx: Context, input: EditCronInput): Promise<void> {
  const { id, revision, name, schedule, paused, ...others } = input;
  const cron = await loadCron(ctx, id);
  if (cron.kind !== "host") return editOwnCron(ctx, input);
  if (Object.keys(others).length > 0) throw new Refusal("host_owns_it");
  if (revision !== undefined && revision !== cron.revision) throw new Refusal("cron_changed");
  return editOnHost(ctx, cron, { name, schedule, paused });
}

export const pauseCronInput = cronRef.extend({ paused: z.boolean() });

export function pauseCron(ctx: Context, input: z.output<typeof pauseCronInput>): Promise<void> {
  return editCron(ctx, input);
}

/** A host's run has no id until its log tells of it. */
export const startedRun = z.object({ runId: z.int().nullable() });

/** Paused or not, and whatever its dependencies did. */
export async function runNow(ctx: Context, { id }: CronRef): Promise<z.output<typeof startedRun>> {
  const found = await loadCron(ctx, id);
  if (found.kind === "host") return runOnHost(ctx, found).then(() => ({ runId: null }));
  return write(ctx, async (w) => {
    const cron = await loadCron(w, id);
    if (!localSpecOf(cron)) throw new Refusal("runs_elsewhere");
    await limitEdits(w);
    // One that only waits for a dependency is what the owner wants started.
    const [held] = await w.db.cronRun.updateManyAndReturn({
      where: { status: "waiting", cronId: id, cause: "dependency" },
      data: { trigger: "manual" },
    });
    const run = held ?? (await queueRun(w, cron, { trigger: "manual" }));
    await advanceRuns(w);
    if ((await loadRun(w, run.id)).status === "skipped") throw new Refusal("already_running");
    w.emit("cron.run_asked", cronSubject(id), { title: cron.name });
    return { runId: run.id };
  });
}

export function cancelRun(ctx: Context, { runId }: z.output<typeof runRef>): Promise<void> {
  return write(ctx, async (w) => {
    const { cron, ...run } = await loadRun(w, runId);
    if (!localSpecOf(cron)) throw new Refusal("runs_elsewhere");
    if (!OPEN.includes(run.status)) throw new Refusal("run_is_over");
    w.emit("cron.run_cancelled", cronSubject(cron.id), { title: cron.name });
    await cancel(w, cron, run);
    await advanceRuns(w);
  });
}

/** Takes a job out of "Needs you" until it has recovered and fails again. */
export function dismissFailures(ctx: Context, { id }: CronRef): Promise<void> {
  return write(ctx, async (w) => {
    const { name, failures, dismissed } = await loadCron(w, id);
    if (failures === 0 || dismissed) return;
    await w.db.cron.update({ where: { id }, data: { dismissed: true } });
    w.emit("cron.dismissed", cronSubject(id), { title: name });
  });
}
