// Admission holds the budget. This only tells the owner that it has had to.
import { agentSubject, isOverBudget } from "../../agents/roster.ts";
import { iso } from "../../clock.ts";
import { usedSince } from "../../models/admission.ts";
import { readSettings, startOfToday } from "../../settings/settings.ts";
import type { Finding, Monitor } from "../monitor.ts";

export const overBudget: Monitor = {
  wakesOn: ["model.over_budget", "governance.budget_set"],
  pausesByDefault: false,
  async find(look) {
    const found: Finding[] = [];
    for (const agent of look.agents.filter((each) => isOverBudget(each, look.now))) {
      const { id, name, overBudgetUntil: until } = agent;
      const unit = agent.overBudgetIn === "tokens" ? "tokens" : "dollars";
      const budget = (unit === "tokens" ? agent.dailyTokens : agent.dailyUsd) ?? 0;
      const today = startOfToday(look, await readSettings(look));
      const used = await usedSince(look, today, unit, { agentId: id });
      if (until) look.againAt(until);
      found.push({
        ...{
          key: `${id} ${until} ${budget}`,
          subject: agentSubject(id),
          agentId: id,
          at: iso(today.toMillis()),
        },
        say: (words) => words.overBudget({ name, unit, used, budget }),
      });
    }
    return found;
  },
};
