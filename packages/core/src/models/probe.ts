// Trying a provider from its form, before it is saved.
import { isDeepStrictEqual } from "node:util";
import { LlmError, parseStructured, jsonSchemaOf } from "@jarvis/llm";
import { z } from "zod";
import type { Context } from "../context.ts";
import { problem, Trouble } from "../jobs/trouble.ts";
import { callProvider, inTurn, toTrouble } from "./call.ts";
import { connectTo } from "./connect.ts";
import { type Connection, type ModelRole, readConnections } from "./connections.ts";
import { applyDraft, type ProviderDraft, refuseIfMissing } from "./provider-draft.ts";

export const modelList = z.object({ models: z.array(z.string()), problem });
export const testResult = z.object({ models: z.array(z.string()), ms: z.number(), problem });

export async function listModels(
  ctx: Context,
  draft: ProviderDraft,
  signal: AbortSignal,
): Promise<z.output<typeof modelList>> {
  const { connection } = await applyDraft(ctx, draft);
  refuseIfMissing(connection, "model");
  try {
    return { models: await connectTo(ctx, connection).listModels(signal), problem: null };
  } catch (error) {
    if (!(error instanceof LlmError)) throw error;
    const { reason, detail } = toTrouble(ctx, connection, error);
    // A 404 for the list itself means a wrong address, not a missing model.
    return { models: [], problem: { reason: reason === "model_gone" ? "unavailable" : reason, detail } };
  }
}

/** Asks each chosen model for a small structured reply, as a debate would. The calls go in the ledger. */
export async function testProvider(
  ctx: Context,
  draft: ProviderDraft,
  signal: AbortSignal,
): Promise<z.output<typeof testResult>> {
  const { connection } = await applyDraft(ctx, draft);
  refuseIfMissing(connection);
  const { fast, reasoning } = connection.models;
  const roles: ModelRole[] = fast === reasoning ? ["fast"] : ["fast", "reasoning"];
  const saved = (await readConnections(ctx)).find(({ id }) => id === draft.id);
  const trial = !(["baseUrl", "apiKey", "models"] as const).every((field) =>
    isDeepStrictEqual(saved?.[field], connection[field]),
  );
  const startedAt = ctx.clock.now();
  const result = (found: z.output<typeof problem>): z.output<typeof testResult> => ({
    models: roles.map((role) => connection.models[role]),
    ms: ctx.clock.now() - startedAt,
    problem: found,
  });
  try {
    for (const role of roles)
      await inTurn(ctx, connection, "test", () => testModel(ctx, { ...connection, trial }, role, signal));
    return result(null);
  } catch (error) {
    if (!(error instanceof Trouble)) throw error;
    return result({ reason: error.reason, detail: error.detail });
  }
}

async function testModel(
  ctx: Context,
  connection: Connection,
  role: ModelRole,
  signal: AbortSignal,
): Promise<void> {
  const schema = z.object({ ready: z.boolean() });
  const { text, ending } = await callProvider(ctx, connection, {
    purpose: "test",
    subject: `provider:${connection.id}`,
    agentId: null,
    role,
    prompt: {
      instructions: "This is a connection test.",
      quotes: [],
      task: 'Reply with the JSON {"ready": true}.',
    },
    answerTokens: 50,
    format: { name: "test", schema: jsonSchemaOf(schema) },
    signal,
  });
  if (ending !== "complete") throw new Trouble(ending, connection.models[role]);
  if (!parseStructured(text, schema).ok) throw new Trouble("malformed", connection.models[role]);
}
