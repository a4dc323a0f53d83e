// A restore must not undo a pause, or raise a budget. It lifts neither, since the current database may be a new one.
import { z } from "zod";
import type { Salvage } from "../sql.ts";
import type { Write } from "../write.ts";
import { budget } from "./budget.ts";
import { holdAll } from "./pause-all.ts";

const row = budget.extend({
  id: z.string(),
  pausedAt: z.string().nullable(),
  pausedBy: z.string().nullable(),
});

export interface KnownHolds {
  allPaused: boolean;
  agents: z.output<typeof row>[];
}

export function readKnownHolds(salvage: Salvage, allPaused: boolean): KnownHolds {
  return {
    allPaused,
    agents: salvage("SELECT id, pausedAt, pausedBy, dailyUsd, dailyTokens FROM Agent", row),
  };
}

export async function keepHolds(w: Write, { allPaused, agents }: KnownHolds): Promise<void> {
  if (allPaused) await holdAll(w);
  for (const { id, pausedAt, pausedBy, ...limits } of agents) {
    await w.db.agent.updateMany({ where: { id, pausedAt: null }, data: { pausedAt, pausedBy } });
    for (const field of budget.keyof().options) {
      const limit = limits[field];
      if (limit === null) continue;
      const isLooser = [{ [field]: null }, { [field]: { gt: limit } }];
      await w.db.agent.updateMany({ where: { id, OR: isLooser }, data: { [field]: limit } });
    }
  }
}
