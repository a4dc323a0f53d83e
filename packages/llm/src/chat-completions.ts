// The Chat Completions protocol, which Groq and the OpenAI-compatible servers share.
import { streamCut } from "./errors.ts";
import type { ChatRequest, ChatResult, JsonSchema, Usage } from "./types.ts";

interface WireUsage {
  prompt_tokens?: number;
  completion_tokens?: number;
  prompt_tokens_details?: { cached_tokens?: number } | null;
  /** OpenRouter's. */
  cost?: number;
}

interface WireChunk {
  choices?: { delta?: { content?: string | null; refusal?: string | null }; finish_reason?: string | null }[];
  usage?: WireUsage | null;
  x_groq?: { usage?: WireUsage | null; error?: string | null };
}

interface CommonBody {
  model: string;
  messages: [{ role: "system"; content: string }, { role: "user"; content: string }];
  response_format?: { type: "json_schema"; json_schema: { name: string; strict: true; schema: JsonSchema } };
}

export function commonBody({ model, system, user, format }: ChatRequest): CommonBody {
  return {
    model,
    messages: [
      { role: "system", content: system },
      { role: "user", content: user },
    ],
    ...(format && { response_format: { type: "json_schema", json_schema: { ...format, strict: true } } }),
  };
}

export async function readChunks(
  chunks: AsyncIterable<WireChunk>,
  onText: ChatRequest["onText"],
): Promise<Omit<ChatResult, "tokensPerMinute">> {
  let text = "";
  let refused = false;
  let finishReason: string | null | undefined;
  let usage: WireUsage | null | undefined;
  // Usage comes after the finish reason, in a chunk with no choices.
  for await (const chunk of chunks) {
    if (chunk.x_groq?.error) throw streamCut(chunk.x_groq.error);
    const choice = chunk.choices?.[0];
    usage = chunk.usage ?? chunk.x_groq?.usage ?? usage;
    finishReason = choice?.finish_reason ?? finishReason;
    refused ||= Boolean(choice?.delta?.refusal);
    if (choice?.delta?.content) {
      text += choice.delta.content;
      onText?.(text);
    }
  }
  return { text, ending: refused ? "refused" : endingOf(finishReason), usage: usageOf(usage) };
}

export function endingOf(finishReason: string | null | undefined): ChatResult["ending"] {
  // The SDKs end a stream silently when it is closed early, so only a finish reason proves an end.
  if (!finishReason || finishReason === "error") throw streamCut();
  if (finishReason === "length") return "cut_off";
  return finishReason.startsWith("content_filter") ? "refused" : "complete";
}

export function usageOf(usage: WireUsage | null | undefined): Usage | null {
  if (typeof usage?.prompt_tokens !== "number" || typeof usage.completion_tokens !== "number") return null;
  return {
    inputTokens: usage.prompt_tokens,
    cachedTokens: usage.prompt_tokens_details?.cached_tokens ?? 0,
    outputTokens: usage.completion_tokens,
    ...(typeof usage.cost === "number" && { billedUsd: usage.cost }),
  };
}
