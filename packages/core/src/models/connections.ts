import type { Provider, ProviderHealth } from "@jarvis/db";
import { type Endpoint, type PresetId, PRESET_IDS, presetForUrl, PRESETS } from "@jarvis/llm";
import type { Env } from "../config/env.ts";
import { unseal } from "../config/secrets.ts";
import type { Reader } from "../context.ts";
import { Trouble } from "../jobs/trouble.ts";
import { readSettings } from "../settings/settings.ts";
import { readRows } from "../sql.ts";

export type ModelRole = "fast" | "reasoning";

/** A provider with its preset, the owner's settings and the variables applied, in that order. */
export interface Connection extends Endpoint {
  id: PresetId;
  models: Record<ModelRole, string>;
  contextTokens: number;
  concurrency: number;
  /** The owner's own limit, which wins over the one that the provider announces. */
  tokensPerMinute: number | null;
  /** The owner lets it read what is marked as private. */
  private: boolean;
  /** The variables that are overriding its settings, by the field that they set. */
  variables: Partial<Record<"apiKey" | "baseUrl" | "model", keyof Env>>;
  /** What it needs before it can be called. */
  missing: "address" | "key" | "model" | null;
  health: ProviderHealth | null;
  /** An unsaved form being tested. Its failures say nothing about the saved provider. */
  trial?: boolean;
  /** With one agent's own model, whose faults say nothing about the models that the others use. */
  ownModel?: boolean;
}

const VARIABLES: Partial<Record<PresetId, Connection["variables"]>> = {
  groq: { apiKey: "GROQ_API_KEY", baseUrl: "GROQ_BASE_URL" },
  anthropic: { apiKey: "ANTHROPIC_API_KEY", baseUrl: "ANTHROPIC_BASE_URL" },
  custom: { apiKey: "AI_API_KEY", baseUrl: "AI_BASE_URL", model: "AI_MODEL" },
};

export function toConnection(r: Reader, id: PresetId, row?: Provider, health?: ProviderHealth): Connection {
  // AI_API_KEY and AI_MODEL belong to the server at AI_BASE_URL, and go to no other.
  const names = id === "custom" && !r.env.AI_BASE_URL ? {} : (VARIABLES[id] ?? {});
  const variables: Connection["variables"] = Object.fromEntries(
    Object.entries(names).filter(([, name]) => r.env[name] !== undefined),
  );
  const fromEnv = (field: keyof typeof variables): string | undefined =>
    variables[field] && String(r.env[variables[field]]);

  const baseUrl = fromEnv("baseUrl") ?? (PRESETS[id].hosted ? null : row?.baseUrl) ?? PRESETS[id].baseUrl;
  const preset = id === "custom" && baseUrl ? presetForUrl(baseUrl) : PRESETS[id];
  // A stored key goes only to the address that it was entered for.
  const storedKey = row?.sealedKey && (PRESETS[id].hosted || row.baseUrl === baseUrl) ? row.sealedKey : null;
  const apiKey = fromEnv("apiKey") ?? (storedKey ? unseal(r.secrets, storedKey) : null);
  r.scrubber.learn(apiKey);
  const fast = fromEnv("model") ?? row?.fastModel ?? preset.models?.fast ?? "";
  const reasoning = fromEnv("model") ?? row?.reasoningModel ?? preset.models?.reasoning ?? fast;
  const missing = !baseUrl ? "address" : preset.hosted && !apiKey ? "key" : !fast ? "model" : null;

  return {
    id,
    preset,
    baseUrl,
    apiKey,
    models: { fast, reasoning },
    contextTokens: row?.contextTokens ?? preset.contextTokens,
    concurrency: row?.concurrency ?? preset.concurrency,
    tokensPerMinute: row?.tokensPerMinute ?? null,
    private: row?.privateAt === baseUrl,
    variables,
    missing: preset.protocol === "cli" ? null : missing,
    health: health ?? null,
  };
}

/** Whether the variables alone make this provider exist, so that it cannot be removed in the app. */
export function existsByVariable({ id, variables }: Connection): boolean {
  return (id === "custom" ? variables.baseUrl : variables.apiKey) !== undefined;
}

/** The providers that the owner has set up, in the app or by variable, in fallback order. */
export async function readConnections(r: Reader): Promise<Connection[]> {
  const rows = await readRows(r, "Provider");
  const health = await readRows(r, "ProviderHealth");
  const { providerOrder } = await readSettings(r);
  return [...new Set([...providerOrder, ...PRESET_IDS])].flatMap((id) => {
    const row = rows.find((candidate) => candidate.id === id);
    const connection = toConnection(
      r,
      id,
      row,
      health.find((candidate) => candidate.id === id),
    );
    return row || existsByVariable(connection) ? [connection] : [];
  });
}

/** What a call may use. An agent with its own model has that alone: the owner chose it, so no other stands in. */
export async function connectionsFor(
  r: Reader,
  agentId: string | null,
  model?: string,
): Promise<Connection[]> {
  const connections = await readConnections(r);
  if (model) return connections.map((connection) => withModel(connection, model));
  const own =
    agentId &&
    (await r.db.agent.findUnique({ where: { id: agentId }, select: { provider: true, model: true } }));
  if (!own || !own.model) return connections;
  const connection = connections.find(({ id }) => id === own.provider);
  if (!connection) throw new Trouble("own_model", own.model);
  return [withModel(connection, own.model)];
}

function withModel(connection: Connection, model: string): Connection {
  const missing = connection.missing === "model" ? null : connection.missing;
  return { ...connection, missing, models: { fast: model, reasoning: model }, ownModel: true };
}

/** True even if the provider is broken or half set up: that must fail in view, not turn into a checklist. */
export async function hasModel(r: Reader): Promise<boolean> {
  return (await readConnections(r)).length > 0;
}

/** In tokens. Groq refuses any one request that is larger than its tokens a minute. */
export function windowOf(connection: Connection): number {
  return Math.min(connection.contextTokens, pacingLimit(connection, connection.health) ?? Infinity);
}

/** A provider that answered without announcing a limit has its limit stored as 0, and is not paced. */
export function pacingLimit(connection: Connection, health: ProviderHealth | null): number | null {
  const limit = connection.tokensPerMinute ?? health?.tokensPerMinute ?? connection.preset.tokensPerMinute;
  return limit === undefined || limit === 0 ? null : limit;
}
