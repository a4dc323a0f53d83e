import { isDeepStrictEqual } from "node:util";
import type { ModelCall, Prisma } from "@jarvis/db";
import { type ChatResult, estimateTokens, type LlmError, priceUsd } from "@jarvis/llm";
import { iso, later } from "../clock.ts";
import type { Context } from "../context.ts";
import type { Postponed, TroubleReason } from "../jobs/trouble.ts";
import { type Write, write } from "../write.ts";
import { admits, type Unit } from "./admission.ts";
import type { Connection } from "./connections.ts";

export type Purpose =
  | "research"
  | "opening"
  | "rebuttal"
  | "resolution"
  | "reply"
  | "summary"
  | "poll"
  | "briefing"
  | "chat"
  | "approval"
  | "job"
  | "diagnosis"
  | "advice"
  | "task"
  | "report"
  | "wiki"
  | "memory"
  | "interview"
  | "grading"
  | "test";

export interface PlannedCall {
  purpose: Purpose;
  subject: string;
  agentId: string | null;
  model: string;
  inputTokens: number;
  outputTokens: number;
}

/** Books the most that the call can cost. Checking and booking are one transaction, so a cap holds. */
export async function reserve(
  w: Write,
  connection: Connection,
  call: PlannedCall,
): Promise<ModelCall | null> {
  const costUsd = priceUsd(connection.preset, call.model, { ...call, cachedTokens: 0 });
  if (!(await admits(w, connection, { ...call, costUsd }))) return null;
  return w.db.modelCall.create({
    data: { ...call, costUsd, provider: connection.id, state: "reserved", startedAt: w.now },
  });
}

/** For a call that could not be reserved. Of those that a cap or a budget holds back, the day's first is an event. */
export async function recordCap(
  ctx: Context,
  { preset }: Connection,
  call: PlannedCall,
  wait: Postponed,
): Promise<void> {
  const isPriced = priceUsd(preset, call.model, { ...call, cachedTokens: 0 }) !== null;
  if (wait.reason === "agent_budget" && call.agentId)
    return markOverBudget(ctx, call.agentId, isPriced ? "dollars" : "tokens", iso(wait.until));
  const reason = wait.reason !== "cap_too_low" ? wait.reason : isPriced ? "cost_cap" : "token_cap";
  if (!reason.endsWith("_cap")) return;
  const [subject, payload] = [`cap:${reason}`, { reason, until: iso(wait.until) }];
  await write(ctx, async (w) => {
    const last = await w.db.event.findFirst({ where: { subject }, orderBy: { id: "desc" } });
    if (!isDeepStrictEqual(last?.payload, payload)) w.emit("model.capped", subject, payload, "system");
  });
}

function markOverBudget(ctx: Context, id: string, overBudgetIn: Unit, until: string): Promise<void> {
  return write(ctx, async (w) => {
    const { count } = await w.db.agent.updateMany({
      where: { id, OR: [{ overBudgetUntil: null }, { overBudgetUntil: { not: until } }] },
      data: { overBudgetUntil: until, overBudgetIn },
    });
    if (count > 0) w.emit("model.over_budget", `agent:${id}`, {}, id);
  });
}

export async function settle(
  w: Write,
  connection: Connection,
  call: ModelCall,
  result: ChatResult,
): Promise<void> {
  // Without the provider's figures: an estimate of a whole reply, or else all that was reserved.
  const usage = result.usage ?? {
    inputTokens: call.inputTokens,
    cachedTokens: 0,
    outputTokens: result.ending === "complete" ? estimateTokens(result.text) : call.outputTokens,
  };
  const { inputTokens, outputTokens } = usage;
  const costUsd = priceUsd(connection.preset, call.model, usage);
  await end(w, call, { state: "settled", inputTokens, outputTokens, costUsd });
  await updateHealth(w, connection, (known) => ({
    reason: null,
    detail: null,
    tokensPerMinute: result.tokensPerMinute ?? known ?? 0,
  }));
  const payload = { ...describe(connection, call), tokens: inputTokens + outputTokens, costUsd };
  w.emit("model.called", call.subject, payload, call.agentId ?? undefined);
}

export function reasonOf({ kind }: LlmError): TroubleReason {
  return kind === "not_ready" ? "no_model" : kind;
}

export async function settleFailure(
  w: Write,
  connection: Connection,
  call: ModelCall,
  error: LlmError,
  detail: string,
): Promise<void> {
  const [kind, facts] = [reasonOf(error), error.facts];
  const unspent = { inputTokens: 0, outputTokens: 0, costUsd: call.costUsd === null ? null : 0 };
  await end(w, call, { state: "failed", ...(!facts.mayBeBilled && unspent) });
  await updateHealth(w, connection, (known) => {
    if (kind !== "rate_limited" && kind !== "too_large") return { reason: kind, detail };
    return {
      // It has a limit after all. If it will not say which, assume the preset's.
      tokensPerMinute:
        facts.tokensPerMinute ?? (known === 0 ? null : known) ?? connection.preset.tokensPerMinute,
      ...(kind === "rate_limited" && { pausedUntil: later(w.now, facts.retryAfterMs ?? 0) }),
    };
  });
  w.emit(
    "model.failed",
    call.subject,
    { ...describe(connection, call), reason: kind },
    call.agentId ?? undefined,
  );
}

/** Nobody knows what a call that was cut short has cost, so its reservation stands. */
export function settleInterrupted(w: Write, call: ModelCall): Promise<void> {
  return end(w, call, { state: "interrupted" });
}

/** At start-up: settles the calls that died with the last process, and forgets faults that new variables may have mended. */
export function reopenLedger(ctx: Context): Promise<void> {
  return write(ctx, async (w) => {
    await w.db.providerHealth.updateMany({ data: { reason: null, detail: null } });
    for (const call of await w.db.modelCall.findMany({ where: { state: "reserved" } })) {
      await settleInterrupted(w, call);
    }
  });
}

async function end(w: Write, call: ModelCall, data: Prisma.ModelCallUpdateInput): Promise<void> {
  await w.db.modelCall.update({ where: { id: call.id }, data: { ...data, endedAt: w.now } });
  w.afterCommit(() => w.signals.emit("modelCallEnded"));
}

async function updateHealth(
  w: Write,
  { id, trial, ownModel }: Connection,
  change: (knownLimit: number | null) => Omit<Prisma.ProviderHealthCreateInput, "id">,
): Promise<void> {
  if (trial) return;
  const known = await w.db.providerHealth.findUnique({ where: { id } });
  const { reason, detail, ...limits } = change(known?.tokensPerMinute ?? null);
  const data = ownModel ? limits : { ...limits, reason, detail };
  // Parallel calls come back with different waits, and the longest one holds.
  if (data.pausedUntil && known?.pausedUntil && known.pausedUntil > data.pausedUntil) delete data.pausedUntil;
  await w.db.providerHealth.upsert({ where: { id }, create: { id, ...data }, update: data });
}

export function describe(
  connection: Connection,
  call: ModelCall,
): { provider: string; model: string; purpose: string } {
  return { provider: connection.preset.label, model: call.model, purpose: call.purpose };
}
