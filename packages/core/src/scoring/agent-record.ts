// One agent's scores, for its page.
import { z } from "zod";
import { loadAgent } from "../agents/roster.ts";
import type { Context } from "../context.ts";
import { readFigures } from "./figures.ts";
import { standing, standingOf } from "./leaderboard.ts";
import { calibration, calibrationOf } from "./record.ts";
import { TIER_RULES, tierEvidence, tierRules } from "./tier-rules.ts";
import { evidenceFor, tierChangeView, toTierChangeViews } from "./tiers.ts";

const LATEST_CALLS = 10;

export const agentRecord = z.object({
  lifetime: standing,
  calibration,
  latestCalls: z.array(
    z.object({
      debateId: z.string(),
      post: z.object({ id: z.string(), title: z.string() }),
      probability: z.int().nullable(),
      worked: z.boolean(),
      rightDissent: z.boolean().nullable(),
    }),
  ),
  /** What its next change of tier would be judged on, and by. */
  evidence: tierEvidence,
  rules: tierRules,
  /** Newest first. */
  tierChanges: z.array(tierChangeView),
});

export async function readAgentRecord(
  ctx: Context,
  { id }: { id: string },
): Promise<z.output<typeof agentRecord>> {
  await loadAgent(ctx, id);
  const figures = await readFigures(ctx, "all");
  const calls = await ctx.db.forecast.findMany({
    where: { agentId: id },
    orderBy: { scoredAt: "desc" },
    take: LATEST_CALLS,
    include: {
      resolution: { select: { debate: { select: { post: { select: { id: true, title: true } } } } } },
    },
  });
  return {
    lifetime: standingOf(figures, [id]),
    calibration: calibrationOf(figures.forecasts.filter(({ agentId }) => agentId === id)),
    latestCalls: calls.map(({ resolution, ...call }) => ({ ...call, post: resolution.debate.post })),
    evidence: await evidenceFor(ctx, id),
    rules: TIER_RULES,
    tierChanges: toTierChangeViews(
      await ctx.db.tierChange.findMany({ where: { agentId: id }, orderBy: { id: "desc" } }),
    ),
  };
}
