// Defining a skill. Only the owner reaches these, since a skill's command runs as the server's user.
import { isDeepStrictEqual } from "node:util";
import type { Skill } from "@jarvis/db";
import { nanoid } from "nanoid";
import { z } from "zod";
import { readAgents } from "../agents/roster.ts";
import { sealSecrets } from "../config/named-secrets.ts";
import { seal, unseal } from "../config/secrets.ts";
import type { Context } from "../context.ts";
import { cancelJobs } from "../jobs/queue.ts";
import { distinct, idInput, LIMITS, requiredLine } from "../limits.ts";
import { Refusal } from "../refusal.ts";
import { firstFree, slugOf } from "../text/slug.ts";
import { sameness } from "../text/tokens.ts";
import { type Write, write } from "../write.ts";
import { beginCheck } from "./check.ts";
import { isCredential, learnSecrets, openServer, serverInput } from "./definition.ts";
import { distrust } from "./distrust.ts";
import { agentsOf, loadSkill, readSkills, type SkillRef, skillRef, skillSubject, toolsOf } from "./load.ts";

const PREFIX = 20;

export const addSkillInput = z.object({
  name: requiredLine(LIMITS.name),
  server: serverInput,
  /** Its tools are denied to the others. */
  agentIds: z.array(idInput).max(LIMITS.batch).overwrite(distinct),
});
type Fields = z.output<typeof addSkillInput>;

export function addSkill(ctx: Context, { name, server, agentIds }: Fields): Promise<SkillRef> {
  return write(ctx, async (w) => {
    const others = await readSkills(w);
    if (others.length >= LIMITS.skills) throw new Refusal("too_many_skills");
    await requireSound(w, { name, agentIds }, others);
    const skill = await w.db.skill.create({
      data: {
        ...{ id: nanoid(), name, agentIds, prefix: prefixFor(name, others), createdAt: w.now },
        ...{ ...sealServer(w, server, null), tools: [], leftOut: [] },
      },
    });
    learnSecrets(w, skill);
    await beginCheck(w, skill);
    w.emit("skill.added", skillSubject(skill.id), { title: name });
    return { id: skill.id };
  });
}

/** What is left out stays as it is. */
export const editSkillInput = skillRef.extend(addSkillInput.partial().shape);

export function editSkill(
  ctx: Context,
  { id, server, ...fields }: z.output<typeof editSkillInput>,
): Promise<void> {
  return write(ctx, async (w) => {
    const before = await loadSkill(w, id);
    await requireSound(
      w,
      fields,
      (await readSkills(w)).filter((other) => other.id !== id),
    );
    const skill = await w.db.skill.update({
      where: { id },
      data: { ...fields, ...(server && sealServer(w, server, before)) },
    });
    const dropped = agentsOf(before).filter((agentId) => !agentsOf(skill).includes(agentId));
    await distrust(w, toolsOf(before), "the skill has been taken from you", dropped);
    if (!isDeepStrictEqual(openServer(w, skill), openServer(w, before))) await pointElsewhere(w, skill);
    w.emit("skill.edited", skillSubject(id), { title: skill.name });
  });
}

export function removeSkill(ctx: Context, { id }: SkillRef): Promise<void> {
  return write(ctx, async (w) => remove(w, await loadSkill(w, id)));
}

export async function remove(w: Write, skill: Skill): Promise<void> {
  const { id, name } = skill;
  await distrust(w, toolsOf(skill), "the skill has been removed");
  await cancelJobs(w, skillSubject(id));
  await w.db.skill.delete({ where: { id } });
  w.afterCommit(() => w.skills.end(id));
  w.emit("skill.removed", skillSubject(id), { title: name });
}

/** A new secret counts too: it may be another account's, or another database's address. */
async function pointElsewhere(w: Write, skill: Skill): Promise<void> {
  await distrust(w, toolsOf(skill), "the skill has been pointed at another server");
  await w.db.skill.update({
    where: { id: skill.id },
    data: { revision: { increment: 1 }, tools: [], leftOut: [], fault: null, detail: null, checkedAt: null },
  });
  learnSecrets(w, skill);
  w.afterCommit(() => w.skills.end(skill.id));
  await beginCheck(w, skill);
}

async function requireSound(w: Write, { name, agentIds }: Partial<Fields>, others: Skill[]): Promise<void> {
  if (name && others.some((other) => sameness(other.name) === sameness(name)))
    throw new Refusal("name_taken");
  if (agentIds && (await readAgents(w, agentIds)).length < agentIds.length)
    throw new Refusal("agent_not_found");
}

function sealServer(
  w: Write,
  { kind, address, secrets }: Fields["server"],
  before: Skill | null,
): Pick<Skill, "kind" | "sealedAddress"> & { sealedSecrets: Record<string, string> } {
  const kept = before?.kind === kind ? before : null;
  const old = kept && unseal(w.secrets, kept.sealedAddress);
  const whole = address ?? old;
  if (!whole) throw new Refusal("skill_needs_address");
  // A stored header is never shown, so it must not be had by naming another host.
  const isMoved = kind === "http" && old && new URL(old).origin !== new URL(whole).origin;
  if (isMoved && secrets.some(({ value }) => value === undefined)) throw new Refusal("skill_moved");
  return {
    kind,
    sealedAddress: seal(w.secrets, whole),
    sealedSecrets: sealSecrets(w, secrets, kept, isCredential),
  };
}

/** It never changes, so that neither do the names of its tools. Some providers want a letter first. */
function prefixFor(name: string, others: Skill[]): string {
  const stem = slugOf(name.replaceAll("_", " "), PREFIX).replace(/^(?![a-z])/, "skill");
  return firstFree(stem, new Set(others.map(({ prefix }) => prefix)));
}
