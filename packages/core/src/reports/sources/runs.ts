// Runs of jobs, from their totals: the runs themselves are pruned, and a frequent job's last only days.
import { sql } from "@jarvis/db";
import { z } from "zod";
import { MINUTE } from "../../clock.ts";
import type { Context } from "../../context.ts";
import { CRON_LOG } from "../../crons/host/folder.ts";
import { runsAreCountedFrom } from "../../crons/uncounted.ts";
import { numeric, select } from "../../sql.ts";
import { MAX_LISTED, type OpenFigures, type Period } from "../shapes.ts";
import { Tally } from "../tally.ts";
import { inTime } from "./in-time.ts";

const total = z.object({ start: numeric, job: z.string(), name: z.string().nullable(), n: numeric });

export async function readRuns(
  ctx: Context,
  period: Period,
  deadline: AbortSignal,
): Promise<Pick<OpenFigures, "runs" | "runsFailed" | "failingJobs">> {
  // After a restart, the host's log may still be unread. What this stores is no part of the caller's request.
  const reading = ctx.host.catchUp({ ...ctx, actor: { kind: "system" }, once: undefined });
  const isRead = await inTime(
    reading.then(() => true),
    deadline,
  );
  const [runs, failures] = [new Tally(period), new Tally(period)];
  const rows = await select(
    ctx,
    total,
    sql`SELECT start, job, c.name, n FROM (
        SELECT span.value ->> 0 AS start, t.failedJob AS job, sum(t.runs) AS n
        FROM json_each(${JSON.stringify(runs.ranges)}) span CROSS JOIN RunTotal t
        ON t.minute >= (span.value ->> 0) / ${BigInt(MINUTE)} AND t.minute <= ((span.value ->> 1) - 1) / ${BigInt(MINUTE)}
        GROUP BY start, job
      ) LEFT JOIN Cron c ON c.id = job WHERE n > 0`,
  );
  const failing = new Map<string, OpenFigures["failingJobs"][number]>();
  for (const { start, job, name, n } of rows) {
    runs.add(start, n);
    if (!job || !failures.add(start, n)) continue;
    const earlier = failing.get(job)?.failures ?? 0;
    failing.set(job, { id: name === null ? null : job, title: name ?? job, failures: earlier + n });
  }

  const countedFrom = await runsAreCountedFrom(ctx);
  for (const tally of [runs, failures]) {
    tally.lacks({ reason: "begins_later" }, [-Infinity, countedFrom]);
    if (!isRead) tally.lacks({ reason: "catching_up", source: CRON_LOG });
    if (ctx.host.cannotReadLog) tally.lacks({ reason: "unreadable", source: CRON_LOG });
  }
  return {
    runs: runs.series,
    runsFailed: failures.series,
    failingJobs: [...failing.values()].sort((a, b) => b.failures - a.failures).slice(0, MAX_LISTED),
  };
}
