import { z } from "zod";
import { ROSTER } from "./roster-data.ts";
import type { Agent, Panelist } from "./types.ts";

export const SYNTHESIZER_ID = "board-synthesizer";

export const PANELISTS: readonly Panelist[] = ROSTER.filter(
  (agent): agent is Panelist => agent.lens !== null,
);

export function findAgent(id: string): Agent | undefined {
  return ROSTER.find((agent) => agent.id === id);
}

export function findPanelist(id: string): Panelist | undefined {
  return PANELISTS.find((agent) => agent.id === id);
}

/** For an id that was stored with a seat. */
export function panelist(id: string): Panelist {
  const agent = findPanelist(id);
  if (!agent) throw new Error(`${id} is not on the roster.`);
  return agent;
}

export function nameOf(id: string): string {
  return findAgent(id)?.name ?? id;
}

export const agentView = z.object({
  id: z.string(),
  name: z.string(),
  role: z.string(),
  team: z.string().nullable(),
  tier: z.string(),
  lens: z.string().nullable(),
});

export function listAgents(): z.output<typeof agentView>[] {
  return ROSTER.map(({ id, name, role, team, tier, lens }) => ({
    id,
    name,
    role,
    team,
    tier,
    lens: lens?.name ?? null,
  }));
}
