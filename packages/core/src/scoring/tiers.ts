// Code proposes a change of tier with its evidence, and a key with its reason. Only the owner makes one.
import { isDeepStrictEqual } from "node:util";
import { Tier, type TierChange, TierChangeState } from "@jarvis/db";
import { z } from "zod";
import { agentInput } from "../agents/employment.ts";
import { type Agent, agentSubject, canSit, loadAgent, readAgents } from "../agents/roster.ts";
import { actorId, type Context, type Reader } from "../context.ts";
import { idInput, LIMITS, textInput } from "../limits.ts";
import { pageInput } from "../page.ts";
import { Refusal } from "../refusal.ts";
import { type Write, write } from "../write.ts";
import { rescore, scoredOn } from "./points.ts";
import { recordOf, sumsOf, total } from "./record.ts";
import { TIER_RULES, type TierEvidence, tierEvidence, tierFor } from "./tier-rules.ts";

export const tierChangeView = z.object({
  id: z.int(),
  agentId: z.string(),
  fromTier: z.enum(Tier),
  toTier: z.enum(Tier),
  state: z.enum(TierChangeState),
  evidence: tierEvidence.nullable(),
  /** The key that proposed it, and the score that it gave. */
  proposedBy: z.string().nullable(),
  score: z.number().nullable(),
  reason: z.string().nullable(),
  createdAt: z.string(),
  decidedAt: z.string().nullable(),
});

/** Evidence that the owner has ruled on is spent, so that one good run is not two promotions or a second nagging. */
export async function evidenceFor(r: Reader, agentId: string): Promise<TierEvidence> {
  const last = await r.db.tierChange.findFirst({
    where: { agentId, decidedAt: { not: null }, OR: [{ proposedBy: null }, { state: "confirmed" }] },
    orderBy: { decidedAt: "desc" },
  });
  const since = { gt: last?.decidedAt ?? "" };
  const debates = await r.db.postScore.findMany({
    where: { agentId, debates: 1, at: since },
    orderBy: { at: "desc" },
    take: TIER_RULES.window.debates,
    select: { postId: true },
  });
  // Filtered here, so that the only index that the query can use is the one on the posts.
  const scores = await r.db.postScore.findMany({
    where: { postId: { in: debates.map(({ postId }) => postId) } },
    select: { agentId: true, points: true, at: true },
  });
  const calls = await r.db.forecast.findMany({
    where: { agentId, scoredAt: since },
    orderBy: { scoredAt: "desc" },
    take: TIER_RULES.window.forecasts,
  });
  const { forecasts, brier, rightDissents } = recordOf(calls.map(sumsOf));
  const points = total(
    scores.filter((score) => score.agentId === agentId && score.at > since.gt),
    "points",
  );
  return { debates: debates.length, points, forecasts, brier, rightDissents };
}

/** After a change to these agents' records: makes, updates or withdraws the proposal for each. */
export async function reviewTiers(w: Write, agentIds: string[]): Promise<void> {
  for (const agent of (await readAgents(w, agentIds)).filter(canSit)) {
    const evidence = await evidenceFor(w, agent.id);
    const toTier = tierFor(agent.tier, evidence);
    const standing = await w.db.tierChange.findFirst({
      where: { agentId: agent.id, state: "proposed", proposedBy: null },
    });
    if (standing?.toTier === toTier) {
      if (!isDeepStrictEqual(standing.evidence, evidence))
        await w.db.tierChange.update({ where: { id: standing.id }, data: { evidence } });
      continue;
    }
    if (standing) {
      await w.db.tierChange.delete({ where: { id: standing.id } });
      announce(w, "agent.tier_withdrawn", agent, standing.toTier, "system");
    }
    if (toTier) {
      await w.db.tierChange.create({
        data: {
          agentId: agent.id,
          fromTier: agent.tier,
          toTier,
          state: "proposed",
          evidence,
          createdAt: w.now,
        },
      });
      announce(w, "agent.tier_proposed", agent, toTier, "system");
    }
  }
}

/** One vote can give or take the point of everyone in its round, so all who had or have a score are reviewed. */
export async function rescoreAndReview(w: Write, postId: string): Promise<void> {
  const before = await scoredOn(w, postId);
  await rescore(w, [postId]);
  await reviewTiers(w, [...before, ...(await scoredOn(w, postId))]);
}

export const decideTierInput = z.object({ id: z.int(), confirm: z.boolean() });

export function decideTier(ctx: Context, { id, confirm }: z.output<typeof decideTierInput>): Promise<void> {
  return write(ctx, async (w) => {
    const state = confirm ? "confirmed" : "declined";
    const change = await w.db.tierChange.findUnique({ where: { id } });
    if (change?.state === state) return;
    if (change?.state !== "proposed") throw new Refusal("proposal_gone");
    await w.db.tierChange.update({ where: { id }, data: { state, decidedAt: w.now } });
    const agent = await loadAgent(w, change.agentId);
    if (confirm) await moveTo(w, agent, change.toTier);
    else announce(w, "agent.tier_declined", agent, change.toTier);
  });
}

export const setTierInput = agentInput.extend({
  tier: z.enum(Tier),
  reason: textInput(LIMITS.note).optional(),
  /** A script's own figure, which is shown beside the reason. */
  score: z.number().optional(),
});

/** The owner's own change needs no evidence. A key's waits for the owner, in place of any that a key sent before. */
export function setTier(
  ctx: Context,
  { id, tier, reason, score }: z.output<typeof setTierInput>,
): Promise<void> {
  return write(ctx, async (w) => {
    const agent = await loadAgent(w, id);
    if (agent.tier === tier) return;
    const change = {
      agentId: id,
      fromTier: agent.tier,
      toTier: tier,
      reason: reason || null,
      score,
      createdAt: w.now,
    };
    if (w.actor.kind === "owner") {
      await w.db.tierChange.create({ data: { ...change, state: "confirmed", decidedAt: w.now } });
      return moveTo(w, agent, tier);
    }
    if (agent.firedAt) throw new Refusal("agent_not_found");
    await w.db.tierChange.deleteMany({
      where: { agentId: id, state: "proposed", proposedBy: { not: null } },
    });
    await w.db.tierChange.create({ data: { ...change, state: "proposed", proposedBy: actorId(w.actor) } });
    announce(w, "agent.tier_proposed", agent, tier);
  });
}

export const tierHistoryInput = z.object({ agentId: idInput.optional(), limit: pageInput.shape.limit });

/** The changes that were made, newest first. */
export async function tierHistory(
  r: Reader,
  { agentId, limit }: z.output<typeof tierHistoryInput>,
): Promise<z.output<typeof tierChangeView>[]> {
  return toTierChangeViews(
    await r.db.tierChange.findMany({
      where: { agentId, state: "confirmed" },
      orderBy: [{ decidedAt: "desc" }, { id: "desc" }],
      take: limit,
    }),
  );
}

export async function tierProposals(r: Reader): Promise<z.output<typeof tierChangeView>[]> {
  return toTierChangeViews(
    await r.db.tierChange.findMany({ where: { state: "proposed" }, orderBy: { id: "asc" } }),
  );
}

export function toTierChangeViews(rows: TierChange[]): z.output<typeof tierChangeView>[] {
  return rows.map((row) => tierChangeView.parse(row));
}

/** Any other proposal was about the tier that the agent now leaves. */
async function moveTo(w: Write, agent: Agent, tier: Tier): Promise<void> {
  await w.db.tierChange.deleteMany({ where: { agentId: agent.id, state: "proposed" } });
  await w.db.agent.update({ where: { id: agent.id }, data: { tier } });
  announce(w, "agent.tier_changed", agent, tier);
}

function announce(
  w: Write,
  type: `agent.tier_${"proposed" | "withdrawn" | "declined" | "changed"}`,
  { id, name }: Agent,
  tier: Tier,
  actor?: string,
): void {
  w.emit(type, agentSubject(id), { title: name, tier }, actor);
}
