import { anthropicProvider } from "./anthropic.ts";
import { claudeCliProvider } from "./cli/claude-provider.ts";
import { streamCut, toLlmError } from "./errors.ts";
import { groqProvider } from "./groq.ts";
import { openAiProvider } from "./openai.ts";
import type { Endpoint, Provider } from "./types.ts";

const PROTOCOLS = { groq: groqProvider, anthropic: anthropicProvider, openai: openAiProvider };
const LIST_LIMIT_MS = 15_000;

/** A provider whose calls have a time limit and fail only with an LlmError, or with their signal's reason. */
export function connect(
  endpoint: Endpoint,
  chatLimitMs: number = endpoint.preset.hosted ? 3 * 60_000 : 15 * 60_000,
): Provider {
  const provider = unlimited(endpoint, chatLimitMs);

  async function limited<T>(
    limitMs: number,
    signal: AbortSignal,
    call: (signal: AbortSignal) => Promise<T>,
  ): Promise<T> {
    // The SDKs' own time-out covers only the wait for the headers.
    const deadline = AbortSignal.timeout(limitMs);
    try {
      return await call(AbortSignal.any([signal, deadline]));
    } catch (error) {
      signal.throwIfAborted();
      if (deadline.aborted) throw streamCut(`No complete answer within ${Math.ceil(limitMs / 1000)} s.`);
      throw endpoint.preset.protocol === "cli" ? error : toLlmError(error, endpoint.baseUrl);
    }
  }

  return {
    chat: (request) =>
      limited(chatLimitMs, request.signal, (signal) => provider.chat({ ...request, signal })),
    listModels: async (signal) =>
      (await limited(LIST_LIMIT_MS, signal, (s) => provider.listModels(s))).sort(),
  };
}

function unlimited(endpoint: Endpoint, timeout: number): Provider {
  const { preset, cli } = endpoint;
  if (preset.protocol === "cli") {
    if (!cli) throw new TypeError(`${preset.label} needs a way to run its program.`);
    return claudeCliProvider(cli);
  }
  return PROTOCOLS[preset.protocol](endpoint, {
    baseURL: endpoint.baseUrl,
    timeout,
    // The caller's jobs do the retrying. Groq's SDK would sleep through any Retry-After, unabortably.
    maxRetries: 0,
    // Their debug logs hold whole prompts.
    logLevel: "off",
  });
}
