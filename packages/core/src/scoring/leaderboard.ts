import { z } from "zod";
import { team } from "../agents/persona.ts";
import { canSit, readAgents } from "../agents/roster.ts";
import type { Reader } from "../context.ts";
import { type Figures, period, readFigures } from "./figures.ts";
import { calibration, calibrationOf, recordOf, total, trackRecord } from "./record.ts";

export const standing = trackRecord.extend({
  points: z.int(),
  debates: z.int(),
  best: z.int(),
  worst: z.int(),
  calls: z.int(),
  costUsd: z.number(),
  unpricedTokens: z.int(),
  /** The running total of points at each of the leaderboard's `steps`. */
  trend: z.array(z.int()),
});
type Standing = z.output<typeof standing>;

export const leaderboardInput = z.object({ period: period.default("30d") });

export const leaderboard = z.object({
  /** Days for the last 30 days, and months for all time. */
  steps: z.array(z.string()),
  /** By points. Equals share a rank, and an agent with nothing to be ranked on has none. */
  agents: z.array(
    standing.extend({ agentId: z.string(), rank: z.int().nullable(), meritRank: z.int().nullable() }),
  ),
  teams: z.array(standing.extend({ team: team.nullable(), members: z.int() })),
  /** Who voted for whom. */
  votes: z.array(z.object({ voter: z.string(), agentId: z.string(), best: z.int(), worst: z.int() })),
  calibration,
  company: standing,
});
type Leaderboard = z.output<typeof leaderboard>;

export function standingOf(figures: Figures, agentIds: string[]): Standing {
  const theirs = <T extends { agentId: string }>(rows: T[]): T[] =>
    rows.filter(({ agentId }) => agentIds.includes(agentId));
  const [scores, spend, stepPoints] = [
    theirs(figures.scores),
    theirs(figures.spend),
    theirs(figures.stepPoints),
  ];
  const points = total(scores, "points");
  let running = points - total(stepPoints, "points");
  return {
    ...recordOf(theirs(figures.forecasts)),
    points,
    debates: total(scores, "debates"),
    best: total(scores, "best"),
    worst: total(scores, "worst"),
    calls: total(spend, "calls"),
    costUsd: total(spend, "costUsd"),
    unpricedTokens: total(spend, "unpricedTokens"),
    trend: figures.steps.map(
      (step) =>
        (running += total(
          stepPoints.filter((row) => row.step === step),
          "points",
        )),
    ),
  };
}

const hasPoints = ({ debates, best, worst }: Standing): boolean => debates + best + worst > 0;
const hasRecord = ({ forecasts, dissents }: Standing): boolean => forecasts + dissents > 0;

export async function readLeaderboard(
  r: Reader,
  input: z.output<typeof leaderboardInput>,
): Promise<Leaderboard> {
  const figures = await readFigures(r, input.period);
  const roster = await readAgents(r);
  const rows = roster
    .map((agent) => ({ agent, ...standingOf(figures, [agent.id]) }))
    .filter((row) => canSit(row.agent) || hasPoints(row) || hasRecord(row) || row.calls > 0)
    .sort((a, b) => Number(hasPoints(b)) - Number(hasPoints(a)) || b.points - a.points);
  const rankOf = (row: Standing, counts: typeof hasPoints, by: "points" | "merit"): number | null =>
    counts(row) ? 1 + rows.filter((other) => counts(other) && other[by] > row[by]).length : null;

  const teams = [...team.options, null].map((name) => {
    const members = roster.filter((agent) => agent.team === name);
    const ids = members.map(({ id }) => id);
    return {
      ...standingOf(figures, ids),
      team: name,
      members: members.filter(({ firedAt }) => !firedAt).length,
    };
  });
  return {
    steps: figures.steps,
    agents: rows.map(({ agent, ...row }) => ({
      ...row,
      agentId: agent.id,
      rank: rankOf(row, hasPoints, "points"),
      meritRank: rankOf(row, hasRecord, "merit"),
    })),
    teams: teams.filter((row) => row.members > 0 || hasPoints(row)).sort((a, b) => b.points - a.points),
    votes: figures.scores.filter(({ best, worst }) => best + worst > 0),
    calibration: calibrationOf(figures.forecasts),
    company: standingOf(
      figures,
      roster.map(({ id }) => id),
    ),
  };
}
