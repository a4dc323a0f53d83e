import { z } from "zod";
import { readBuildBudget } from "../builds/meter.ts";
import { iso } from "../clock.ts";
import type { Reader } from "../context.ts";
import { usedSince } from "../models/admission.ts";
import { readSettings, startOfToday } from "../settings/settings.ts";

const allowance = z.object({ used: z.number(), cap: z.number() });

/** In dollars, except for `unpricedTokens`. The chat's is part of the models'. */
export const todaysSpend = z.object({
  ...{ models: allowance, chat: allowance, builds: allowance, unpricedTokens: allowance },
  /** When all four start again. */
  until: z.string(),
});

export async function readTodaysSpend(r: Reader): Promise<z.output<typeof todaysSpend>> {
  const settings = await readSettings(r);
  const today = startOfToday(r, settings);
  const { spentUsd, budgetUsd } = await readBuildBudget(r);
  return {
    models: { used: await usedSince(r, today, "dollars"), cap: settings.dailyCapUsd },
    chat: { used: await usedSince(r, today, "dollars", { purpose: "chat" }), cap: settings.dailyChatUsd },
    builds: { used: spentUsd, cap: budgetUsd },
    unpricedTokens: { used: await usedSince(r, today, "tokens"), cap: settings.dailyTokenCap },
    until: iso(today.plus({ days: 1 }).toMillis()),
  };
}
