import { later } from "../../clock.ts";
import { findOrAddAgent, isAgentId } from "../agents.ts";
import { number, tier, trimmed, word } from "../columns.ts";
import { NO_AGENT } from "../lookups.ts";
import { IMPORTER, type Run } from "../run.ts";
import { defineTable, type Row } from "../table.ts";

const columns = { agent_id: word, from_tier: tier, to_tier: tier, reason: trimmed, score_snapshot: number };

/** Changes within a second of each other are taken in the order of their rows. */
const SAME_MOMENT_MS = 999;

export const tierHistory = defineTable({
  name: "tier_history",
  columns,
  async add(run, rows) {
    for (const row of rows) await addChange(run, row);
  },
});

async function addChange(run: Run, row: Row<typeof columns>): Promise<void> {
  const { db } = run.w;
  const { agent_id: agentId, to_tier: toTier, at } = row;
  if (!isAgentId(agentId)) return void run.skip(row, NO_AGENT);
  if (!toTier) return void run.skip(row, "It leads to no known tier.");
  const agent = await findOrAddAgent(run, agentId, { at });
  const overtaken = await db.tierChange.findFirst({
    where: { agentId, decidedAt: { gt: later(at, SAME_MOMENT_MS) } },
  });
  await db.tierChange.create({
    data: {
      ...{ agentId, fromTier: row.from_tier ?? agent.tier, toTier, state: "confirmed", proposedBy: IMPORTER },
      ...{ reason: row.reason, score: row.score_snapshot, createdAt: at, decidedAt: at },
    },
  });
  if (overtaken) return run.note("Agents that keep a tier which was decided here later", agentId);
  if (toTier === agent.tier) return;
  await db.agent.update({ where: { id: agentId }, data: { tier: toTier } });
  // What was proposed was a step from the tier that it has left.
  await db.tierChange.deleteMany({ where: { agentId, state: "proposed" } });
}
