// When a watched job's next ping is due, and the failure if it does not come. `nextAt` is its first unanswered slot.
import type { Cron } from "@jarvis/db";
import { nanoid } from "nanoid";
import { z } from "zod";
import { HOUR, iso } from "../../clock.ts";
import { handleJob, type JobHandler, type JobKind } from "../../jobs/define.ts";
import { cancelJobs, enqueue } from "../../jobs/queue.ts";
import { type Write, write } from "../../write.ts";
import { cronSubject } from "../load.ts";
import { advanceRuns } from "../local/queue.ts";
import { recordWhole } from "../record.ts";
import { nextSlot, slotsAfter } from "../schedule/slots.ts";
import { expectEnd, openRuns } from "./unfinished.ts";
import { watchSpecOf } from "./watched.ts";

/** How far ahead of this machine's clock the job's may be. */
const EARLY_MS = 30_000;
/** An alarm that rings later than this shows that the server was stopped or asleep since its time. */
const LATE_MS = 10_000;

const gap = z.object({ from: z.number(), to: z.number() });
type Gap = z.output<typeof gap>;

/** It rings at each unanswered slot, to learn whether anyone was listening, and at the end of the slot's grace. */
const alarmJob: JobKind<{ cronId: string; nextAt: string; at: number; gaps: Gap[] }> = {
  name: "cron.ping_due",
  payload: z.object({ cronId: z.string(), nextAt: z.string(), at: z.number(), gaps: z.array(gap) }),
};

function dueAfter(cron: Cron, time: number): number | null {
  const { schedule, timeZone, paused } = cron;
  if (paused) return null;
  if (schedule) return nextSlot({ schedule, timeZone }, time);
  const { everySec } = watchSpecOf(cron);
  return everySec && time + everySec * 1000;
}

async function expectAt(w: Write, cron: Cron, due: number | null, gaps: Gap[] = []): Promise<void> {
  const nextAt = due === null ? null : iso(due);
  const subject = cronSubject(cron.id);
  await w.db.cron.update({ where: { id: cron.id }, data: { nextAt }, select: { id: true } });
  await cancelJobs(w, subject, { kind: alarmJob.name, NOT: { state: "running" } });
  if (due === null) return;
  const now = Date.parse(w.now);
  const slotAhead = due > now ? due : (dueAfter(cron, now) ?? Infinity);
  const at = Math.min(slotAhead, due + watchSpecOf(cron).graceSec * 1000);
  const payload = { cronId: cron.id, nextAt: iso(due), at, gaps: gaps.filter(({ to }) => to >= due) };
  await enqueue(w, alarmJob, { key: `ping-due:${nanoid()}`, subject, payload, dueAt: iso(at) });
}

/** Sets when a watched job's next ping is expected, from now on. Called when it is made, edited, paused or resumed. */
export async function expectPing(w: Write, cron: Cron): Promise<void> {
  await expectAt(w, cron, dueAfter(cron, Date.parse(w.now)));
  for (const run of await openRuns(w, cron)) await expectEnd(w, cron, run);
}

function reachOf(w: Write, { schedule }: Cron): number {
  return Date.parse(w.now) + (schedule ? EARLY_MS : 0);
}

/** A ping that came now would answer a slot. */
export function isDue(w: Write, cron: Cron): boolean {
  return cron.nextAt !== null && Date.parse(cron.nextAt) <= reachOf(w, cron);
}

/** A ping answers for every slot that is still within its grace. Returns the latest of them, if there is one. */
export async function answerSlots(w: Write, cron: Cron): Promise<string | null> {
  const { schedule, timeZone, nextAt } = cron;
  const reach = reachOf(w, cron);
  const due = dueAfter(cron, reach);
  if ((due && iso(due)) !== nextAt) await expectAt(w, cron, due);
  if (!schedule || !nextAt || !isDue(w, cron)) return null;
  let latest = Date.parse(nextAt);
  for (const slot of slotsAfter({ schedule, timeZone }, Math.max(latest, reach - HOUR))) {
    if (slot > reach) break;
    latest = slot;
  }
  return unusedSlot(w, cron, iso(latest));
}

/** After the clock has been set back, a slot comes round again. */
async function unusedSlot(w: Write, { id }: Cron, slot: string): Promise<string | null> {
  return (await w.db.cronRun.count({ where: { cronId: id, slot } })) === 0 ? slot : null;
}

export const alarmHandler: JobHandler = handleJob(alarmJob, {
  neverGivesUp: true,
  run: (ctx, { cronId, nextAt, at, gaps: earlier }) =>
    write(ctx, async (w) => {
      const cron = await w.db.cron.findFirst({ where: { id: cronId, nextAt } });
      if (!cron) return;
      const [now, due] = [Date.parse(w.now), Date.parse(nextAt)];
      const wasAway = now - at > LATE_MS;
      const gaps = wasAway ? [...earlier, { from: at, to: now }] : earlier;
      if (now < due + watchSpecOf(cron).graceSec * 1000) return expectAt(w, cron, due, gaps);

      const unheard = gaps.find(({ from, to }) => from <= due && due <= to);
      const fields = { trigger: "schedule", slot: await unusedSlot(w, cron, nextAt) } as const;
      await recordWhole(w, cron, fields, { status: "failed", cause: unheard ? "unheard" : "no_ping" });
      // That one failure stands for all the slots of a stop.
      await expectAt(w, cron, dueAfter(cron, wasAway ? now : (unheard?.to ?? due)), gaps);
      await advanceRuns(w);
    }),
});
