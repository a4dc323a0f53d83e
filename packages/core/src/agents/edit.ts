// What the owner can change about an agent.
import { isDeepStrictEqual } from "node:util";
import { z } from "zod";
import type { Context } from "../context.ts";
import { wakeWaitingJobs } from "../jobs/queue.ts";
import { requiredText } from "../limits.ts";
import { readConnections } from "../models/connections.ts";
import { providerId } from "../models/provider-draft.ts";
import { Refusal } from "../refusal.ts";
import { type Write, write } from "../write.ts";
import { agentInput, refuseNamesake } from "./employment.ts";
import { type Persona, persona, personaInput } from "./persona.ts";
import { type Agent, agentSubject, loadAgent, readAgents } from "./roster.ts";

export const editPersonaInput = agentInput.extend({
  persona: personaInput,
  /** The version that was edited. The call is refused if there has been another since. */
  version: z.int().optional(),
});

export function editPersona(ctx: Context, input: z.output<typeof editPersonaInput>): Promise<void> {
  return write(ctx, async (w) => {
    const agent = await loadAgent(w, input.id);
    if (input.version !== undefined && input.version !== agent.version) throw new Refusal("persona_changed");
    await addVersion(w, agent, input.persona);
  });
}

export const restorePersonaInput = agentInput.extend({ version: z.int() });

/** Rolls back by adding a copy of the old version, so that the roll-back can itself be undone. */
export function restorePersona(
  ctx: Context,
  { id, version }: z.output<typeof restorePersonaInput>,
): Promise<void> {
  return write(ctx, async (w) => {
    const agent = await loadAgent(w, id);
    const old = await w.db.persona.findUnique({ where: { agentId_version: { agentId: id, version } } });
    if (!old) throw new Refusal("version_not_found");
    await addVersion(w, agent, persona.parse(old.persona), version);
  });
}

export async function addVersion(w: Write, agent: Agent, next: Persona, restores?: number): Promise<void> {
  if (isDeepStrictEqual(persona.parse(agent), next)) return;
  const others = (await readAgents(w)).filter(({ id }) => id !== agent.id);
  if (!agent.firedAt) refuseNamesake(others, next.name);
  const version = agent.version + 1;
  await w.db.persona.create({
    data: { agentId: agent.id, version, persona: next, restores, createdAt: w.now },
  });
  await w.db.agent.update({ where: { id: agent.id }, data: { persona: next, version } });
  w.emit(restores ? "agent.rolled_back" : "agent.edited", agentSubject(agent.id), {
    title: next.name,
    version,
  });
}

export const setModelInput = agentInput.extend({
  /** Null returns the agent to the company's fallback order. */
  own: z.object({ provider: providerId, model: requiredText(200) }).nullable(),
});

export function setAgentModel(ctx: Context, { id, own }: z.output<typeof setModelInput>): Promise<void> {
  return write(ctx, async (w) => {
    const { name } = await loadAgent(w, id);
    if (own && !(await readConnections(w)).some((connection) => connection.id === own.provider))
      throw new Refusal("provider_not_connected");
    await w.db.agent.update({ where: { id }, data: own ?? { provider: null, model: null } });
    w.emit("agent.model_set", agentSubject(id), { title: name, model: own?.model ?? null });
    await wakeWaitingJobs(w);
  });
}
