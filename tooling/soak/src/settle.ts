import { setTimeout } from "node:timers/promises";
import type { Company } from "./company.ts";

/** With no job begun or ended for this long, what is left is stuck. It outlasts a lease. */
const STILL_MS = 90_000;

/** Waits until no job is running, due or waiting to try again. It does not restart the server, which could mend them. */
export async function untilAtRest(company: Company): Promise<void> {
  const { db } = company;
  let [seen, seenAt] = [-1, Date.now()];
  while (Date.now() - seenAt < STILL_MS) {
    const busy = db.count(
      "Job WHERE state = 'running' OR (state = 'pending' AND (dueAt <= ? OR reason IS NOT NULL))",
      new Date(company.now).toISOString(),
    );
    if (busy === 0) return;
    // The schedules go on whatever is stuck, and so does a build's look at what it waits for.
    const done = db.count(
      "Job WHERE state = 'done' AND kind NOT IN ('cron.slot', 'cron.attempt', 'build.wake')",
    );
    if (done !== seen) [seen, seenAt] = [done, Date.now()];
    await setTimeout(100);
  }
}
