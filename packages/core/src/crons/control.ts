// What the owner can do to a job that exists. A host's job is changed and run through the host's own files.
import type { Cron, CronRun } from "@jarvis/db";
import { z } from "zod";
import type { Context } from "../context.ts";
import { cancelJobs } from "../jobs/queue.ts";
import { Refusal } from "../refusal.ts";
import { type Write, write } from "../write.ts";
import { editOnHost, runOnHost } from "./host/control.ts";
import { cronRef, cronSubject, loadCron, loadRun, type runRef } from "./load.ts";
import { advanceRuns, attemptKeyPrefix, queueRun } from "./local/queue.ts";
import { plan } from "./plan.ts";
import { limitEdits } from "./rates.ts";
import { recordEnd } from "./record.ts";
import { OPEN } from "./runs.ts";
import { type EditCronInput, editOwnCron } from "./save.ts";
import { localSpecOf } from "./spec.ts";

type CronRef = z.output<typeof cronRef>;

export async function editCron(ctx: Context, input: EditCronInput): Promise<void> {
  const { id, revision, name, schedule, ...others } = input;
  const cron = await loadCron(ctx, id);
  if (cron.kind !== "host") return editOwnCron(ctx, input);
  if (Object.keys(others).length > 0) throw new Refusal("host_owns_it");
  if (revision !== undefined && revision !== cron.revision) throw new Refusal("cron_changed");
  return editOnHost(ctx, cron, { name, schedule });
}

export const pauseCronInput = cronRef.extend({ paused: z.boolean() });

/** A run that has begun goes on. The slots that pass during a pause are not made up. */
export async function pauseCron(
  ctx: Context,
  { id, paused }: z.output<typeof pauseCronInput>,
): Promise<void> {
  const found = await loadCron(ctx, id);
  if (found.kind === "host") return editOnHost(ctx, found, { paused });
  return write(ctx, async (w) => {
    if ((await loadCron(w, id)).paused === paused) return;
    await limitEdits(w);
    const cron = await w.db.cron.update({ where: { id }, data: { paused } });
    w.emit(paused ? "cron.paused" : "cron.resumed", cronSubject(id), { title: cron.name });
    const waiting = { status: "waiting", cronId: id, trigger: { not: "manual" } } as const;
    if (paused) for (const run of await w.db.cronRun.findMany({ where: waiting })) await cancel(w, cron, run);
    await plan(w, cron);
  });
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
    const run = await queueRun(w, cron, { trigger: "manual" });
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

/** A running attempt records its own end, once its processes are gone, so that the next run cannot overlap it. */
async function cancel(w: Write, cron: Cron, run: CronRun): Promise<void> {
  await cancelJobs(w, cronSubject(cron.id), { key: { startsWith: attemptKeyPrefix(run.id) } });
  if (run.status === "waiting") await recordEnd(w, cron, run, { status: "cancelled" });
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
