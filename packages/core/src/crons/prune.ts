import { setImmediate } from "node:timers/promises";
import { type Sql, sql } from "@jarvis/db";
import { DAY, later } from "../clock.ts";
import type { Context } from "../context.ts";
import { handleJob, type JobHandler } from "../jobs/define.ts";
import { execute } from "../sql.ts";
import { type Write, write } from "../write.ts";
import { pruneJob, RETENTION, schedulePrune } from "./retention.ts";

const AT_ONCE = 2000;

export const pruneHandler: JobHandler = handleJob(pruneJob, {
  async run(ctx, _payload, { signal }) {
    for (const { id } of await ctx.db.cron.findMany({ select: { id: true } })) {
      await write(ctx, (w) => pruneHistory(w, id));
      await setImmediate(undefined, { signal });
    }
    await pruneTraces(ctx, signal);
    // Runs grow old also when no new one comes to ask for this.
    await write(ctx, async (w) => {
      if (await w.db.cronRun.findFirst({ select: { id: true } })) await schedulePrune(w, DAY);
    });
  },
});

async function pruneHistory(w: Write, cronId: string): Promise<void> {
  const newest = (only: Sql, limit: number, offset: number): Sql =>
    sql`SELECT id FROM CronRun INDEXED BY CronRun_cronId_at_status_idx WHERE cronId = ${cronId} AND ${only}
      ORDER BY at DESC, id DESC LIMIT ${limit} OFFSET ${offset}`;
  const { runs, runsAtLeast, runsMs, outputs } = RETENTION;
  await execute(
    w,
    sql`DELETE FROM CronRun
    WHERE id IN (${newest(sql`status NOT IN ('waiting', 'running')`, -1, runsAtLeast)})
      AND (at < ${later(w.now, -runsMs)} OR id IN (${newest(sql`TRUE`, -1, runs)}))`,
  );
  await execute(
    w,
    sql`DELETE FROM RunOutput
    WHERE runId IN (${newest(sql`status NOT IN ('waiting', 'running', 'skipped')`, -1, outputs)})
      AND runId NOT IN (${newest(sql`status IN ('failed', 'interrupted')`, outputs, 0)})`,
  );
}

async function pruneTraces(ctx: Context, signal: AbortSignal): Promise<void> {
  for (let more = true; more; await setImmediate(undefined, { signal })) {
    more = await write(ctx, async (w) => {
      const before = later(w.now, -RETENTION.tracesMs);
      const events = await execute(
        w,
        sql`DELETE FROM Event WHERE at < ${before}
        AND id IN (SELECT id FROM Event WHERE area = 'cron_run' ORDER BY id LIMIT ${AT_ONCE})`,
      );
      const jobs = await execute(
        w,
        sql`DELETE FROM Job WHERE id IN (
        SELECT id FROM Job INDEXED BY Job_subject_state_idx WHERE subject >= 'cron' AND subject < 'croo'
          AND state IN ('done', 'cancelled') AND dueAt < ${before} LIMIT ${AT_ONCE})`,
      );
      return Math.max(events, jobs) === AT_ONCE;
    });
  }
}
