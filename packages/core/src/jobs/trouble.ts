import { z } from "zod";

/** Why work waits or has failed. The web app has a sentence and a remedy for each. */
export const troubleReason = z.enum([
  "no_model",
  "wrong_key",
  "model_gone",
  "own_model",
  "not_private",
  "billing",
  "too_large",
  "rejected",
  "unavailable",
  "cut_off",
  "refused",
  "malformed",
  "rate_limited",
  "pacing",
  "cost_cap",
  "token_cap",
  "cap_too_low",
  "chat_cap",
  "chat_model",
  "company_paused",
  "agent_paused",
  "agent_budget",
  "backup",
  "left_out",
  "memory_file",
  "disk_full",
  "internal",
]);
export type TroubleReason = z.output<typeof troubleReason>;

/** The owner's own rules hold the work back. Only the owner ends the first two. */
export const PAUSES: TroubleReason[] = ["company_paused", "agent_paused"];
export const HOLDS: TroubleReason[] = [...PAUSES, "agent_budget"];

/** A trouble as a client sees it, or null where there is none. */
export const problem = z.object({ reason: troubleReason, detail: z.string().nullable() }).nullable();

/** Thrown by a job that cannot do its work. It is tried again only if that could help. */
export class Trouble extends Error {
  constructor(
    readonly reason: TroubleReason,
    readonly detail: string | null = null,
  ) {
    super(detail ?? reason);
  }

  get transient(): boolean {
    return ["unavailable", "backup", "memory_file", "disk_full", "internal"].includes(this.reason);
  }
}

/** Thrown by a job that must wait. Waiting does not count as a failure. */
export class Postponed extends Trouble {
  constructor(
    reason: TroubleReason,
    readonly until: number,
    detail: string | null = null,
  ) {
    super(reason, detail);
  }
}
