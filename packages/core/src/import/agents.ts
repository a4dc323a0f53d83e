// The people of a board.db, matched to the roster.
import { RESERVED_IDS } from "../agents/employment.ts";
import { insertAgent } from "../agents/found.ts";
import { type Persona, persona, personaInput } from "../agents/persona.ts";
import { type Agent, agentSubject, loadAgent, readAgents } from "../agents/roster.ts";
import type { Author } from "../board/author.ts";
import type { EventType } from "../events/types.ts";
import { readSettings } from "../settings/settings.ts";
import type { Write } from "../write.ts";
import { text, trimmed, type Values, word } from "./columns.ts";
import type { Run } from "./run.ts";

const NOBODY = "anonymous";
const NOT_AGENTS = [...RESERVED_IDS, "dev-runner", "jarvis-coder"];

/** Jarvis Board keeps only a name and a prompt. The rest is what an agent needs in order to be rehired. */
const FORMER = personaInput.parse({
  name: "Former agent",
  role: "From Jarvis Board",
  lens: "A general view",
  brief: "You weigh a proposal on its merits.",
});

/** What the owner does to a persona. An import emits none of these. */
const OWNERS_EDITS: EventType[] = ["agent.hired", "agent.edited", "agent.rolled_back"];

export const PERSONA_COLUMNS = { display_name: trimmed, system_prompt: text };

export function isAgentId(id: string | null): id is string {
  return id !== null && !NOT_AGENTS.includes(id);
}

/** Returns a function that names an author as the source did, or failing that as the roster does. */
export async function readAuthors(w: Write): Promise<(id: string | null, shown: string | null) => Author> {
  const names = new Map((await readAgents(w)).map(({ id, name }) => [id, name]));
  names.set("owner", (await readSettings(w)).ownerName);
  return (id, shown) => {
    const author = id ?? NOBODY;
    return { author, authorName: shown ?? names.get(author) ?? author };
  };
}

export function personaInSource(run: Run, id: string): Values<typeof PERSONA_COLUMNS> | undefined {
  return run.read("personas", { id: word, ...PERSONA_COLUMNS }).find((row) => row.id === id);
}

/** One that is not on the roster joins it as fired: its record has a page, and it sits on no panel. */
export async function findOrAddAgent(
  run: Run,
  id: string,
  seen: { at: string; name?: string | null },
): Promise<Agent> {
  const { w } = run;
  const [known] = await readAgents(w, [id]);
  if (known) return known;
  const own = personaInSource(run, id);
  const name = own?.display_name ?? seen.name ?? id;
  await insertAgent({ ...w, now: seen.at }, id, "staff", {
    ...FORMER,
    name,
    brief: own?.system_prompt ?? FORMER.brief,
  });
  await w.db.agent.update({ where: { id }, data: { firedAt: w.now } });
  run.addedAgents.add(id);
  run.note("Agents that are not on the roster, added as fired", id);
  return loadAgent(w, id);
}

export async function isEditedHere(w: Write, agentId: string): Promise<boolean> {
  return (
    (await w.db.event.count({ where: { subject: agentSubject(agentId), type: { in: OWNERS_EDITS } } })) > 0
  );
}

/** The number of a version with this name and brief: the newest, if it has them. The agent does not take it on. */
export async function versionWith(
  w: Write,
  agent: Agent,
  { name, brief }: Pick<Persona, "name" | "brief">,
  createdAt: string,
): Promise<{ version: number; persona: Persona }> {
  const newest = await newestVersion(w, agent.id);
  if (newest.persona.name === name && newest.persona.brief === brief) return newest;
  const next = { version: newest.version + 1, persona: { ...persona.parse(agent), name, brief } };
  await w.db.persona.create({ data: { ...next, agentId: agent.id, createdAt } });
  return next;
}

/** An agent is its newest version. Where that is now an old prompt, it is rolled back to the one that it had. */
export async function keepCurrentPersonas(w: Write): Promise<void> {
  for (const agent of await readAgents(w)) {
    const version = (await newestVersion(w, agent.id)).version + 1;
    if (version === agent.version + 1) continue;
    await w.db.persona.create({
      data: {
        agentId: agent.id,
        version,
        persona: persona.parse(agent),
        restores: agent.version,
        createdAt: w.now,
      },
    });
    await w.db.agent.update({ where: { id: agent.id }, data: { version } });
  }
}

async function newestVersion(w: Write, agentId: string): Promise<{ version: number; persona: Persona }> {
  const newest = await w.db.persona.findFirstOrThrow({ where: { agentId }, orderBy: { version: "desc" } });
  return { version: newest.version, persona: persona.parse(newest.persona) };
}
