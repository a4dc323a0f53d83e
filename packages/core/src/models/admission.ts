// Whether a call may start: the pauses, the agent's own budget, the daily caps and the tokens a minute.
import type { ModelCall, Prisma } from "@jarvis/db";
import type { DateTime } from "luxon";
import { iso, later, MINUTE } from "../clock.ts";
import type { Reader } from "../context.ts";
import { Postponed, type TroubleReason } from "../jobs/trouble.ts";
import { readSettings, startOfToday } from "../settings/settings.ts";
import type { Write } from "../write.ts";
import { type Connection, pacingLimit } from "./connections.ts";
import { postponeIfPaused } from "./paused.ts";

export type Unit = "dollars" | "tokens";

/** The most that a call can use. */
export interface Reservation {
  purpose: string;
  agentId: string | null;
  inputTokens: number;
  outputTokens: number;
  costUsd: number | null;
}

/**
 * False if only the calls now in flight are in the way: they will settle for less than they reserved.
 * Throws Postponed if the call has to wait whatever they do.
 */
export async function admits(w: Write, connection: Connection, wanted: Reservation): Promise<boolean> {
  // A provider can be mended while all is paused.
  if (wanted.purpose !== "test") await postponeIfPaused(w, wanted.agentId);
  const health = connection.trial
    ? null
    : await w.db.providerHealth.findUnique({ where: { id: connection.id } });
  if (health?.pausedUntil && health.pausedUntil > w.now) {
    throw new Postponed("rate_limited", Date.parse(health.pausedUntil), connection.preset.label);
  }
  const underCap = await isUnderCap(w, wanted);
  const limit = pacingLimit(connection, health);
  return (limit === null || (await isWithinPace(w, connection, limit, tokensOf(wanted)))) && underCap;
}

/** The dollars that priced calls have used, or the tokens of the unpriced. One in flight counts at what it reserved. */
export async function usedSince(
  r: Reader,
  start: DateTime,
  unit: Unit,
  only?: Prisma.ModelCallWhereInput,
): Promise<number> {
  const priced = unit === "dollars";
  const { _sum } = await r.db.modelCall.aggregate({
    where: { ...only, startedAt: { gte: iso(start.toMillis()) }, costUsd: priced ? { not: null } : null },
    _sum: { costUsd: true, inputTokens: true, outputTokens: true },
  });
  return priced ? (_sum.costUsd ?? 0) : (_sum.inputTokens ?? 0) + (_sum.outputTokens ?? 0);
}

async function isUnderCap(w: Write, wanted: Reservation): Promise<boolean> {
  const settings = await readSettings(w);
  const today = startOfToday(w, settings);
  const priced = wanted.costUsd !== null;
  const needed = wanted.costUsd ?? tokensOf(wanted);
  const fits = async (
    cap: number,
    reason: TroubleReason,
    only?: Prisma.ModelCallWhereInput,
  ): Promise<boolean> => {
    const used = (state: Prisma.ModelCallWhereInput["state"]): Promise<number> =>
      usedSince(w, today, priced ? "dollars" : "tokens", { ...only, state });
    const room = cap - (await used({ not: "reserved" })) - needed;
    if (room < 0) throw new Postponed(reason, today.plus({ days: 1 }).toMillis());
    return (await used("reserved")) <= room;
  };

  const { agentId } = wanted;
  const agent =
    agentId === null
      ? null
      : await w.db.agent.findUnique({ where: { id: agentId }, omit: { persona: true } });
  // Or else the next provider would take the call, if its model is counted in the other unit.
  if (agent?.overBudgetUntil && agent.overBudgetUntil > w.now)
    throw new Postponed("agent_budget", Date.parse(agent.overBudgetUntil));
  const budget = (priced ? agent?.dailyUsd : agent?.dailyTokens) ?? null;
  const fitsOwn = budget === null || (await fits(budget, "agent_budget", { agentId }));
  const cap = priced ? settings.dailyCapUsd : settings.dailyTokenCap;
  const fitsAll = await fits(cap, needed > cap ? "cap_too_low" : priced ? "cost_cap" : "token_cap");
  const isCappedChat = priced && wanted.purpose === "chat";
  return (
    (!isCappedChat || (await fits(settings.dailyChatUsd, "chat_cap", { purpose: "chat" }))) &&
    fitsAll &&
    fitsOwn
  );
}

/** A call counts from its start until a minute after its end, which covers any way of counting it. */
async function isWithinPace(
  w: Write,
  connection: Connection,
  limit: number,
  tokens: number,
): Promise<boolean> {
  // Two queries, because one for both would walk every call that the provider has ever had.
  const callsEnding = (endedAt: Prisma.ModelCallWhereInput["endedAt"]): Promise<ModelCall[]> =>
    w.db.modelCall.findMany({ where: { provider: connection.id, endedAt }, orderBy: { endedAt: "desc" } });
  // A call larger than the whole limit goes alone, and the provider decides.
  let room = Math.max(limit - tokens, 0);
  for (const call of await callsEnding({ gt: later(w.now, -MINUTE) })) {
    room -= tokensOf(call);
    if (room < 0)
      throw new Postponed("pacing", Date.parse(call.endedAt ?? w.now) + MINUTE, connection.preset.label);
  }
  return (await callsEnding(null)).reduce((sum, call) => sum + tokensOf(call), 0) <= room;
}

function tokensOf(call: { inputTokens: number; outputTokens: number }): number {
  return call.inputTokens + call.outputTokens;
}
