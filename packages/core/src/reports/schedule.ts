// Makes each period's report on the morning after it. It can spend, so each kind is off until it is switched on.
import type { ReportKind } from "@jarvis/db";
import { nanoid } from "nanoid";
import { z } from "zod";
import { iso } from "../clock.ts";
import type { Context, Reader } from "../context.ts";
import { handleJob, type JobHandler, type JobKind } from "../jobs/define.ts";
import { cancelJobs, enqueue } from "../jobs/queue.ts";
import { readSettings } from "../settings/settings.ts";
import { language } from "../text/language.ts";
import { type Write, write } from "../write.ts";
import { makeReport } from "./make.ts";
import { dayAt, firstDayOf, instantOn, shifted } from "./period.ts";
import { preferences, readLanguage } from "./preferences.ts";
import { reportKind } from "./shapes.ts";

const SUBJECT = "reports";
/** Of each kind, the latest that fell due while the server was stopped. */
const CAUGHT_UP = 3;

/** One of these waits whenever a kind is on. Each run enqueues the next. */
const scheduleJob: JobKind<Record<string, never>> = { name: "report.schedule", payload: z.object({}) };

export const reportSchedule = z.object({
  /** When the next report of each kind is due, or null where it is off. */
  next: z.record(reportKind, z.string().nullable()),
  hour: z.int().min(0).max(23),
  language,
});

export const configureReportsInput = reportSchedule
  .pick({ hour: true, language: true })
  .extend({ on: z.partialRecord(reportKind, z.boolean()) })
  .partial();

interface Plan {
  owed: { kind: ReportKind; firstDay: string }[];
  dueAt: (kind: ReportKind, firstDay: string) => number;
}

async function readPlan(r: Reader): Promise<Plan> {
  const [{ owed, hour }, { timeZone }] = [await preferences.read(r), await readSettings(r)];
  return {
    owed: reportKind.options.flatMap((kind) => (owed[kind] ? { kind, firstDay: owed[kind] } : [])),
    dueAt: (kind, firstDay) =>
      instantOn(shifted(kind, firstDay, 1), timeZone, `${String(hour).padStart(2, "0")}:00`),
  };
}

export async function readReportSchedule(r: Reader): Promise<z.output<typeof reportSchedule>> {
  const { owed, dueAt } = await readPlan(r);
  const next = Object.fromEntries(owed.map(({ kind, firstDay }) => [kind, iso(dueAt(kind, firstDay))]));
  return {
    next: { daily: null, weekly: null, monthly: null, ...next },
    hour: (await preferences.read(r)).hour,
    language: await readLanguage(r),
  };
}

/** A kind that is switched on begins with the period that is running. */
export function configureReports(
  ctx: Context,
  { on, ...choices }: z.output<typeof configureReportsInput>,
): Promise<void> {
  return write(ctx, async (w) => {
    const { owed, hour, language } = await preferences.read(w);
    const today = dayAt(w.clock.now(), (await readSettings(w)).timeZone);
    for (const kind of reportKind.options)
      if (on?.[kind] !== undefined)
        owed[kind] = on[kind] ? (owed[kind] ?? firstDayOf(kind, today)) : undefined;
    await preferences.save(w, { owed, hour: choices.hour ?? hour, language: choices.language ?? language });
    w.emit("settings.changed", "settings", { fields: SUBJECT });
    await planNext(w);
  });
}

/** It replaces any other job, such as the one that a run enqueued before a crash made it run again. */
async function planNext(w: Write, runningKey?: string): Promise<void> {
  await cancelJobs(w, SUBJECT, { key: { not: runningKey } });
  const { owed, dueAt } = await readPlan(w);
  if (owed.length === 0) return;
  const next = iso(Math.min(...owed.map(({ kind, firstDay }) => dueAt(kind, firstDay))));
  await enqueue(w, scheduleJob, { key: `reports:${nanoid()}`, subject: SUBJECT, payload: {}, dueAt: next });
}

/** The periods whose reports are due, each by its first day. */
async function readDue(r: Reader): Promise<{ kind: ReportKind; day: string }[]> {
  const { owed, dueAt } = await readPlan(r);
  return owed.flatMap(({ kind, firstDay }) => {
    const due = [];
    for (let day = firstDay; dueAt(kind, day) <= r.clock.now(); day = shifted(kind, day, 1))
      due.push({ kind, day });
    return due.slice(-CAUGHT_UP);
  });
}

/** The schedule keeps its own place, so a report that the owner deletes does not come back by itself. */
async function movePast(w: Write, { kind, day }: { kind: ReportKind; day: string }): Promise<void> {
  const saved = await preferences.read(w);
  if (saved.owed[kind] && saved.owed[kind] <= day)
    await preferences.save(w, { ...saved, owed: { ...saved.owed, [kind]: shifted(kind, day, 1) } });
}

/** For a restore. What fell due after the backup has been sent, and the backup knows too little of those days. */
export async function forgetDueReports(w: Write): Promise<void> {
  for (const period of await readDue(w)) await movePast(w, period);
}

export const reportScheduleHandler: JobHandler = handleJob(scheduleJob, {
  neverGivesUp: true,
  async run(ctx, _payload, { key, signal }) {
    for (const period of await readDue(ctx)) {
      signal.throwIfAborted();
      await makeReport(ctx, period);
      await write(ctx, (w) => movePast(w, period));
    }
    await write(ctx, (w) => planNext(w, key));
  },
});
