import { z } from "zod";
import { iso } from "../clock.ts";
import type { Context } from "../context.ts";
import { lastDays } from "../settings/settings.ts";

const DAYS = 30;

const totals = z.object({ calls: z.int(), costUsd: z.number(), tokens: z.int(), unpricedTokens: z.int() });
type Totals = z.output<typeof totals>;

export const spendReport = z.object({
  /** Oldest first. The last one is today, in the owner's time zone. */
  days: z.array(totals.extend({ day: z.string() })),
  purposes: z.array(totals.extend({ name: z.string() })),
  models: z.array(totals.extend({ name: z.string() })),
});

/** What the last 30 days' calls have used, counting those in flight at what they reserved. */
export async function readSpend(ctx: Context): Promise<z.output<typeof spendReport>> {
  const days: z.output<typeof spendReport>["days"] = [];
  const purposes = new Map<string, Totals>();
  const models = new Map<string, Totals>();

  for (const start of await lastDays(ctx, DAYS)) {
    const groups = await ctx.db.modelCall.groupBy({
      by: ["purpose", "provider", "model"],
      where: { startedAt: { gte: iso(start.toMillis()), lt: iso(start.plus({ days: 1 }).toMillis()) } },
      _sum: { costUsd: true, inputTokens: true, outputTokens: true },
      _count: true,
    });
    let day = NOTHING;
    for (const { purpose, model, _sum, _count } of groups) {
      const tokens = (_sum.inputTokens ?? 0) + (_sum.outputTokens ?? 0);
      const used = {
        calls: _count,
        tokens,
        costUsd: _sum.costUsd ?? 0,
        unpricedTokens: _sum.costUsd === null ? tokens : 0,
      };
      day = add(day, used);
      purposes.set(purpose, add(purposes.get(purpose) ?? NOTHING, used));
      models.set(model, add(models.get(model) ?? NOTHING, used));
    }
    days.push({ ...day, day: start.toFormat("yyyy-MM-dd") });
  }
  return { days, purposes: ranked(purposes), models: ranked(models) };
}

const NOTHING: Totals = { calls: 0, costUsd: 0, tokens: 0, unpricedTokens: 0 };

function add(a: Totals, b: Totals): Totals {
  return {
    calls: a.calls + b.calls,
    costUsd: a.costUsd + b.costUsd,
    tokens: a.tokens + b.tokens,
    unpricedTokens: a.unpricedTokens + b.unpricedTokens,
  };
}

function ranked(groups: Map<string, Totals>): (Totals & { name: string })[] {
  return [...groups]
    .map(([name, used]) => ({ name, ...used }))
    .sort((a, b) => b.costUsd - a.costUsd || b.tokens - a.tokens);
}
