import { claudeCliProvider } from "./cli/claude-provider.ts";
import { streamCut, toLlmError } from "./errors.ts";
import type { Endpoint, Provider } from "./types.ts";

/** Each SDK is loaded by its first call. Most companies use one. */
const PROTOCOLS = {
  groq: async () => (await import("./groq.ts")).groqProvider,
  anthropic: async () => (await import("./anthropic.ts")).anthropicProvider,
  openai: async () => (await import("./openai.ts")).openAiProvider,
};
const LIST_LIMIT_MS = 15_000;

/** A provider whose calls have a time limit and fail only with an LlmError, or with their signal's reason. */
export function connect(
  endpoint: Endpoint,
  chatLimitMs: number = endpoint.preset.hosted ? 3 * 60_000 : 15 * 60_000,
): Provider {
  async function limited<T>(
    limitMs: number,
    signal: AbortSignal,
    call: (provider: Provider, signal: AbortSignal) => Promise<T>,
  ): Promise<T> {
    const provider = await unlimited(endpoint, chatLimitMs);
    // The SDKs' own time-out covers only the wait for the headers.
    const deadline = AbortSignal.timeout(limitMs);
    try {
      return await call(provider, AbortSignal.any([signal, deadline]));
    } catch (error) {
      signal.throwIfAborted();
      if (deadline.aborted) throw streamCut(`No complete answer within ${Math.ceil(limitMs / 1000)} s.`);
      throw endpoint.preset.protocol === "cli" ? error : toLlmError(error, endpoint.baseUrl);
    }
  }

  return {
    chat: (request) =>
      limited(chatLimitMs, request.signal, (provider, signal) => provider.chat({ ...request, signal })),
    listModels: async (signal) =>
      (await limited(LIST_LIMIT_MS, signal, (provider, s) => provider.listModels(s))).sort(),
  };
}

async function unlimited(endpoint: Endpoint, timeout: number): Promise<Provider> {
  const { preset, cli } = endpoint;
  if (preset.protocol === "cli") {
    if (!cli) throw new TypeError(`${preset.label} needs a way to run its program.`);
    return claudeCliProvider(cli);
  }
  return (await PROTOCOLS[preset.protocol]())(endpoint, {
    baseURL: endpoint.baseUrl,
    timeout,
    // The caller's jobs do the retrying. Groq's SDK would sleep through any Retry-After, unabortably.
    maxRetries: 0,
    // Their debug logs hold whole prompts.
    logLevel: "off",
  });
}
