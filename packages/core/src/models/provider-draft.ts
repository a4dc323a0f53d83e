import type { Provider } from "@jarvis/db";
import { PRESET_IDS, PRESETS } from "@jarvis/llm";
import { z } from "zod";
import { httpUrl } from "../config/env.ts";
import { seal } from "../config/secrets.ts";
import type { Reader } from "../context.ts";
import { textInput } from "../limits.ts";
import { Refusal } from "../refusal.ts";
import { type Connection, toConnection } from "./connections.ts";

export const providerId = z.enum(PRESET_IDS);

/** A provider as it stands in the form. An empty field means the default; an empty key, the stored one. */
export const providerDraft = z.object({
  id: providerId,
  baseUrl: httpUrl.optional(),
  apiKey: textInput(500)
    .regex(/^[\x21-\x7e]*$/, "must be the key alone, with no spaces or special characters")
    .optional(),
  fastModel: textInput(200).optional(),
  reasoningModel: textInput(200).optional(),
  contextTokens: z.int().min(2048).max(2_000_000).optional(),
  concurrency: z.int().min(1).max(32).optional(),
  tokensPerMinute: z.int().min(2048).max(1_000_000_000).optional(),
  private: z.boolean().optional(),
});
export type ProviderDraft = z.output<typeof providerDraft>;

/** The row that saving the draft would store, and the connection that it would make. */
export async function applyDraft(
  r: Reader,
  draft: ProviderDraft,
): Promise<{ row: Provider; connection: Connection }> {
  const { id } = draft;
  const stored = await r.db.provider.findUnique({ where: { id } });
  const baseUrl = PRESETS[id].hosted
    ? null
    : ((id === "custom" ? r.env.AI_BASE_URL : undefined) ?? draft.baseUrl ?? PRESETS[id].baseUrl);
  const keptKey = stored?.baseUrl === baseUrl ? stored.sealedKey : null;
  const row: Provider = {
    id,
    baseUrl,
    sealedKey: draft.apiKey && PRESETS[id].protocol !== "cli" ? seal(r.secrets, draft.apiKey) : keptKey,
    fastModel: draft.fastModel || null,
    reasoningModel: draft.reasoningModel || null,
    contextTokens: draft.contextTokens ?? null,
    concurrency: draft.concurrency ?? null,
    tokensPerMinute: draft.tokensPerMinute ?? null,
    privateAt: null,
  };
  if (draft.private) row.privateAt = toConnection(r, id, row).baseUrl;
  return { row, connection: toConnection(r, id, row) };
}

export function refuseIfMissing({ missing }: Connection, tolerated?: Connection["missing"]): void {
  if (missing && missing !== tolerated) throw new Refusal(`provider_needs_${missing}`);
}
