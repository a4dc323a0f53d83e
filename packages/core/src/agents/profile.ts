import { StaffChangeKind, Tier } from "@jarvis/db";
import { z } from "zod";
import type { Context } from "../context.ts";
import { providerId } from "../models/provider-draft.ts";
import { CHECKS } from "./checks.ts";
import { persona } from "./persona.ts";
import { loadAgent, SYNTHESIZER_ID } from "./roster.ts";
import { TEMPLATES } from "./templates.ts";

export const agentProfile = z.object({
  id: z.string(),
  tier: z.enum(Tier),
  /** False for the synthesizer, of whose persona only the name, role, team and brief have an effect. */
  sits: z.boolean(),
  persona,
  version: z.int(),
  own: z.object({ provider: providerId, model: z.string() }).nullable(),
  hiredAt: z.string(),
  firedAt: z.string().nullable(),
  /** Newest first. */
  versions: z.array(
    z.object({ version: z.int(), persona, restores: z.int().nullable(), createdAt: z.string() }),
  ),
  staffChanges: z.array(
    z.object({ kind: z.enum(StaffChangeKind), reason: z.string().nullable(), at: z.string() }),
  ),
});

export async function readProfile(
  ctx: Context,
  { id }: { id: string },
): Promise<z.output<typeof agentProfile>> {
  const agent = await loadAgent(ctx, id);
  return agentProfile.parse({
    ...agent,
    sits: id !== SYNTHESIZER_ID,
    persona: agent,
    own: agent.provider && agent,
    versions: await ctx.db.persona.findMany({ where: { agentId: id }, orderBy: { version: "desc" } }),
    staffChanges: await ctx.db.staffChange.findMany({ where: { agentId: id }, orderBy: { seq: "desc" } }),
  });
}

/** What a persona can be made from. */
export const personaParts = z.object({
  templates: z.array(persona),
  checks: z.array(
    z.object({ id: persona.shape.checks.element, question: z.object({ en: z.string(), ko: z.string() }) }),
  ),
});

export function readPersonaParts(): z.output<typeof personaParts> {
  const checks = persona.shape.checks.element.options.map((id) => ({ id, question: CHECKS[id].question }));
  return { templates: TEMPLATES, checks };
}
