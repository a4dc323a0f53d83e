import { z } from "zod";
import { agentInput } from "../agents/employment.ts";
import { agentSubject, loadAgent } from "../agents/roster.ts";
import type { Context } from "../context.ts";
import { wakeWaitingJobs } from "../jobs/queue.ts";
import { write } from "../write.ts";

/** For a day, within the company's caps. Null is no limit of its own. */
export const budget = z.object({
  dailyUsd: z.number().min(0).nullable(),
  /** For models that have no known price. */
  dailyTokens: z.int().min(0).max(1_000_000_000).nullable(),
});

export const setBudgetInput = agentInput.extend(budget.shape);

/** Whatever waited for the old budget is tried against the new. */
export function setBudget(ctx: Context, { id, ...limits }: z.output<typeof setBudgetInput>): Promise<void> {
  return write(ctx, async (w) => {
    const { name } = await loadAgent(w, id);
    await w.db.agent.update({
      where: { id },
      data: { ...limits, overBudgetUntil: null, overBudgetIn: null },
    });
    w.emit("governance.budget_set", agentSubject(id), { title: name });
    await wakeWaitingJobs(w);
  });
}
