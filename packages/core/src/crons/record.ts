// Records what became of a run, and with it its job's health. Every kind of job goes through here.
import type { Cron, CronRun, Prisma } from "@jarvis/db";
import type { OutputPiece } from "../process/output.ts";
import { clipLine } from "../text/clip.ts";
import type { Write } from "../write.ts";
import { cronSubject } from "./load.ts";
import { schedulePrune } from "./retention.ts";
import { type Cause, DECISIVE, describeRun, FAILURES } from "./runs.ts";

const MAX_MESSAGE = 300;

export type Named = Pick<Cron, "id" | "name">;
export type NewRun = Pick<Prisma.CronRunCreateManyInput, "trigger" | "slot" | "pingRunId"> & { at?: string };

export interface Ending {
  status: "success" | "failed" | "interrupted" | "cancelled" | "skipped";
  cause?: Cause | null;
  /** Scrubbed and cut here. */
  message?: string;
  exitCode?: number | null;
  /** Now, by default. */
  endedAt?: string;
  /** From `startedAt`, by default. */
  durationMs?: number | null;
}

const ENDED = {
  success: "cron_run.succeeded",
  failed: "cron_run.failed",
  interrupted: "cron_run.failed",
  cancelled: "cron_run.cancelled",
  skipped: "cron_run.skipped",
} as const;

export function messageOf(w: Write, text: string): string {
  return clipLine(w.scrubber.scrub(text), MAX_MESSAGE);
}

export function announce(
  w: Write,
  type: (typeof ENDED)[Ending["status"]] | `cron_run.${"waiting" | "started" | "logged"}`,
  cron: Named,
  run: CronRun,
): void {
  w.emit(
    type,
    cronSubject(cron.id),
    { title: cron.name, runId: run.id, message: describeRun(run) },
    "system",
  );
}

/** For a run that has begun elsewhere. */
export async function recordStart(
  w: Write,
  cron: Named,
  { at = w.now, ...fields }: NewRun,
): Promise<CronRun> {
  const run = await w.db.cronRun.create({
    data: { ...fields, cronId: cron.id, status: "running", at, startedAt: at, attempts: 1 },
  });
  announce(w, "cron_run.started", cron, run);
  return run;
}

/** For a run whose start nobody saw, or that never began. Follow it with `advanceRuns`. */
export async function recordWhole(w: Write, cron: Named, fields: NewRun, ending: Ending): Promise<CronRun> {
  const at = fields.at ?? ending.endedAt ?? w.now;
  const run = await w.db.cronRun.create({ data: { ...fields, cronId: cron.id, status: ending.status, at } });
  return recordEnd(w, cron, run, ending);
}

/** Follow it with `advanceRuns`, since other runs may be waiting for this one. */
export async function recordEnd(w: Write, cron: Named, run: CronRun, ending: Ending): Promise<CronRun> {
  const { status, cause = null, message = "", exitCode = null, endedAt = w.now } = ending;
  const measured = run.startedAt ? Math.max(0, Date.parse(endedAt) - Date.parse(run.startedAt)) : null;
  const ended = await w.db.cronRun.update({
    where: { id: run.id },
    data: {
      ...{ status, cause, exitCode, endedAt, retryAt: null },
      message: messageOf(w, message),
      durationMs: ending.durationMs === undefined ? measured : ending.durationMs,
    },
  });
  announce(w, ENDED[status], cron, ended);
  await schedulePrune(w);
  // How the job is doing is told by the run that began last.
  if (
    await w.db.cronRun.findFirst({
      where: { status: { in: DECISIVE }, cronId: cron.id, id: { gt: run.id } },
      select: { id: true },
    })
  )
    return ended;
  if (status === "success") await recordHealth(w, cron, { recovered: true, failures: 0, since: endedAt });
  if (FAILURES.includes(status))
    await recordHealth(w, cron, { recovered: false, failures: 1, since: endedAt });
  return ended;
}

/** What one or more runs did to a job's health: whether any succeeded, and the failures after the last that did. */
export async function recordHealth(
  w: Write,
  { id, name }: Named,
  { recovered, failures, since }: { recovered: boolean; failures: number; since: string },
): Promise<void> {
  const where = { id };
  const before = (await w.db.cron.findUniqueOrThrow({ where, select: { failures: true } })).failures;
  if (recovered && before > 0) {
    await w.db.cron.update({ where, data: { failures: 0, failingSince: null, dismissed: false } });
    w.emit("cron.recovered", cronSubject(id), { title: name }, "system");
  }
  if (failures === 0) return;
  const isNews = recovered || before === 0;
  await w.db.cron.update({
    where,
    data: { failures: { increment: failures }, ...(isNews && { failingSince: since }) },
  });
  if (isNews) w.emit("cron.failing", cronSubject(id), { title: name }, "system");
}

/** The pieces must already be capped and without secrets. */
export async function storeOutput(
  w: Write,
  run: Pick<CronRun, "id" | "cronId">,
  pieces: OutputPiece[],
): Promise<void> {
  await w.db.runOutput.upsert({
    where: { runId: run.id },
    create: { runId: run.id, pieces },
    update: { pieces },
    select: { runId: true },
  });
  w.afterCommit(() => w.live.grew(cronSubject(run.cronId)));
}
