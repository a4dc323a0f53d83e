import type { PresetId } from "@jarvis/llm";
import { MINUTE } from "../clock.ts";
import type { Context } from "../context.ts";
import { Postponed, Trouble } from "../jobs/trouble.ts";
import { callProvider, type CallRequest, inTurn, type Reply } from "./call.ts";
import { type Connection, connectionsFor } from "./connections.ts";

/** Token counts are estimates, and where a provider finds a request too large, waiting is no use. */
const SHRUNK_SHARE = 0.6;

/** Tries the providers in the owner's order, which is read afresh at each step: a call can queue for minutes. */
export async function callFirstAvailable(ctx: Context, request: CallRequest): Promise<Reply> {
  const troubles = new Map<PresetId, Trouble>();
  for (;;) {
    const untried = (await allowedFor(ctx, request)).filter(({ id }) => !troubles.has(id));
    const next = untried.find((connection) => !isBroken(connection)) ?? untried[0];
    if (!next) throw overall(ctx, [...troubles.values()]);
    try {
      const result = await inTurn(ctx, next, request.purpose, () =>
        callIfStillConnected(ctx, next.id, request),
      );
      if (result) return result;
    } catch (error) {
      // Pacing is a provider working normally, and no reason to spend money at the next one.
      if (!(error instanceof Trouble) || error.reason === "pacing") throw error;
      troubles.set(next.id, error);
    }
  }
}

/** The one place that keeps private text from other providers. Every try and every repair asks it. */
async function allowedFor(ctx: Context, { agentId, model, prompt }: CallRequest): Promise<Connection[]> {
  const connections = await connectionsFor(ctx, agentId, model);
  if (!prompt.quotes.some((quote) => quote.private)) return connections;
  const allowed = connections.filter((connection) => connection.private);
  if (allowed.length === 0) throw new Trouble("not_private");
  return allowed;
}

/** It will fail again until the owner mends it, so it is tried only when no other is left. */
function isBroken({ health }: Connection): boolean {
  return health?.reason === "wrong_key" || health?.reason === "model_gone";
}

async function callIfStillConnected(
  ctx: Context,
  id: PresetId,
  request: CallRequest,
  windowShare: number = 1,
): Promise<Reply | null> {
  const connection = (await allowedFor(ctx, request)).find((candidate) => candidate.id === id);
  if (!connection) return null;
  try {
    return await callProvider(ctx, connection, request, windowShare);
  } catch (error) {
    if (!(error instanceof Trouble && error.reason === "too_large" && windowShare === 1)) throw error;
    return callIfStillConnected(ctx, id, request, SHRUNK_SHARE);
  }
}

/** A wait beats a failure, and a failure that may pass beats one that will not. */
function overall(ctx: Context, troubles: Trouble[]): Trouble {
  const [soonest] = troubles
    .filter((trouble) => trouble instanceof Postponed)
    .sort((a, b) => a.until - b.until);
  const passing = troubles.find((trouble) => trouble.transient);
  // Where one model is asked of several providers, the fault that matters is that of the one which has it.
  const failure = troubles.find(({ reason }) => reason !== "own_model") ?? troubles[0];
  if (!soonest) return passing ?? failure ?? new Trouble("no_model");
  // One provider's long wait must not keep the work from another that only stumbled.
  const until = passing ? Math.min(soonest.until, ctx.clock.now() + MINUTE) : soonest.until;
  return new Postponed(soonest.reason, until, soonest.detail);
}
