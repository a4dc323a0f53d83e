import { type Agent as AgentRow, sql, Tier } from "@jarvis/db";
import { z } from "zod";
import type { Reader } from "../context.ts";
import { Refusal } from "../refusal.ts";
import { among, readRows } from "../sql.ts";
import { inKorean } from "./in-korean.ts";
import { type Persona, persona, team } from "./persona.ts";

/** It writes the resolutions, and so never sits on a panel and cannot be fired. */
export const SYNTHESIZER_ID = "board-synthesizer";
/** The author of what the auto-poster opens. */
export const PROPOSER_ID = "jarvis-proposer";

export type Agent = Omit<AgentRow, "persona"> & Persona;

export function agentSubject(id: string): string {
  return `agent:${id}`;
}

/** In the order of their hiring, with those who have been fired. All of them, unless `ids` names some. */
export async function readAgents(r: Reader, ids?: string[]): Promise<Agent[]> {
  const rows = await readRows(
    r,
    "Agent",
    ids ? sql`WHERE id IN ${among(ids)} ORDER BY seq` : sql`ORDER BY seq`,
  );
  return rows.map(({ persona: stored, ...row }) => Object.assign(persona.parse(stored), row));
}

export async function readEmployed(r: Reader): Promise<Agent[]> {
  return (await readAgents(r)).filter(({ firedAt }) => !firedAt);
}

export async function loadAgent(r: Reader, id: string): Promise<Agent> {
  const [agent] = await readAgents(r, [id]);
  if (!agent) throw new Refusal("agent_not_found");
  return agent;
}

export async function findEmployed(r: Reader, id: string): Promise<Agent | undefined> {
  return (await readAgents(r, [id])).find(({ firedAt }) => !firedAt);
}

export function canSit({ id, firedAt }: Agent): boolean {
  return id !== SYNTHESIZER_ID && !firedAt;
}

export function isOverBudget({ overBudgetUntil }: Agent, now: string): boolean {
  return overBudgetUntil !== null && overBudgetUntil > now;
}

export function isFinance({ team }: Agent): boolean {
  return team === "finance";
}

export async function currentGeneration(r: Reader): Promise<number> {
  return (await readRows(r, "Generation", sql`ORDER BY number DESC LIMIT 1`))[0]?.number ?? 1;
}

export const agentView = z.object({
  id: z.string(),
  name: z.string(),
  role: z.string(),
  team: team.nullable(),
  tier: z.enum(Tier),
  /** Null for the synthesizer. */
  lens: z.string().nullable(),
  /** The two as a Korean page shows them. */
  korean: z.object({ role: z.string(), lens: z.string().nullable() }),
  sceptic: z.boolean(),
  firedAt: z.string().nullable(),
  /** When its persona last changed. */
  updatedAt: z.string(),
});

export async function listAgents(r: Reader): Promise<z.output<typeof agentView>[]> {
  const versions = await r.db.persona.groupBy({ by: ["agentId"], _max: { createdAt: true } });
  return (await readAgents(r)).map((agent) => {
    const lens = agent.id === SYNTHESIZER_ID ? null : agent.lens;
    return {
      ...agent,
      updatedAt: versions.find(({ agentId }) => agentId === agent.id)?._max.createdAt ?? agent.hiredAt,
      lens,
      korean: { role: inKorean(agent.role), lens: lens && inKorean(lens) },
    };
  });
}
