// Personas that a script sends. A persona is an instruction to a model, so only the owner puts one to work.
import { z } from "zod";
import { actorId, type Context, type Reader } from "../context.ts";
import { LIMITS } from "../limits.ts";
import { Refusal } from "../refusal.ts";
import { clipLine } from "../text/clip.ts";
import { type Write, write } from "../write.ts";
import { addVersion } from "./edit.ts";
import { RESERVED_IDS, takeOn } from "./employment.ts";
import { persona, personaInput } from "./persona.ts";
import { agentSubject, readAgents } from "./roster.ts";

const sentPersona = personaInput.pick({ name: true, brief: true }).extend({
  id: z
    .string()
    .max(LIMITS.name)
    .regex(/^[a-z\d][\w-]{0,79}$/i, "must be up to 80 letters, digits, hyphens and underscores")
    .refine((id) => !RESERVED_IDS.includes(id.toLowerCase()), "is not an agent's id"),
});
type SentPersona = z.output<typeof sentPersona>;
export const sendPersonasInput = z.object({ personas: z.array(sentPersona).min(1).max(LIMITS.personas) });

/** The owner's take effect at once, and a key's wait in "Needs you". An unknown id is a new hire. */
export function sendPersonas(ctx: Context, { personas }: z.output<typeof sendPersonasInput>): Promise<void> {
  return write(ctx, async (w) => {
    for (const sent of personas) await (w.actor.kind === "owner" ? apply(w, sent) : propose(w, sent));
    if ((await w.db.personaProposal.count({ where: { decidedAt: null } })) > LIMITS.personas)
      throw new Refusal("too_many_proposals");
  });
}

async function propose(w: Write, { id, name, brief }: SentPersona): Promise<void> {
  const last = await w.db.personaProposal.findUnique({ where: { agentId: id } });
  if (last?.name === name && last.brief === brief) return;
  await w.db.personaProposal.deleteMany({ where: { agentId: id } });
  const [agent] = await readAgents(w, [id]);
  if (agent?.name === name && agent.brief === brief) {
    if (last && !last.decidedAt) w.emit("agent.persona_withdrawn", agentSubject(id), { title: name });
    return;
  }
  await w.db.personaProposal.createMany({
    data: { agentId: id, name, brief, proposedBy: actorId(w.actor), createdAt: w.now },
  });
  w.emit("agent.persona_proposed", agent ? agentSubject(id) : "agents", { title: name });
}

async function apply(w: Write, { id, name, brief }: SentPersona): Promise<void> {
  const [agent] = await readAgents(w, [id]);
  if (agent) return addVersion(w, agent, { ...persona.parse(agent), name, brief });
  const defaults = personaInput.parse({ name, role: "Adviser", lens: clipLine(brief, LIMITS.name), brief });
  await takeOn(w, defaults, id);
}

export const decidePersonaInput = z.object({ id: z.int(), accept: z.boolean() });

export function decidePersona(
  ctx: Context,
  { id, accept }: z.output<typeof decidePersonaInput>,
): Promise<void> {
  return write(ctx, async (w) => {
    const proposal = await w.db.personaProposal.findUnique({ where: { id, decidedAt: null } });
    if (!proposal) throw new Refusal("proposal_gone");
    await w.db.personaProposal.update({ where: { id }, data: { decidedAt: w.now } });
    if (accept) await apply(w, { ...proposal, id: proposal.agentId });
    w.emit(accept ? "agent.persona_accepted" : "agent.persona_declined", "agents", { title: proposal.name });
  });
}

export const personaProposal = z.object({
  id: z.int(),
  agentId: z.string(),
  name: z.string(),
  brief: z.string(),
  proposedBy: z.string(),
  /** What it would replace. Null for a new hire. */
  current: persona.pick({ name: true, brief: true }).nullable(),
});

export async function personaProposals(r: Reader): Promise<z.output<typeof personaProposal>[]> {
  const proposals = await r.db.personaProposal.findMany({
    where: { decidedAt: null },
    orderBy: { id: "asc" },
  });
  const agents = await readAgents(
    r,
    proposals.map(({ agentId }) => agentId),
  );
  return proposals.map((proposal) =>
    personaProposal.parse({ ...proposal, current: agents.find(({ id }) => id === proposal.agentId) ?? null }),
  );
}
