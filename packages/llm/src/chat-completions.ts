// The Chat Completions protocol, which Groq and the OpenAI-compatible servers share.
import { streamCut } from "./errors.ts";
import type { ChatRequest, ChatResult, JsonSchema, RequestedCall, ToolSpec, Usage } from "./types.ts";

interface WireUsage {
  prompt_tokens?: number;
  completion_tokens?: number;
  prompt_tokens_details?: { cached_tokens?: number } | null;
  /** OpenRouter's. */
  cost?: number;
}

interface CallPiece {
  index?: number;
  id?: string;
  function?: { name?: string | null; arguments?: string | null };
}

interface WireChunk {
  choices?: {
    delta?: { content?: string | null; refusal?: string | null; tool_calls?: CallPiece[] | null };
    finish_reason?: string | null;
  }[];
  usage?: WireUsage | null;
  x_groq?: { usage?: WireUsage | null; error?: string | null };
}

interface CommonBody {
  model: string;
  messages: [{ role: "system"; content: string }, { role: "user"; content: string }];
  response_format?: { type: "json_schema"; json_schema: { name: string; strict: true; schema: JsonSchema } };
  tools?: { type: "function"; function: ToolSpec }[];
}

export function commonBody({ model, system, user, format, tools = [] }: ChatRequest): CommonBody {
  return {
    model,
    messages: [
      { role: "system", content: system },
      { role: "user", content: user },
    ],
    ...(format && { response_format: { type: "json_schema", json_schema: { ...format, strict: true } } }),
    ...(tools.length > 0 && { tools: tools.map((tool) => ({ type: "function", function: tool })) }),
  };
}

export async function readChunks(
  chunks: AsyncIterable<WireChunk>,
  onText: ChatRequest["onText"],
): Promise<Omit<ChatResult, "tokensPerMinute">> {
  let text = "";
  const pieces: CallPiece[] = [];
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
    pieces.push(...(choice?.delta?.tool_calls ?? []));
    if (choice?.delta?.content) {
      text += choice.delta.content;
      onText?.(text);
    }
  }
  const ending = refused ? "refused" : endingOf(finishReason);
  return { text, toolCalls: joinCalls(pieces), ending, usage: usageOf(usage) };
}

/** A call's later pieces have only its index. Some servers give all calls one index or none, so a name begins a call. */
function joinCalls(pieces: CallPiece[]): RequestedCall[] {
  const calls: (CallPiece & RequestedCall)[] = [];
  for (const { index, id, function: part } of pieces) {
    const [name, more] = [part?.name ?? "", part?.arguments ?? ""];
    const begun = calls.findLast((call) => (id ? call.id === id : !name && call.index === index));
    if (begun) begun.arguments += more;
    else calls.push({ index, id, name, arguments: more });
  }
  return calls.map((call) => ({ name: call.name, arguments: call.arguments }));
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
