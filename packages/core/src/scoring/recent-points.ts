// Points alone, over any number of days. Unlike the leaderboard it has no spend, so keys may read it.
import { sql, Tier } from "@jarvis/db";
import { z } from "zod";
import { team } from "../agents/persona.ts";
import { readAgents } from "../agents/roster.ts";
import { iso } from "../clock.ts";
import type { Reader } from "../context.ts";
import { lastDays } from "../settings/settings.ts";
import { numeric, select } from "../sql.ts";
import { total } from "./record.ts";

export const recentPointsInput = z.object({ days: z.int().min(1).max(3650).default(30) });

const sums = z.object({ points: numeric, best: numeric, worst: numeric, debates: numeric });
type Sums = z.output<typeof sums>;

export const recentPoints = z.object({
  /** By points. Equals share a rank. */
  agents: z.array(sums.extend({ agentId: z.string(), tier: z.enum(Tier), rank: z.int() })),
  teams: z.array(sums.extend({ team, members: z.int() })),
});

export async function readRecentPoints(
  r: Reader,
  { days }: z.output<typeof recentPointsInput>,
): Promise<z.output<typeof recentPoints>> {
  const [today] = await lastDays(r, 1);
  const scores = await select(
    r,
    sums.extend({ agentId: z.string() }),
    sql`SELECT agentId, sum(points) AS points, sum(best) AS best, sum(worst) AS worst, sum(debates) AS debates
      FROM PostScore WHERE at >= ${iso(today?.minus({ days: days - 1 }).toMillis() ?? 0)} GROUP BY +agentId`,
  );
  const sumsOf = (agents: { id: string }[]): Sums => {
    const theirs = scores.filter(({ agentId }) => agents.some(({ id }) => id === agentId));
    return sums.parse(Object.fromEntries(sums.keyof().options.map((field) => [field, total(theirs, field)])));
  };
  const roster = (await readAgents(r)).filter(
    ({ id, firedAt }) => !firedAt || scores.some(({ agentId }) => agentId === id),
  );
  const rows = roster
    .map((agent) => ({ ...sumsOf([agent]), agentId: agent.id, tier: agent.tier }))
    .sort((a, b) => b.points - a.points);
  return {
    agents: rows.map((row) => ({ ...row, rank: 1 + rows.findIndex(({ points }) => points === row.points) })),
    teams: team.options.map((name) => {
      const members = roster.filter((agent) => agent.team === name);
      return { ...sumsOf(members), team: name, members: members.filter(({ firedAt }) => !firedAt).length };
    }),
  };
}
