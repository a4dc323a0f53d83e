// A model whose replies keep needing a repair. Where the repair works, nothing else shows that each costs double.
import { agentSubject } from "../../agents/roster.ts";
import { DAY, later } from "../../clock.ts";
import { readConnections } from "../../models/connections.ts";
import type { Finding, Monitor } from "../monitor.ts";
import { ANSWERED, fewerFrom, recentEvents } from "../recent.ts";

const LAST_REPLIES = 20;
const LEAST = 6;

export const unusableReplies: Monitor = {
  wakesOn: [
    "model.unusable",
    "model.called",
    "settings.provider_saved",
    "settings.provider_removed",
    "agent.model_set",
  ],
  pausesByDefault: false,
  async find(look) {
    const unusable = await recentEvents(look, "model.unusable", DAY);
    if (unusable.length < LEAST) return [];
    const found: Finding[] = [];
    // A model that is no longer in use is no longer a matter.
    for (const { id, preset, models } of await readConnections(look)) {
      const owners = look.agents.filter(({ provider }) => provider === id);
      const shared = [models.fast, models.reasoning, look.env.GAME_CHAT_MODEL];
      for (const model of new Set([...shared, ...owners.map((agent) => agent.model)])) {
        const all = unusable.filter(
          ({ payload }) => payload.provider === preset.label && payload.model === model,
        );
        if (!model || all.length < LEAST) continue;
        const replies = await look.db.modelCall.findMany({
          where: { ...ANSWERED, provider: id, model, endedAt: { gt: later(look.now, -DAY) } },
          orderBy: [{ endedAt: "desc" }, { id: "desc" }],
          take: LAST_REPLIES,
          select: { id: true },
        });
        const bad = all.filter(({ payload }) => replies.some((reply) => reply.id === payload.callId));
        const ends = fewerFrom(
          bad.map(({ at }) => at),
          LEAST,
          DAY,
        );
        if (!ends) continue;
        look.againAt(ends);
        // It is put down to an agent only if it is that agent's own model, and nobody else's.
        const agent = owners.find(
          (owner) => !shared.includes(model) && bad.every(({ actor }) => actor === owner.id),
        );
        found.push({
          ...{ key: `${id} ${model}`, agentId: agent?.id, at: bad[0]?.at ?? look.now },
          subject: agent ? agentSubject(agent.id) : `provider:${id}`,
          say: (words) =>
            words.unusable({ model, provider: preset.label, bad: bad.length, of: replies.length }),
        });
      }
    }
    return found;
  },
};
