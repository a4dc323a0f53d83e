// Picking up after the server, or the data, has been away.
import type { Cron, CronRun } from "@jarvis/db";
import { iso } from "../clock.ts";
import { openSecrets } from "../config/named-secrets.ts";
import type { Context } from "../context.ts";
import { type Write, write } from "../write.ts";
import { advanceRuns } from "./local/queue.ts";
import { planSlot } from "./local/slot.ts";
import { plan } from "./plan.ts";
import { recordEnd } from "./record.ts";
import { schedulePrune } from "./retention.ts";
import { nextSlot } from "./schedule/slots.ts";
import { LOCAL_KINDS } from "./spec.ts";

const RUNS_HERE = { kind: { in: LOCAL_KINDS } };

/** At start-up, before the worker. */
export function resumeCrons(ctx: Context): Promise<void> {
  return write(ctx, async (w) => {
    // It may have done half of its work, so it is not begun again.
    for (const { cron, ...run } of await localRuns(w, "running"))
      await recordEnd(w, cron, run, { status: "interrupted", cause: "stopped", durationMs: null });
    const crons = await w.db.cron.findMany({ where: RUNS_HERE });
    for (const cron of crons) {
      w.scrubber.learn(...openSecrets(w, cron).values());
      const { schedule, timeZone, nextAt } = cron;
      // A clock that was far ahead has been put right, and the job must not wait for it to get there again.
      const next = schedule && nextAt ? nextSlot({ schedule, timeZone }, w.clock.now()) : null;
      if (next !== null && nextAt && iso(next) < nextAt) await planSlot(w, cron);
    }
    await advanceRuns(w);
    if (crons.length > 0) await schedulePrune(w);
  });
}

/** What was due after the backup has been dealt with since, in the data that it replaces, and must not be again. */
export async function forgetWhatWasDue(w: Write): Promise<void> {
  for (const { cron, ...run } of await localRuns(w, "waiting"))
    await recordEnd(w, cron, run, { status: "cancelled" });
  for (const cron of await w.db.cron.findMany()) await plan(w, cron);
}

function localRuns(w: Write, status: "running" | "waiting"): Promise<(CronRun & { cron: Cron })[]> {
  return w.db.cronRun.findMany({ where: { status, cron: RUNS_HERE }, include: { cron: true } });
}
