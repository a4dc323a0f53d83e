// The owner's account of the business, and the schedule of runs. A run can spend, so the schedule starts off.
import { nanoid } from "nanoid";
import { z } from "zod";
import { iso } from "../clock.ts";
import type { Context } from "../context.ts";
import { nextSlot } from "../crons/schedule/slots.ts";
import { handleJob, type JobHandler, type JobKind } from "../jobs/define.ts";
import { cancelJobs, enqueue, isLastInChain } from "../jobs/queue.ts";
import { readSettings } from "../settings/settings.ts";
import { type Write, write } from "../write.ts";
import { beginRun } from "./advice/run.ts";
import { type Business, loadBusiness, readBusiness, storeBusiness, SUBJECT } from "./business.ts";
import { countedUploads } from "./ledger.ts";

const SCHEDULES = { weekly: "0 8 * * 1", monthly: "0 8 1 * *" };

/** One of these waits whenever the schedule is on, and enqueues the next. A new time zone wakes it before its slot. */
const slotJob: JobKind<{ slot: number }> = { name: "advisor.slot", payload: z.object({ slot: z.number() }) };

export function saveBusiness(ctx: Context, business: Business): Promise<void> {
  return write(ctx, async (w) => {
    const before = await readBusiness(w);
    await storeBusiness(w, business);
    w.emit("advisor.described", SUBJECT, {});
    if (before?.schedule === business.schedule) return;
    await cancelJobs(w, SUBJECT, { kind: slotJob.name });
    await planNext(w, business);
  });
}

async function planNext(w: Write, { schedule }: Business): Promise<void> {
  const { timeZone } = await readSettings(w);
  const slot =
    schedule === "off" ? null : nextSlot({ schedule: SCHEDULES[schedule], timeZone }, w.clock.now());
  if (slot !== null)
    await enqueue(w, slotJob, {
      key: `advisor:slot:${nanoid()}`,
      subject: SUBJECT,
      payload: { slot },
      dueAt: iso(slot),
    });
}

export const slotHandler: JobHandler = handleJob(slotJob, {
  neverGivesUp: true,
  run: (ctx, { slot }, job) =>
    write(ctx, async (w) => {
      if (!(await isLastInChain(w, slotJob, job))) return;
      if (slot <= w.clock.now() && (await countedUploads(w)).some(({ sample }) => !sample)) await beginRun(w);
      await planNext(w, await loadBusiness(w));
    }),
});
