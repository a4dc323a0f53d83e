// Decides when a run that belongs here may begin: after its dependencies, and as its overlap policy allows.
import type { Cron, CronRun } from "@jarvis/db";
import { nanoid } from "nanoid";
import { z } from "zod";
import { findEmployed } from "../../agents/roster.ts";
import { iso, MINUTE } from "../../clock.ts";
import { handleJob, type JobHandler, type JobKind } from "../../jobs/define.ts";
import { enqueue } from "../../jobs/queue.ts";
import { pauseOf } from "../../models/paused.ts";
import { type Write, write } from "../../write.ts";
import { cronSubject } from "../load.ts";
import { announce, type NewRun, recordEnd } from "../record.ts";
import { type Cause, DECISIVE, OPEN } from "../runs.ts";
import { nextSlot } from "../schedule/slots.ts";
import { LOCAL_KINDS, type LocalSpec, localSpecOf } from "../spec.ts";

/** A job that hangs must not pile up processes without end. */
const MAX_PARALLEL = 10;
/** Nothing says when a host has missed a slot, so its job is waited for this long. */
const HOST_PATIENCE_MS = 5 * MINUTE;
const HELD: Cause[] = ["overlap", "dependency", "paused"];

export const attemptJob: JobKind<{ runId: number }> = {
  name: "cron.attempt",
  payload: z.object({ runId: z.int() }),
};

const advanceJob: JobKind<Record<string, never>> = { name: "cron.advance", payload: z.object({}) };
export const advanceHandler: JobHandler = handleJob(advanceJob, {
  run: (ctx) => write(ctx, (w) => advanceRuns(w)),
});

export function attemptKeyPrefix(runId: number): string {
  return `attempt:${runId}:`;
}

export function enqueueAttempt(w: Write, { id, cronId }: CronRun, dueAt?: string): Promise<void> {
  const key = attemptKeyPrefix(id) + nanoid();
  return enqueue(w, attemptJob, { key, subject: cronSubject(cronId), payload: { runId: id }, dueAt });
}

/** It is held until `advanceRuns` has looked at it. */
export function queueRun(w: Write, cron: Cron, fields: NewRun): Promise<CronRun> {
  return w.db.cronRun.create({
    data: { ...fields, cronId: cron.id, status: "waiting", cause: "dependency", at: w.now },
  });
}

/**
 * Starts or skips each held run that can be decided now. Every write that could decide one ends by calling it.
 * `succeeded` names the jobs that have just done so, which starts those that have no schedule and depend on them.
 */
export async function advanceRuns(w: Write, succeeded: string[] = []): Promise<void> {
  if (succeeded.length > 0) await queueDependants(w, succeeded);
  // A run that is skipped decides those that depend on it.
  for (let again = true; again;) {
    again = false;
    const held = await w.db.cronRun.findMany({
      where: { status: "waiting", cause: { in: HELD } },
      orderBy: { id: "asc" },
      include: { cron: true },
    });
    for (const { cron, ...run } of held) again = (await decide(w, cron, run)) === "skip" || again;
  }
}

type Verdict = { action: "start" } | { action: "wait" | "skip"; cause: Cause; message: string };

async function decide(w: Write, cron: Cron, run: CronRun): Promise<Verdict["action"]> {
  const spec = localSpecOf(cron);
  if (!spec) return "wait";
  let verdict = await checkOverlap(w, spec, run);
  if (verdict.action === "start" && run.trigger !== "manual") verdict = await checkDependencies(w, spec, run);
  if (verdict.action === "start" && spec.kind === "prompt" && (await isPaused(w, spec.agentId)))
    verdict = { action: "wait", cause: "paused", message: "" };
  const where = { id: run.id };
  if (verdict.action === "start") {
    await w.db.cronRun.update({ where, data: { cause: null, message: "" } });
    await enqueueAttempt(w, run);
  } else if (verdict.action === "skip") {
    await recordEnd(w, cron, run, { ...verdict, status: "skipped" });
  } else if (verdict.cause !== run.cause || verdict.message !== run.message) {
    const { cause, message } = verdict;
    announce(w, "cron_run.waiting", cron, await w.db.cronRun.update({ where, data: { cause, message } }));
  }
  return verdict.action;
}

/** Nobody will resume one that has been fired. Its run starts, and fails for that cause. */
async function isPaused(w: Write, agentId: string): Promise<boolean> {
  return Boolean((await pauseOf(w, agentId)) && (await findEmployed(w, agentId)));
}

async function checkOverlap(w: Write, { overlap }: LocalSpec, run: CronRun): Promise<Verdict> {
  const ahead = await w.db.cronRun.count({
    where: { status: { in: OPEN }, cronId: run.cronId, id: { lt: run.id } },
  });
  // Missed runs are made up one after another, whatever the policy.
  const inTurn = run.trigger === "catch_up";
  if (ahead < (overlap === "parallel" && !inTurn ? MAX_PARALLEL : 1)) return { action: "start" };
  const waits = inTurn || (overlap === "queue" && ahead === 1);
  return { action: waits ? "wait" : "skip", cause: "overlap", message: "" };
}

async function checkDependencies(w: Write, { dependsOn }: LocalSpec, run: CronRun): Promise<Verdict> {
  const needed = await w.db.cron.findMany({ where: { id: { in: dependsOn } }, orderBy: { seq: "asc" } });
  for (const cron of needed)
    if ((await isDue(w, cron, run.slot ?? run.at)) || (await isUnderWay(w, cron)))
      return { action: "wait", cause: "dependency", message: cron.name };
  for (const { id, name, paused } of needed) {
    const latest = await w.db.cronRun.findFirst({
      // A slot that was passed over says nothing of how the job is doing, unless its own dependency failed.
      where: { cronId: id, OR: [{ status: { not: "skipped" } }, { cause: "dependency" }] },
      orderBy: [{ at: "desc" }, { id: "desc" }],
    });
    if (paused || latest?.status !== "success") return { action: "skip", cause: "dependency", message: name };
  }
  return { action: "start" };
}

async function isDue(
  w: Write,
  { id, kind, schedule, timeZone, paused, nextAt }: Cron,
  by: string,
): Promise<boolean> {
  if (kind !== "host") return nextAt !== null && nextAt <= by;
  const slot =
    schedule && !paused ? nextSlot({ schedule, timeZone }, Date.parse(w.now) - HOST_PATIENCE_MS) : null;
  if (slot === null || iso(slot) > by) return false;
  if (await w.db.cronRun.findFirst({ where: { cronId: id, at: { gte: iso(slot) } }, select: { id: true } }))
    return false;
  const dueAt = iso(slot + HOST_PATIENCE_MS);
  await enqueue(w, advanceJob, { key: `advance:${dueAt}`, subject: "crons", payload: {}, dueAt });
  return true;
}

/** A run that a later one has overtaken has most likely lost its end, and is not waited for. */
async function isUnderWay(w: Write, { id: cronId }: Cron): Promise<boolean> {
  const open = await w.db.cronRun.findFirst({
    where: { status: { in: OPEN }, cronId },
    orderBy: { id: "desc" },
  });
  return (
    !!open &&
    (await w.db.cronRun.count({ where: { status: { in: DECISIVE }, cronId, id: { gt: open.id } } })) === 0
  );
}

async function queueDependants(w: Write, succeeded: string[]): Promise<void> {
  const unscheduled = await w.db.cron.findMany({
    where: { schedule: null, paused: false, kind: { in: LOCAL_KINDS } },
  });
  for (const cron of unscheduled) {
    if (!localSpecOf(cron)?.dependsOn.some((id) => succeeded.includes(id))) continue;
    // Two dependencies that run together start it once.
    const waiting = { status: "waiting", cronId: cron.id, cause: "dependency" } as const;
    if ((await w.db.cronRun.count({ where: waiting })) === 0)
      await queueRun(w, cron, { trigger: "dependency" });
  }
}
