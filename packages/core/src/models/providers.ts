// The owner's list of providers.
import { CODING_CLIS, PRESET_IDS, type PresetId, PROVIDERS_FOR } from "@jarvis/llm";
import { z } from "zod";
import { iso } from "../clock.ts";
import type { Context, Reader } from "../context.ts";
import { wakeWaitingJobs } from "../jobs/queue.ts";
import { problem, troubleReason } from "../jobs/trouble.ts";
import { Refusal } from "../refusal.ts";
import { storeSettings } from "../settings/settings.ts";
import { type Write, write } from "../write.ts";
import {
  type Connection,
  existsByVariable,
  pacingLimit,
  readConnections,
  toConnection,
} from "./connections.ts";
import { applyDraft, type ProviderDraft, providerId, refuseIfMissing } from "./provider-draft.ts";

/** What the browser may know of a provider. It never includes the key, or any part of it. */
export const providerView = z.object({
  id: providerId,
  label: z.string(),
  hosted: z.boolean(),
  /** A signed-in program on the server's machine. Its form has neither an address nor a key. */
  cli: z.boolean(),
  /** The coding agents that can use it. */
  codingAgents: z.array(z.enum(CODING_CLIS)),
  connected: z.boolean(),
  removable: z.boolean(),
  baseUrl: z.string(),
  hasKey: z.boolean(),
  /** It may read the wiki's private pages. */
  private: z.boolean(),
  models: z.object({ fast: z.string(), reasoning: z.string() }),
  contextTokens: z.int(),
  concurrency: z.int(),
  tokensPerMinute: z.int().nullable(),
  pacedAt: z.int().nullable(),
  variables: z.partialRecord(z.enum(["apiKey", "baseUrl", "model"]), z.string()),
  missing: z.enum(["address", "key", "model"]).nullable(),
  pausedUntil: z.string().nullable(),
  problem,
});
export type ProviderView = z.output<typeof providerView>;

/** The connected providers in fallback order, then the presets that are not connected. */
export async function listProviders(r: Reader): Promise<ProviderView[]> {
  const connected = await readConnections(r);
  const others = PRESET_IDS.filter((id) => !connected.some((connection) => connection.id === id));
  return [
    ...connected.map((connection) => toView(r, connection, true)),
    ...others.map((id) => toView(r, toConnection(r, id), false)),
  ];
}

function toView(r: Reader, connection: Connection, connected: boolean): ProviderView {
  const {
    id,
    preset,
    baseUrl,
    models,
    contextTokens,
    concurrency,
    tokensPerMinute,
    variables,
    missing,
    health,
  } = connection;
  return {
    ...{ id, baseUrl, models, contextTokens, concurrency, tokensPerMinute, variables, missing, connected },
    label: preset.label,
    hosted: id !== "custom" && preset.hosted,
    cli: preset.protocol === "cli",
    codingAgents: CODING_CLIS.filter((cli) => PROVIDERS_FOR[cli].includes(id)),
    removable: connected && !existsByVariable(connection),
    private: connection.private,
    hasKey: connection.apiKey !== null,
    pacedAt: pacingLimit(connection, health),
    pausedUntil: health?.pausedUntil && health.pausedUntil > iso(r.clock.now()) ? health.pausedUntil : null,
    problem: health?.reason ? { reason: troubleReason.parse(health.reason), detail: health.detail } : null,
  };
}

/** A new provider goes to the end of the fallback order. */
export function saveProvider(ctx: Context, draft: ProviderDraft): Promise<void> {
  return write(ctx, async (w) => {
    const { row, connection } = await applyDraft(w, draft);
    refuseIfMissing(connection);
    const order = (await readConnections(w)).map(({ id }) => id);
    await storeSettings(w, { providerOrder: [...new Set([...order, draft.id])] });
    await w.db.provider.upsert({ where: { id: row.id }, create: row, update: row });
    await startAfresh(w, draft.id);
    w.emit("settings.provider_saved", `provider:${row.id}`, { provider: connection.preset.label });
  });
}

export function removeProvider(ctx: Context, { id }: { id: PresetId }): Promise<void> {
  return write(ctx, async (w) => {
    const connection = toConnection(w, id);
    if (existsByVariable(connection)) throw new Refusal("set_by_variable");
    const { count } = await w.db.provider.deleteMany({ where: { id } });
    if (count === 0) return;
    await startAfresh(w, id);
    w.emit("settings.provider_removed", `provider:${id}`, { provider: connection.preset.label });
  });
}

/** What was learned about the provider may have been about another key, plan or model. */
async function startAfresh(w: Write, id: PresetId): Promise<void> {
  await w.db.providerHealth.deleteMany({ where: { id } });
  await wakeWaitingJobs(w);
}
