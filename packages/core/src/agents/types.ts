import type { CheckId } from "./checks.ts";

export type Team = "infra" | "brand" | "growth" | "finance" | "record" | "ai" | "audit" | "academy";

/** The kinds of question that a lens can be good for. Each post type is one of them. */
export type Field = "strategy" | "tech" | "ops" | "risk" | "review" | "general";

export interface Lens {
  name: string;
  /** How the agent thinks, addressed to the model. */
  brief: string;
  fields: Field[];
  /** Words in a post that call for this lens. */
  topics: RegExp;
  /** Its questions in a checklist review. */
  checks: CheckId[];
}

export interface Agent {
  id: string;
  name: string;
  role: string;
  team: Team | null;
  tier: "executives" | "team-lead" | "staff";
  /** May take the sceptic's seat, and takes no other unless the owner asks. */
  sceptic?: true;
  /** Null for the synthesizer, who writes the resolution and so never sits on a panel. */
  lens: Lens | null;
}

export type Panelist = Agent & { lens: Lens };
