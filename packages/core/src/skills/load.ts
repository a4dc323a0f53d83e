import type { Prisma, Skill } from "@jarvis/db";
import { z } from "zod";
import type { Reader } from "../context.ts";
import { idInput } from "../limits.ts";
import { Refusal } from "../refusal.ts";

export const skillRef = z.object({ id: idInput });
export type SkillRef = z.output<typeof skillRef>;

export function skillSubject(id: string): string {
  return `skill:${id}`;
}

export async function loadSkill(r: Reader, id: string): Promise<Skill> {
  const skill = await r.db.skill.findUnique({ where: { id } });
  if (!skill) throw new Refusal("skill_not_found");
  return skill;
}

export function readSkills(r: Reader): Promise<Skill[]> {
  return r.db.skill.findMany({ orderBy: { seq: "asc" } });
}

export function agentsOf({ agentIds }: Skill): string[] {
  return z.array(z.string()).parse(agentIds);
}

export interface StoredTool extends Prisma.JsonObject {
  /** What agents and permissions know it by. */
  name: string;
  /** What its server calls it. */
  ownName: string;
  description: string;
  schema: Prisma.JsonObject;
  /** Of its whole definition, as the server gave it. */
  digest: string;
}

/** They were validated when they were stored. */
export function toolsOf({ tools }: Skill): StoredTool[] {
  return tools as StoredTool[];
}

/** A tool that no agent is offered. */
export const leftOutTool = z.object({
  ownName: z.string(),
  reason: z.enum(["too_many", "too_large", "bad_schema", "same_name"]),
});
export type LeftOutTool = z.output<typeof leftOutTool>;
