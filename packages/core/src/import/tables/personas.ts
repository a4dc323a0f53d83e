import { refuseNamesake } from "../../agents/employment.ts";
import type { Persona } from "../../agents/persona.ts";
import { type Agent, readAgents } from "../../agents/roster.ts";
import { LIMITS } from "../../limits.ts";
import { Refusal } from "../../refusal.ts";
import { findOrAddAgent, isAgentId, isEditedHere, PERSONA_COLUMNS, versionWith } from "../agents.ts";
import { word } from "../columns.ts";
import { NO_AGENT } from "../lookups.ts";
import { IMPORTER, type Run } from "../run.ts";
import { defineTable, digestOf, type Row } from "../table.ts";

type PersonaRow = Row<typeof PERSONA_COLUMNS>;
type Wording = Pick<Persona, "name" | "brief">;

export const personas = defineTable({
  name: "personas",
  columns: PERSONA_COLUMNS,
  timeColumn: "updated_at",
  // Jarvis Board rewrites these rows in place, and a new text is a new version here.
  keyOf: ({ id, display_name, system_prompt }) => digestOf([id, display_name, system_prompt]),
  async add(run, rows) {
    for (const row of rows) await addPersona(run, row);
  },
});

async function addPersona(run: Run, row: PersonaRow): Promise<void> {
  const { w } = run;
  const id = word(row.id);
  if (!isAgentId(id)) return void run.skip(row, NO_AGENT);
  const agent = await findOrAddAgent(run, id, { at: row.at });
  const wording = { name: await freeName(run, agent, row), brief: row.system_prompt ?? agent.brief };
  if (wording.brief.length > LIMITS.brief)
    run.note(`Prompts of over ${LIMITS.brief} characters, kept whole. Shorten one to edit its persona`, id);

  if (wording.name === agent.name && wording.brief === agent.brief) {
    // An agent that this import has added was made from this very row.
    if (!run.addedAgents.has(id)) run.alreadyThere(row);
  } else if (await isEditedHere(w, id)) {
    await propose(run, row, id, wording);
  } else {
    await w.db.agent.update({ where: { id }, data: await versionWith(w, agent, wording, row.at) });
  }
}

/** Two authors of one name could not be told apart in a thread or a prompt. */
async function freeName(run: Run, agent: Agent, { display_name: name }: PersonaRow): Promise<string> {
  if (!name || agent.firedAt) return name ?? agent.name;
  const others = (await readAgents(run.w)).filter(({ id }) => id !== agent.id);
  try {
    refuseNamesake(others, name);
    return name;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    run.note("Agents that keep their name, because the imported one is taken", agent.id);
    return agent.name;
  }
}

async function propose(run: Run, row: PersonaRow, agentId: string, wording: Wording): Promise<void> {
  const { db, now } = run.w;
  const standing = await db.personaProposal.findUnique({ where: { agentId } });
  if (standing?.name === wording.name && standing.brief === wording.brief) return void run.alreadyThere(row);
  if (standing && !standing.decidedAt && standing.proposedBy !== IMPORTER)
    return void run.skip(row, "Another persona for its agent is waiting for your decision.");
  await db.personaProposal.deleteMany({ where: { agentId } });
  await db.personaProposal.create({ data: { ...wording, agentId, proposedBy: IMPORTER, createdAt: now } });
  run.note("Personas that wait for your decision, because you have edited the agent here", agentId);
}
