import type { Tier } from "@jarvis/db";
import type { Context } from "../context.ts";
import { type Write, write } from "../write.ts";
import { FOUNDERS } from "./founders.ts";
import type { Persona } from "./persona.ts";

export async function insertAgent(w: Write, id: string, tier: Tier, persona: Persona): Promise<void> {
  await w.db.agent.create({ data: { id, tier, persona, hiredAt: w.now }, select: { id: true } });
  await w.db.persona.createMany({ data: { agentId: id, version: 1, persona, createdAt: w.now } });
}

/** At the first start: takes on the founders, as the first generation. From then on the roster is the owner's. */
export function foundCompany(ctx: Context): Promise<void> {
  return write(ctx, async (w) => {
    if (await w.db.generation.findUnique({ where: { number: 1 } })) return;
    for (const { id, tier, persona } of FOUNDERS) await insertAgent(w, id, tier, persona);
    const members = FOUNDERS.map(({ id, tier }) => ({
      agentId: id,
      tier,
      version: 1,
      points: 0,
      forecasts: 0,
    }));
    await w.db.generation.create({
      data: { number: 1, name: "", notes: "", startedAt: w.now, members: { createMany: { data: members } } },
    });
  });
}
