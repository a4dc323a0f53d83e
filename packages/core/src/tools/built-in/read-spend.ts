import { z } from "zod";
import { readBuildBudget } from "../../builds/meter.ts";
import { readSpend } from "../../models/spend.ts";
import { readSettings } from "../../settings/settings.ts";
import { defineTool, type Tool } from "../tool.ts";

function describe(name: string, used: { calls: number; costUsd: number; unpricedTokens: number }): string {
  const unpriced = used.unpricedTokens ? ` and ${used.unpricedTokens} tokens of unpriced models` : "";
  return `${name}: ${used.calls} calls, $${used.costUsd.toFixed(4)}${unpriced}`;
}

export const readSpendTool: Tool = defineTool({
  name: "read_spend",
  description: "What models have cost, today and in the last 30 days.",
  input: z.object({}),
  permission: "auto",
  teams: ["finance", "infra", "ai"],
  async run(ctx) {
    const { days, purposes, models } = await readSpend(ctx);
    const { spentUsd, budgetUsd } = await readBuildBudget(ctx);
    const total = days.reduce((sum, { costUsd }) => sum + costUsd, 0);
    const text = [
      ...days.slice(-1).map((day) => describe(`Today, ${day.day}`, day)),
      `The daily cap: $${(await readSettings(ctx)).dailyCapUsd}`,
      `Coding agents, apart from that: $${spentUsd.toFixed(2)} today, of $${budgetUsd}`,
      `In 30 days, without coding agents: $${total.toFixed(4)}`,
      ...[...purposes, ...models].map((group) => describe(group.name, group)),
      ...days.slice(0, -1).flatMap((day) => (day.calls > 0 ? describe(day.day, day) : [])),
    ];
    return [{ link: { title: "Spend", href: "/settings#spend" }, text: text.join("\n") }];
  },
});
