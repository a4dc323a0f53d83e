import { type Skill, SkillKind } from "@jarvis/db";
import { z } from "zod";
import { nameSecrets, secretNames } from "../config/named-secrets.ts";
import { unseal } from "../config/secrets.ts";
import type { Reader } from "../context.ts";
import { maskSecrets } from "../text/typed-secrets.ts";
import { skillFault } from "./fault.ts";
import { leftOutTool, readSkills } from "./load.ts";

export const skillView = z.object({
  id: z.string(),
  name: z.string(),
  kind: z.enum(SkillKind),
  /** With what looks like a secret masked. Null if it was sealed with another `secrets.json`. */
  address: z.string().nullable(),
  secrets: secretNames,
  agentIds: z.array(z.string()),
  tools: z.array(z.object({ name: z.string(), description: z.string() })),
  leftOut: z.array(leftOutTool),
  checking: z.boolean(),
  /** When its server last answered, or failed to. */
  checkedAt: z.string().nullable(),
  problem: z.object({ reason: skillFault, detail: z.string().nullable() }).nullable(),
});
type SkillView = z.output<typeof skillView>;

export async function listSkills(r: Reader): Promise<SkillView[]> {
  return (await readSkills(r)).map((skill) => toView(r, skill));
}

export const deadSkill = skillView.pick({ id: true, name: true, checking: true, problem: true });

export async function deadSkills(r: Reader): Promise<z.output<typeof deadSkill>[]> {
  const skills = await r.db.skill.findMany({ where: { fault: { not: null } }, orderBy: { seq: "asc" } });
  return skills.map((skill) => toView(r, skill));
}

function toView(r: Reader, skill: Skill): SkillView {
  const address = unseal(r.secrets, skill.sealedAddress);
  return skillView.parse({
    ...skill,
    address: address && maskSecrets(r, address),
    secrets: nameSecrets(r, skill),
    problem: skill.fault && { reason: skill.fault, detail: skill.detail },
  });
}
