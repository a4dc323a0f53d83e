import { idInput, LIMITS, sendPersonasInput, setTierInput } from "@jarvis/core";
import { z } from "zod";
import type { Outputs } from "../../root.ts";
import { count, OK, ok, type Route, route } from "../route.ts";
import { TEAMS } from "../rows/teams.ts";
import { sqlTime, sqlTimeText, text, textOrNull, toWire, wireEnum } from "../rows/values.ts";

type Team = Outputs["scoring"]["points"]["teams"][number];

const figures = z.object({
  display_30d: z.int(),
  best_votes_received: z.int(),
  worst_votes_received: z.int(),
  participations: z.int(),
});

function toFigures({
  points,
  best,
  worst,
  debates,
}: Omit<Team, "team" | "members">): z.output<typeof figures> {
  return {
    display_30d: points,
    best_votes_received: best,
    worst_votes_received: worst,
    participations: debates,
  };
}

const tier = wireEnum(setTierInput.shape.tier.options);
const persona = sendPersonasInput.shape.personas.element.shape;

export const agentRoutes: Route[] = [
  route({
    call: "GET /agents/scores",
    summary: "Read the agents' points",
    access: ["reader"],
    query: z.object({
      window: count(30, 3650).describe("In days, at most 3650"),
      agent_id: idInput.optional(),
    }),
    replies: {
      200: [
        "Agents by rank, and teams. `display_30d` is the points in the window, and `resolutions` is always 0",
        z.object({
          agents: z.array(
            figures.extend({ agent_id: text, resolutions: z.int(), tier: text, rank: z.int() }),
          ),
          teams: z.array(figures.extend({ key: text, label: text, emoji: text, member_count: z.int() })),
        }),
      ],
    },
    async handle({ api, query }) {
      const { agents, teams } = await api.scoring.points({ days: query.window });
      return [
        200,
        {
          agents: agents
            .filter(({ agentId }) => agentId === (query.agent_id ?? agentId))
            .map((row) => ({
              agent_id: row.agentId,
              ...toFigures(row),
              resolutions: 0,
              tier: toWire(row.tier),
              rank: row.rank,
            })),
          teams: teams.map((row) => ({
            key: row.team,
            ...TEAMS[row.team],
            member_count: row.members,
            ...toFigures(row),
          })),
        },
      ];
    },
  }),

  route({
    call: "GET /agents/tier-history",
    summary: "List the changes of tier that were made",
    access: ["reader"],
    query: z.object({ agent_id: idInput.optional(), limit: count(20, 100) }),
    replies: {
      200: [
        "Newest first",
        z.array(
          z.object({
            ...{ id: text, agent_id: text, from_tier: text, to_tier: text },
            ...{ reason: textOrNull, score_snapshot: z.number().nullable(), created_at: sqlTimeText },
          }),
        ),
      ],
    },
    handle: async ({ api, query }) => [
      200,
      (await api.scoring.tierHistory({ agentId: query.agent_id, limit: query.limit })).map((change) => ({
        id: String(change.id),
        agent_id: change.agentId,
        from_tier: toWire(change.fromTier),
        to_tier: toWire(change.toTier),
        reason: change.reason,
        score_snapshot: change.score,
        created_at: sqlTime(change.decidedAt ?? change.createdAt),
      })),
    ],
  }),

  route({
    call: "POST /agents/tier-history",
    summary: "Propose a change of tier",
    notes: "A key's waits for the owner, and the owner's takes effect at once.",
    access: ["agent"],
    body: z.object({
      agent_id: idInput,
      from_tier: tier.describe("The change is stored as from the tier that the agent really has"),
      to_tier: tier,
      reason: setTierInput.shape.reason,
      score_snapshot: setTierInput.shape.score,
    }),
    replies: { 201: ["It is taken", ok] },
    refusals: { agent_not_found: 404 },
    async handle({ api, body }) {
      await api.scoring.setTier({
        id: body.agent_id,
        tier: body.to_tier,
        reason: body.reason,
        score: body.score_snapshot,
      });
      return [201, OK];
    },
  }),

  route({
    call: "GET /personas",
    summary: "List the employed agents",
    access: ["reader"],
    replies: {
      200: [
        "Their ids are the authors that a key may name",
        z.array(z.object({ id: text, display_name: text, updated_at: sqlTimeText })),
      ],
    },
    handle: async ({ api }) => [
      200,
      (await api.agents.list())
        .filter(({ firedAt }) => !firedAt)
        .map(({ id, name, updatedAt }) => ({ id, display_name: name, updated_at: sqlTime(updatedAt) })),
    ],
  }),

  route({
    call: "PUT /personas",
    summary: "Propose personas",
    notes:
      "A key's wait for the owner, and the owner's take effect at once. An id that no agent has is a new hire.",
    access: ["agent"],
    body: z
      .array(z.object({ id: persona.id, display_name: persona.name, system_prompt: persona.brief }))
      .min(1, "must not be empty")
      .max(LIMITS.personas),
    replies: { 200: ["How many were taken", ok.extend({ synced: z.int() })] },
    refusals: { too_many_proposals: 409 },
    async handle({ api, body }) {
      const personas = body.map(({ id, display_name, system_prompt }) => ({
        id,
        name: display_name,
        brief: system_prompt,
      }));
      await api.agents.sendPersonas({ personas });
      return [200, { ...OK, synced: personas.length }];
    },
  }),
];
