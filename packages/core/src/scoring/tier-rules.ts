import { Tier } from "@jarvis/db";
import { z } from "zod";

/** An agent's recent record, since its tier was last decided on. */
export const tierEvidence = z.object({
  debates: z.int(),
  points: z.int(),
  forecasts: z.int(),
  brier: z.number().nullable(),
  rightDissents: z.int(),
});
export type TierEvidence = z.output<typeof tierEvidence>;

const threshold = z.object({
  debates: z.int(),
  pointsPerDebate: z.number(),
  forecasts: z.int(),
  brier: z.number(),
});

export const tierRules = z.object({
  /** The most of each that the evidence covers. */
  window: z.object({ debates: z.int(), forecasts: z.int() }),
  /** By the tier to be reached. Every figure must be met. */
  promotion: z.partialRecord(z.enum(Tier), threshold),
  /** Either pair is enough: points below the figure, or a Brier score above it. */
  demotion: threshold,
});

export const TIER_RULES = {
  window: { debates: 30, forecasts: 20 },
  promotion: {
    staff: { debates: 5, pointsPerDebate: 1, forecasts: 0, brier: 0.3 },
    team_lead: { debates: 10, pointsPerDebate: 1, forecasts: 5, brier: 0.2 },
    executives: { debates: 20, pointsPerDebate: 2, forecasts: 10, brier: 0.15 },
  },
  demotion: { debates: 10, pointsPerDebate: 0, forecasts: 5, brier: 0.3 },
} satisfies z.output<typeof tierRules>;

/** Lowest first. */
const LADDER = Object.values(Tier);

/** The tier that the evidence calls for, one step up or down, or null if the agent is where it belongs. */
export function tierFor(current: Tier, { debates, points, forecasts, brier }: TierEvidence): Tier | null {
  const { promotion, demotion } = TIER_RULES;
  const [below, above] = [LADDER[LADDER.indexOf(current) - 1], LADDER[LADDER.indexOf(current) + 1]];
  // Too few forecasts say nothing, for or against.
  const proven = forecasts >= demotion.forecasts ? brier : null;

  if (above && above !== "probation") {
    const needed = promotion[above];
    const enough = debates >= needed.debates && forecasts >= needed.forecasts;
    if (enough && points >= needed.pointsPerDebate * debates && (proven ?? 0) <= needed.brier) return above;
  }
  const oftenWrong = proven !== null && proven > demotion.brier;
  const unpopular = debates >= demotion.debates && points < demotion.pointsPerDebate * debates;
  // An agent that keeps turning out right is not demoted for being disliked.
  const vindicated = proven !== null && proven <= promotion.team_lead.brier;
  return oftenWrong || (unpopular && !vindicated) ? (below ?? null) : null;
}
