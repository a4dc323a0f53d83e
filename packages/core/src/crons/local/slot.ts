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
  run: (ctx, { cronId, slot }) =>
    write(ctx, async (w) => {
      const cron = await w.db.cron.findFirst({ where: { id: cronId, nextAt: slot } });
      const spec = cron && localSpecOf(cron);
      if (!cron?.schedule || !spec) return;
      await queueDue(w, cron, spec, dueSince({ ...cron, schedule: cron.schedule }, slot, Date.parse(w.now)));
      await planSlot(w, cron);
      await advanceRuns(w);
    }),
});

function dueSince(timing: Timing, first: string, now: number): number[] {
  const due = [Date.parse(first)];
  for (const slot of slotsAfter(timing, Date.parse(first))) {
    if (slot > now) break;
    due.push(slot);
  }
  return due;
}

async function queueDue(w: Write, cron: Cron, { missed }: LocalSpec, due: number[]): Promise<void> {
  const onTime = Date.parse(w.now) - (due.at(-1) ?? 0) <= LATE_MS;
  // A run that is on time makes up for the others as well as a late one would.
  const kept = Math.max(MADE_UP[missed], onTime ? 1 : 0);
  const passed = due.splice(0, Math.max(0, due.length - kept));
  // After the clock has been set back, a slot comes round again.
  const isNew = async (slot: string): Promise<boolean> =>
    (await w.db.cronRun.count({ where: { cronId: cron.id, slot } })) === 0;

  const [firstPassed] = passed.slice(0, 1).map(iso);
  if (firstPassed && (await isNew(firstPassed))) {
    const fields = { trigger: "schedule", slot: firstPassed, at: firstPassed } as const;
    await recordWhole(w, cron, fields, {
      status: "skipped",
      cause: "asleep",
      message: String(passed.length),
    });
  }
  const trigger = onTime && due.length === 1 ? "schedule" : "catch_up";
  for (const slot of due.map(iso)) if (await isNew(slot)) await queueRun(w, cron, { trigger, slot });
}
