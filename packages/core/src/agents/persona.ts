import { z } from "zod";
import { distinct, LIMITS, lineInput, requiredLine, requiredText } from "../limits.ts";
import { type CheckId, CHECKS } from "./checks.ts";

export const team = z.enum(["infra", "brand", "growth", "finance", "record", "ai", "audit", "academy"]);

/** The kinds of question that a lens can be good for. Each post type is one of them. */
const field = z.enum(["strategy", "tech", "ops", "risk", "review", "general"]);
export type Field = z.output<typeof field>;

const check = z.enum(Object.keys(CHECKS) as CheckId[]);

/** Who an agent is and how it thinks. It is versioned as a whole. */
export const persona = z.object({
  name: z.string(),
  role: z.string(),
  team: team.nullable(),
  /** May take the sceptic's seat, and takes no other unless it is needed there. */
  sceptic: z.boolean(),
  /** Its point of view, in a few words. */
  lens: z.string(),
  /** How it thinks, addressed to the model. */
  brief: z.string(),
  fields: z.array(field),
  /** Words in a post that call for it. Each also matches the longer words that begin with it. */
  topics: z.array(z.string()),
  /** Its questions in a checklist review. */
  checks: z.array(check),
});
export type Persona = z.output<typeof persona>;

export const personaInput = z.object({
  name: lineInput(LIMITS.name).min(2),
  role: lineInput(LIMITS.name).min(2),
  team: team.nullable().default(null),
  sceptic: z.boolean().default(false),
  lens: requiredLine(LIMITS.name),
  brief: requiredText(LIMITS.brief),
  fields: z.array(field).max(LIMITS.topics).transform(distinct).default(["general"]),
  topics: z.array(lineInput(LIMITS.tag)).max(LIMITS.topics).transform(distinct).default([]),
  checks: z.array(check).min(1).max(LIMITS.topics).transform(distinct).default(["goal", "cost", "measure"]),
});

/** For the lists of words that this code's own personas have. */
export function words(list: string): string[] {
  return list.split(", ");
}
