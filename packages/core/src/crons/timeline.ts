// The owner's day in quarters of an hour: what each job did, and what it has still to do.
import { sql } from "@jarvis/db";
import { z } from "zod";
import { iso, MINUTE } from "../clock.ts";
import type { Context } from "../context.ts";
import { readSettings, startOfToday } from "../settings/settings.ts";
import { numeric, select } from "../sql.ts";
import { nextSlot, type Timing } from "./schedule/slots.ts";

const STEP_MS = 15 * MINUTE;
/** Where a quarter has several, the first of these is shown. */
const MARKS = ["failed", "running", "success", "skipped", "planned"] as const;

export const timeline = z.object({
  from: z.string(),
  /** A day has 23 or 25 hours when the clocks change. */
  to: z.string(),
  stepMs: z.int(),
  /** Only the jobs that have something today. */
  rows: z.array(
    z.object({ id: z.string(), marks: z.array(z.object({ step: z.int(), mark: z.enum(MARKS) })) }),
  ),
});

export async function readTimeline(ctx: Context): Promise<z.output<typeof timeline>> {
  const today = startOfToday(ctx, await readSettings(ctx));
  const [from, to] = [today.toMillis(), today.plus({ days: 1 }).toMillis()];
  const crons = await ctx.db.cron.findMany({
    select: { id: true, schedule: true, timeZone: true, paused: true },
  });
  const steps = new Map(crons.map(({ id }) => [id, new Map<number, number>()]));

  for (const { id, schedule, timeZone, paused } of crons) {
    if (!schedule || paused) continue;
    for (const step of plannedSteps({ schedule, timeZone }, ctx.clock.now(), from, to))
      steps.get(id)?.set(step, MARKS.indexOf("planned"));
  }
  const past = await select(
    ctx,
    z.object({ id: z.string(), step: numeric, mark: numeric }),
    sql`SELECT c.id, CAST((unixepoch(run.at) - ${from / 1000}) / ${STEP_MS / 1000} AS INTEGER) AS step,
        min(CASE WHEN run.status IN ('failed', 'interrupted') THEN 0 WHEN run.status IN ('running', 'waiting') THEN 1
          WHEN run.status = 'success' THEN 2 ELSE 3 END) AS mark
      FROM Cron c CROSS JOIN CronRun run ON run.cronId = c.id AND run.at >= ${iso(from)} AND run.at < ${iso(to)}
      GROUP BY c.id, step`,
  );
  for (const { id, step, mark } of past) steps.get(id)?.set(step, mark);

  const rows = [...steps].map(([id, marks]) => ({
    id,
    marks: [...marks]
      .sort(([a], [b]) => a - b)
      .map(([step, mark]) => ({ step, mark: MARKS[mark] ?? "planned" })),
  }));
  return {
    from: iso(from),
    to: iso(to),
    stepMs: STEP_MS,
    rows: rows.filter(({ marks }) => marks.length > 0),
  };
}

function* plannedSteps(timing: Timing, now: number, from: number, to: number): Generator<number> {
  for (let slot = nextSlot(timing, now); slot !== null && slot < to;) {
    const step = Math.floor((slot - from) / STEP_MS);
    yield step;
    slot = nextSlot(timing, from + (step + 1) * STEP_MS - 1);
  }
}
