// The sums behind the leaderboard. The last 30 days are read from the rows, and all time from the totals.
import { sql } from "@jarvis/db";
import { DateTime } from "luxon";
import { z } from "zod";
import { iso } from "../clock.ts";
import type { Reader } from "../context.ts";
import { lastDays } from "../settings/settings.ts";
import { boundsOf, numeric, select } from "../sql.ts";
import { type Sums, sumsOf } from "./record.ts";

export const period = z.enum(["30d", "all"]);
export type Period = z.output<typeof period>;

const DAYS = 30;
const MONTHS = 24;

const scoreRow = z.object({
  agentId: z.string(),
  /** Empty for taking part. */
  voter: z.string(),
  points: numeric,
  best: numeric,
  worst: numeric,
  debates: numeric,
});
const stepRow = z.object({ agentId: z.string(), step: z.string(), points: numeric });
const spendRow = z.object({ agentId: z.string(), calls: numeric, costUsd: numeric, unpricedTokens: numeric });

export interface Figures {
  scores: z.output<typeof scoreRow>[];
  forecasts: Sums[];
  spend: z.output<typeof spendRow>[];
  /** The days or months of the trend, oldest first, and the points that were earned in each. */
  steps: string[];
  stepPoints: z.output<typeof stepRow>[];
}

export function readFigures(r: Reader, over: Period): Promise<Figures> {
  return over === "30d" ? recent(r) : lifetime(r);
}

async function recent(r: Reader): Promise<Figures> {
  const days = await lastDays(r, DAYS);
  const since = iso(Math.min(...days.map((day) => day.toMillis())));
  const steps = days.map((day) => day.toFormat("yyyy-MM-dd"));
  return {
    // The unary plus keeps the planner from walking the whole of an index that happens to be in group order.
    scores: await select(
      r,
      scoreRow,
      sql`SELECT agentId, voter, sum(points) AS points, sum(best) AS best, sum(worst) AS worst, sum(debates) AS debates
        FROM PostScore WHERE at >= ${since} GROUP BY +agentId, voter`,
    ),
    forecasts: (await r.db.forecast.findMany({ where: { scoredAt: { gte: since } } })).map(sumsOf),
    spend: await select(
      r,
      spendRow,
      sql`SELECT agentId, count(*) AS calls, total(costUsd) AS costUsd,
          sum(iif(costUsd IS NULL, inputTokens + outputTokens, 0)) AS unpricedTokens
        FROM ModelCall WHERE startedAt >= ${since} AND endedAt IS NOT NULL AND agentId IS NOT NULL GROUP BY agentId`,
    ),
    steps,
    stepPoints: await select(
      r,
      stepRow,
      sql`SELECT agentId, ${JSON.stringify(steps)} ->> day.key AS step, sum(points) AS points
        FROM json_each(${boundsOf(days)}) day
        CROSS JOIN PostScore ON at >= day.value ->> 0 AND at < day.value ->> 1 GROUP BY day.key, agentId`,
    ),
  };
}

async function lifetime(r: Reader): Promise<Figures> {
  const now = DateTime.fromMillis(r.clock.now(), { zone: "utc" });
  const months = Array.from({ length: MONTHS }, (_, i) =>
    now.minus({ months: MONTHS - 1 - i }).toFormat("yyyy-MM"),
  );
  const rows = await r.db.monthTotal.findMany({ where: { month: { in: months }, points: { not: 0 } } });
  // From the month before the first points, so that every line has somewhere to rise from.
  const firstScored = months.findIndex((month) => rows.some((row) => row.month === month));
  return {
    scores: await select(
      r,
      scoreRow,
      sql`SELECT agentId, voter, sum(points) AS points, sum(best) AS best, sum(worst) AS worst, sum(debates) AS debates
        FROM ScoreTotal GROUP BY agentId, voter`,
    ),
    forecasts: await r.db.forecastTotal.findMany(),
    spend: await r.db.spendTotal.findMany(),
    steps: months.slice(firstScored === -1 ? -2 : Math.max(firstScored - 1, 0)),
    stepPoints: rows.map(({ month, agentId, points }) => ({ agentId, step: month, points })),
  };
}
