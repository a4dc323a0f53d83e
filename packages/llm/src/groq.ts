import Groq from "groq-sdk";
import { takesEffort } from "./catalog.ts";
import { commonBody, endingOf, readChunks, usageOf } from "./chat-completions.ts";
import { announcedLimit } from "./errors.ts";
import type { ChatResult, Endpoint, Provider, SdkOptions, ToolSpec } from "./types.ts";

/** It checks replies and tool calls itself, and reports one that does not fit its schema as an error. */
const MISFIT = /json_validate_failed|tool_use_failed/;

/** Models write null for an argument that they leave out, for which it would turn the whole reply down. */
function takingNulls({ parameters, ...tool }: ToolSpec): ToolSpec {
  const { properties = {}, required = [] } = parameters as { properties?: object; required?: string[] };
  const lenient = Object.entries<unknown>({ ...properties }).map(([name, schema]): [string, unknown] => [
    name,
    required.includes(name) ? schema : { anyOf: [schema, { type: "null" }] },
  ]);
  return { ...tool, parameters: { ...parameters, properties: Object.fromEntries(lenient) } };
}

export function groqProvider({ apiKey }: Endpoint, options: SdkOptions): Provider {
  const client = new Groq({ ...options, apiKey: apiKey ?? "" });
  return {
    async chat(request): Promise<ChatResult> {
      const { signal } = request;
      const body = {
        ...commonBody({ ...request, tools: request.tools?.map(takingNulls) }),
        max_completion_tokens: request.maxTokens,
        ...(takesEffort("groq", request.model) && { reasoning_effort: request.effort }),
      };

      try {
        if (!request.format) {
          const { data, response } = await client.chat.completions
            .create({ ...body, stream: true }, { signal })
            .withResponse();
          return {
            ...(await readChunks(data, request.onText)),
            tokensPerMinute: announcedLimit(response.headers),
          };
        }

        // Groq does not stream in its strict JSON mode.
        const { data, response } = await client.chat.completions.create(body, { signal }).withResponse();
        return {
          text: data.choices[0]?.message.content ?? "",
          ending: endingOf(data.choices[0]?.finish_reason),
          usage: usageOf(data.usage),
          tokensPerMinute: announcedLimit(response.headers),
        };
      } catch (error) {
        if (!(error instanceof Groq.APIError && MISFIT.test(JSON.stringify(error.error)))) throw error;
        const tokensPerMinute = announcedLimit(error.headers as Headers | undefined);
        return { text: "", ending: "malformed", usage: null, tokensPerMinute };
      }
    },

    async listModels(signal): Promise<string[]> {
      const { data } = await client.models.list({ signal });
      return data.map((model) => model.id);
    },
  };
}
