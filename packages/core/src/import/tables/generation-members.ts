import type { Tier } from "@jarvis/db";
import type { Agent } from "../../agents/roster.ts";
import type { Write } from "../../write.ts";
import { findOrAddAgent, isAgentId, personaInSource, versionWith } from "../agents.ts";
import { integer, oneOf, text, time, trimmed, word } from "../columns.ts";
import { NO_AGENT } from "../lookups.ts";
import type { Run } from "../run.ts";
import { defineTable, readRows, type Row } from "../table.ts";
import { generations, identityOf } from "./generations.ts";

const columns = {
  generation_id: text,
  agent_id: word,
  system_prompt_snapshot: text,
  status: oneOf({ active: "active", hired: "hired", fired: "fired" } as const),
  fired_at: time,
  fire_reason: trimmed,
  score_at_hire: integer,
};
type MemberRow = Row<typeof columns>;

export const generationMembers = defineTable({
  name: "persona_generation_members",
  columns,
  timeColumn: "hired_at",
  async add(run, rows) {
    const unplaced = new Set(rows);
    // A generation at a time, so that an agent's prompts become versions in the order that it had them.
    for (const source of readRows(run, generations)) {
      const generation = await run.w.db.generation.findFirst({ where: identityOf(source) });
      if (!generation) continue;
      for (const row of rows)
        if (row.generation_id === source.id && unplaced.delete(row)) await addMember(run, generation, row);
    }
    for (const row of unplaced) run.skip(row, "Its generation is not here.");
  },
});

async function addMember(
  run: Run,
  { number: generation, startedAt }: { number: number; startedAt: string },
  row: MemberRow,
): Promise<void> {
  const { w } = run;
  const { agent_id: agentId, status, at } = row;
  if (!isAgentId(agentId)) return void run.skip(row, NO_AGENT);
  if (await w.db.generationMember.count({ where: { generation, agentId } }))
    return void run.skip(row, "Its agent is already a member of the generation.");

  const agent = await findOrAddAgent(run, agentId, { at });
  const name = personaInSource(run, agentId)?.display_name ?? agent.name;
  const { version } = await versionWith(
    w,
    agent,
    { name, brief: row.system_prompt_snapshot ?? agent.brief },
    startedAt,
  );
  const tier = await tierAt(w, agent, startedAt);
  await w.db.generationMember.create({
    data: { generation, agentId, version, tier, points: row.score_at_hire ?? 0, forecasts: 0 },
  });

  if (status === "hired") await w.db.staffChange.create({ data: { agentId, generation, kind: status, at } });
  if (status !== "fired") return;
  await w.db.staffChange.create({
    data: { agentId, generation, kind: status, reason: row.fire_reason, at: row.fired_at ?? at },
  });
  if (!agent.firedAt)
    run.note("Agents that a generation marks as fired, and that stay employed here", agentId);
}

/** The tier that its next change took it from. */
async function tierAt(w: Write, agent: Agent, when: string): Promise<Tier> {
  const next = await w.db.tierChange.findFirst({
    where: { agentId: agent.id, state: "confirmed", decidedAt: { gt: when } },
    orderBy: [{ decidedAt: "asc" }, { id: "asc" }],
  });
  return next?.fromTier ?? agent.tier;
}
