import OpenAI from "openai";
import { PRESETS } from "./catalog.ts";
import { commonBody, readChunks } from "./chat-completions.ts";
import { announcedLimit } from "./errors.ts";
import type { ChatResult, Endpoint, Provider, SdkOptions } from "./types.ts";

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

  return {
    async chat(request): Promise<ChatResult> {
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
    },

    async listModels(signal): Promise<string[]> {
      const { data } = await client.models.list({ signal });
      // Gemini lists "models/<id>", and the price catalogue knows only the id.
      return data.map(({ id }) => (preset === PRESETS.gemini ? id.replace(/^models\//, "") : id));
    },
  };
}
