// What the gateway's calls and the coding agents cost. A cost that is not known is a gap, and never zero.
import { sql } from "@jarvis/db";
import { z } from "zod";
import { iso } from "../../clock.ts";
import type { Reader } from "../../context.ts";
import { numeric, select } from "../../sql.ts";
import { dayAt, instantOn } from "../period.ts";
import type { Period, Series } from "../shapes.ts";
import { Tally } from "../tally.ts";

export async function readModelSpend(r: Reader, period: Period): Promise<Series> {
  const tally = new Tally(period);
  const ranges = JSON.stringify(tally.ranges.map((range) => range.map(iso)));
  const rows = await select(
    r,
    z.object({ start: z.string(), usd: numeric, unpriced: numeric }),
    sql`SELECT span.value ->> 0 AS start, total(c.costUsd) AS usd,
        max(c.costUsd IS NULL AND c.inputTokens + c.outputTokens > 0) AS unpriced
      FROM json_each(${ranges}) span CROSS JOIN ModelCall c
      ON c.startedAt >= span.value ->> 0 AND c.startedAt < span.value ->> 1 GROUP BY start`,
  );
  for (const { start, usd, unpriced } of rows) {
    const time = Date.parse(start);
    tally.add(time, usd);
    if (unpriced) tally.lacks({ reason: "unpriced" }, [time, time + 1]);
  }
  return tally.series;
}

export async function readBuildSpend(r: Reader, period: Period): Promise<Series | undefined> {
  const { firstDay, lastDay, timeZone, before, until } = period;
  const days = await r.db.buildSpend.findMany({ where: { day: { gte: before.firstDay, lte: lastDay } } });
  if (days.length === 0 && (await r.db.project.count()) === 0) return undefined;
  const tally = new Tally(period);
  const cutAt = Date.parse(before.until);
  for (const { day, costUsd } of days) {
    const start = instantOn(day, timeZone);
    tally.add(start, costUsd);
    // It is kept by the day, so a part of an earlier day cannot be told from the rest.
    if (start < cutAt && day === dayAt(cutAt, timeZone))
      tally.lacks({ reason: "whole_days" }, [start, cutAt]);
  }
  const unpriced = await select(
    r,
    z.object({ at: z.string() }),
    sql`SELECT s.startedAt AS at FROM Build b CROSS JOIN BuildStep s ON s.buildId = b.id
      WHERE b.createdAt < ${until} AND coalesce(b.endedAt, ${until}) >= ${before.from}
        AND s.kind = 'implement' AND s.endedAt IS NOT NULL AND s.costUsd IS NULL`,
  );
  for (const { at } of unpriced) tally.lacks({ reason: "unpriced" }, [Date.parse(at), Date.parse(at) + 1]);
  return { ...tally.series, ...(firstDay === lastDay && { steps: [] }) };
}
