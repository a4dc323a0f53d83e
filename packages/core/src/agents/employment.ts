// Hiring and firing.
import { z } from "zod";
import type { Context } from "../context.ts";
import { advanceRuns } from "../crons/local/queue.ts";
import { wakeWaitingJobs } from "../jobs/queue.ts";
import { idInput, LIMITS, textInput } from "../limits.ts";
import { inherit, leaveLegacy } from "../memory/legacy.ts";
import { Refusal } from "../refusal.ts";
import { firstFree } from "../text/slug.ts";
import { sameness, wordsOf } from "../text/tokens.ts";
import { type Write, write } from "../write.ts";
import { insertAgent } from "./found.ts";
import { type Persona, personaInput } from "./persona.ts";
import {
  type Agent,
  agentSubject,
  canSit,
  currentGeneration,
  loadAgent,
  readAgents,
  SYNTHESIZER_ID,
} from "./roster.ts";

/** Authors that are not agents. */
export const RESERVED_IDS = ["owner", "system", "jarvis", "anonymous"];
/** The smallest panel, and one more because nobody sits on their own post. */
const MIN_PANELISTS = LIMITS.panelMin + 1;

/** `inherits` is the id of a fired agent, whose legacy it starts with. */
export const hireInput = personaInput.extend({ inherits: idInput.optional() });

/** A new hire starts on probation, and can be seated at once. */
export function hire(
  ctx: Context,
  { inherits, ...persona }: z.output<typeof hireInput>,
): Promise<{ id: string }> {
  return write(ctx, async (w) => {
    const { id } = await takeOn(w, persona);
    if (inherits) await inherit(w, id, inherits);
    return { id };
  });
}

export async function takeOn(w: Write, persona: Persona, ownId?: string): Promise<{ id: string }> {
  const roster = await readAgents(w);
  refuseIfFull(roster);
  refuseNamesake(roster, persona.name);
  const id = ownId ?? freeId(roster, persona);
  await insertAgent(w, id, "probation", persona);
  await noteChange(w, { id, name: persona.name }, "hired");
  return { id };
}

export const agentInput = z.object({ id: idInput });
export const fireInput = agentInput.extend({ reason: textInput(LIMITS.note).optional() });

/** It finishes the rounds that it sits in and gets no new seat. What it said and scored stays. */
export function fire(ctx: Context, { id, reason }: z.output<typeof fireInput>): Promise<void> {
  return write(ctx, async (w) => {
    const agent = await loadAgent(w, id);
    if (agent.firedAt) return;
    if (id === SYNTHESIZER_ID) throw new Refusal("cannot_fire_synthesizer");
    if ((await readAgents(w)).filter(canSit).length <= MIN_PANELISTS) throw new Refusal("too_few_agents");
    await w.db.agent.update({ where: { id }, data: { firedAt: w.now } });
    await w.db.tierChange.deleteMany({ where: { agentId: id, state: "proposed" } });
    await noteChange(w, agent, "fired", reason);
    await leaveLegacy(w, agent, reason);
    if (!agent.pausedAt) return;
    await w.db.ballot.deleteMany({ where: { voter: id, option: null } });
    // The replies, polls and runs that waited for it to be resumed now find that it has gone.
    await wakeWaitingJobs(w);
    await advanceRuns(w);
  });
}

export function rehire(ctx: Context, { id }: z.output<typeof agentInput>): Promise<void> {
  return write(ctx, async (w) => {
    const agent = await loadAgent(w, id);
    if (!agent.firedAt) return;
    const roster = await readAgents(w);
    refuseIfFull(roster);
    refuseNamesake(roster, agent.name);
    await w.db.agent.update({ where: { id }, data: { firedAt: null } });
    await noteChange(w, agent, "hired");
  });
}

/** Two authors of one name could not be told apart in a thread or a prompt. */
export function refuseNamesake(others: Agent[], name: string): void {
  if (
    RESERVED_IDS.includes(sameness(name)) ||
    others.some((other) => !other.firedAt && sameness(other.name) === sameness(name))
  )
    throw new Refusal("name_taken");
}

function refuseIfFull(roster: Agent[]): void {
  if (roster.filter(({ firedAt }) => !firedAt).length >= LIMITS.agents) throw new Refusal("too_many_agents");
}

/** Scripts name an author by this, so it is readable. It is never used again, even after a firing. */
function freeId(roster: Agent[], { name, role }: Persona): string {
  const slug = (text: string): string =>
    wordsOf(text.normalize())
      .flatMap((word) => /^[a-z\d]+/.exec(word.text) ?? [])
      .join("-");
  const base = slug(name) || slug(role) || "agent";
  const taken = new Set([...RESERVED_IDS, ...roster.map(({ id }) => id)]);
  return firstFree(base, taken);
}

async function noteChange(
  w: Write,
  { id, name }: Pick<Agent, "id" | "name">,
  kind: "hired" | "fired",
  reason?: string,
): Promise<void> {
  await w.db.staffChange.create({
    data: { agentId: id, kind, reason: reason || null, generation: await currentGeneration(w), at: w.now },
  });
  w.emit(`agent.${kind}`, agentSubject(id), { title: name });
}
