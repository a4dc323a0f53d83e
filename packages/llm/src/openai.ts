import OpenAI from "openai";
import { PRESETS } from "./catalog.ts";
import { commonBody, readChunks } from "./chat-completions.ts";
import { announcedLimit } from "./errors.ts";
import type { ChatRequest, ChatResult, Endpoint, Provider, SdkOptions } from "./types.ts";

/** How Ollama, OpenRouter, llama.cpp and vLLM say that a model takes no tools. */
const NO_TOOLS = /support tool|tools param requires|tool choice requires/i;

export function openAiProvider({ apiKey, preset }: Endpoint, options: SdkOptions): Provider {
  const client = new OpenAI({
    ...options,
    // All stated, or the SDK would send the shell's OPENAI_* credentials to any server.
    apiKey: apiKey ?? "none",
    adminAPIKey: null,
    organization: null,
    project: null,
  });
  // OpenAI's reasoning models refuse `max_tokens`, and some other servers ignore its successor.
  const limitField = preset === PRESETS.openai ? "max_completion_tokens" : "max_tokens";

  async function chat(request: ChatRequest): Promise<ChatResult> {
    const { data, response } = await client.chat.completions
      .create(
        {
          ...commonBody(request),
          [limitField]: request.maxTokens,
          stream: true,
          stream_options: { include_usage: true },
        },
        { signal: request.signal },
      )
      .withResponse();
    return {
      ...(await readChunks(data, request.onText)),
      tokensPerMinute: announcedLimit(response.headers),
    };
  }

  return {
    async chat(request): Promise<ChatResult> {
      try {
        return await chat(request);
      } catch (error) {
        if (!(request.tools?.length && error instanceof OpenAI.APIError && NO_TOOLS.test(error.message)))
          throw error;
        const system = `${request.system}\nYour tools are unavailable: you can look nothing up and do nothing.`;
        return { ...(await chat({ ...request, system, tools: [] })), toolless: true };
      }
    },

    async listModels(signal): Promise<string[]> {
      const { data } = await client.models.list({ signal });
      // Gemini lists "models/<id>", and the price catalogue knows only the id.
      return data.map(({ id }) => (preset === PRESETS.gemini ? id.replace(/^models\//, "") : id));
    },
  };
}
