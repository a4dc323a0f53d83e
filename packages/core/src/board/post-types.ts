import type { Field } from "../agents/persona.ts";

/** The types that are debated. `decision` and `issue` are Jarvis Board's older names. */
const POST_TYPES = {
  discussion: { windowMinutes: 30, field: "general" },
  strategy: { windowMinutes: 1440, field: "strategy" },
  tech: { windowMinutes: 240, field: "tech" },
  ops: { windowMinutes: 240, field: "ops" },
  risk: { windowMinutes: 30, field: "risk" },
  review: { windowMinutes: 480, field: "review" },
  inquiry: { windowMinutes: 60, field: "general" },
  decision: { windowMinutes: 1440, field: "strategy" },
  issue: { windowMinutes: 30, field: "risk" },
} as const satisfies Record<string, DebateRules>;

export type PostTypes = typeof POST_TYPES;

export interface DebateRules {
  windowMinutes: number;
  field: Field;
}

/** Undefined for any other type: such a post is a note. */
export function rulesFor(type: string): DebateRules | undefined {
  return Object.hasOwn(POST_TYPES, type) ? POST_TYPES[type as keyof PostTypes] : undefined;
}
