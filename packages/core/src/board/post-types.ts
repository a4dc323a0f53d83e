import type { Field } from "../agents/types.ts";
import { HOUR, MINUTE } from "../clock.ts";

/** The types that are debated. `decision` and `issue` are Jarvis Board's older names. */
const POST_TYPES = {
  discussion: { windowMs: 30 * MINUTE, field: "general" },
  strategy: { windowMs: 24 * HOUR, field: "strategy" },
  tech: { windowMs: 4 * HOUR, field: "tech" },
  ops: { windowMs: 4 * HOUR, field: "ops" },
  risk: { windowMs: 30 * MINUTE, field: "risk" },
  review: { windowMs: 8 * HOUR, field: "review" },
  inquiry: { windowMs: HOUR, field: "general" },
  decision: { windowMs: 24 * HOUR, field: "strategy" },
  issue: { windowMs: 30 * MINUTE, field: "risk" },
} as const satisfies Record<string, DebateRules>;

export type PostTypes = typeof POST_TYPES;

export interface DebateRules {
  windowMs: number;
  field: Field;
}

/** Undefined for any other type: such a post is a note. */
export function rulesFor(type: string): DebateRules | undefined {
  return Object.hasOwn(POST_TYPES, type) ? POST_TYPES[type as keyof PostTypes] : undefined;
}
