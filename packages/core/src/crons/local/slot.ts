// One job row sleeps until a schedule's next slot.
import type { Cron } from "@jarvis/db";
import { nanoid } from "nanoid";
import { z } from "zod";
import { iso, MINUTE } from "../../clock.ts";
import { handleJob, type JobHandler, type JobKind } from "../../jobs/define.ts";
import { cancelJobs, enqueue } from "../../jobs/queue.ts";
import { type Write, write } from "../../write.ts";
import { cronSubject } from "../load.ts";
import { recordWhole } from "../record.ts";
import { nextSlot, slotsAfter, type Timing } from "../schedule/slots.ts";
import { type LocalSpec, localSpecOf } from "../spec.ts";
import { advanceRuns, queueRun } from "./queue.ts";

/** The clock is looked at once a minute, so a slot can be that late without having been missed. */
const LATE_MS = 2 * MINUTE;
const MAX_COUNTED = 1000;
const MADE_UP: Record<LocalSpec["missed"], number> = { skip: 0, once: 1, all: 20 };

const slotJob: JobKind<{ cronId: string; slot: string }> = {
  name: "cron.slot",
  payload: z.object({ cronId: z.string(), slot: z.string() }),
};

/** Sets the job's next slot from now on, in place of any that it had. */
export async function planSlot(w: Write, { id, schedule, timeZone, paused }: Cron): Promise<void> {
  const next = schedule && !paused ? nextSlot({ schedule, timeZone }, Date.parse(w.now)) : null;
  const slot = next === null ? null : iso(next);
  const subject = cronSubject(id);
  await w.db.cron.update({ where: { id }, data: { nextAt: slot }, select: { id: true } });
  await cancelJobs(w, subject, { kind: slotJob.name, NOT: { state: "running" } });
  // The slot alone would not do as the key: it is planned again after an edit or a pause.
  if (slot)
    await enqueue(w, slotJob, {
      key: `slot:${nanoid()}`,
      subject,
      payload: { cronId: id, slot },
      dueAt: slot,
    });
}

export const slotHandler: JobHandler = handleJob(slotJob, {
  neverGivesUp: true,
  run: (ctx, { cronId, slot }) =>
    write(ctx, async (w) => {
      const cron = await w.db.cron.findFirst({ where: { id: cronId, nextAt: slot } });
      const spec = cron && localSpecOf(cron);
      if (!cron?.schedule || !spec) return;
      await queueDue(w, cron, spec, { ...cron, schedule: cron.schedule }, Date.parse(slot));
      await planSlot(w, cron);
      await advanceRuns(w);
    }),
});

/** From `from` to `to`, both included, but no more than `most`. */
function slotsBetween(timing: Timing, from: number, to: number, most: number = Infinity): number[] {
  const slots: number[] = [];
  for (const slot of slotsAfter(timing, from - 1)) if (slot > to || slots.push(slot) === most) break;
  return slots;
}

/** The last 20 or more, without walking through all that a long stop has missed. */
function latestSlots(timing: Timing, first: number, now: number): number[] {
  for (let span = 30 * MINUTE; ; span *= 4) {
    const slots = slotsBetween(timing, Math.max(first, now - span), now);
    if (slots.length >= MADE_UP.all || now - span <= first) return slots;
  }
}

async function queueDue(
  w: Write,
  cron: Cron,
  { missed }: LocalSpec,
  timing: Timing,
  first: number,
): Promise<void> {
  const due = latestSlots(timing, first, Date.parse(w.now));
  const onTime = Date.parse(w.now) - (due.at(-1) ?? 0) <= LATE_MS;
  // A run that is on time makes up for the others as well as a late one would.
  const kept = Math.max(MADE_UP[missed], onTime ? 1 : 0);
  due.splice(0, Math.max(0, due.length - kept));
  const passed = slotsBetween(timing, first, due[0] ? due[0] - 1 : Date.parse(w.now), MAX_COUNTED);
  // After the clock has been set back, a slot comes round again.
  const isNew = async (slot: string): Promise<boolean> =>
    (await w.db.cronRun.count({ where: { cronId: cron.id, slot } })) === 0;

  const [firstPassed] = passed.slice(0, 1).map(iso);
  if (firstPassed && (await isNew(firstPassed))) {
    const fields = { trigger: "schedule", slot: firstPassed, at: firstPassed } as const;
    await recordWhole(w, cron, fields, {
      status: "skipped",
      cause: "asleep",
      message: `${passed.length}${passed.length === MAX_COUNTED ? "+" : ""}`,
    });
  }
  const trigger = onTime && due.length === 1 ? "schedule" : "catch_up";
  for (const slot of due.map(iso)) if (await isNew(slot)) await queueRun(w, cron, { trigger, slot });
}
