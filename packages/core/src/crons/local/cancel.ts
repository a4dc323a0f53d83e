import type { Cron, CronRun } from "@jarvis/db";
import { cancelJobs } from "../../jobs/queue.ts";
import type { Write } from "../../write.ts";
import { cronSubject } from "../load.ts";
import { recordEnd } from "../record.ts";
import { attemptKeyPrefix } from "./queue.ts";

/** A running attempt records its own end, once its processes are gone, so that the next run cannot overlap it. */
export async function cancel(w: Write, cron: Cron, run: CronRun): Promise<void> {
  await cancelJobs(w, cronSubject(cron.id), { key: { startsWith: attemptKeyPrefix(run.id) } });
  if (run.status === "waiting") await recordEnd(w, cron, run, { status: "cancelled" });
}

/** For a pause. What the owner asked for by hand still runs. */
export async function cancelWaiting(w: Write, cron: Cron): Promise<void> {
  const waiting = { status: "waiting", cronId: cron.id, trigger: { not: "manual" } } as const;
  for (const run of await w.db.cronRun.findMany({ where: waiting })) await cancel(w, cron, run);
}
