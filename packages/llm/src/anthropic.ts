import Anthropic from "@anthropic-ai/sdk";
import { jsonSchemaOutputFormat } from "@anthropic-ai/sdk/helpers/json-schema";
import { takesEffort } from "./catalog.ts";
import { streamCut } from "./errors.ts";
import type { ChatResult, Endpoint, Provider, SdkOptions } from "./types.ts";

const ENDINGS: Partial<Record<Anthropic.StopReason, ChatResult["ending"]>> = {
  end_turn: "complete",
  stop_sequence: "complete",
  tool_use: "complete",
  refusal: "refused",
  schema_enforcement_failed: "malformed",
};

export function anthropicProvider({ apiKey }: Endpoint, options: SdkOptions): Provider {
  // authToken is stated, or the SDK would also send the shell's ANTHROPIC_AUTH_TOKEN.
  const client = new Anthropic({ ...options, apiKey: apiKey ?? "", authToken: null });
  return {
    async chat(request): Promise<ChatResult> {
      const { model, system, user, maxTokens, effort, format, tools = [], onText, signal } = request;
      const stream = client.messages.stream(
        {
          model,
          system,
          messages: [{ role: "user", content: user }],
          max_tokens: maxTokens,
          ...(tools.length > 0 && {
            tools: tools.map(({ parameters, ...tool }) => ({ ...tool, input_schema: parameters })),
          }),
          output_config: {
            ...(takesEffort("anthropic", model) && { effort }),
            // The helper moves the keywords that the API refuses into descriptions. Its parser is
            // left out, because it would throw on a cut-off reply and lose the usage.
            ...(format && {
              format: { type: "json_schema", schema: jsonSchemaOutputFormat(format.schema).schema },
            }),
          },
        },
        { signal },
      );
      let text = "";
      stream.on("text", (delta) => {
        text += delta;
        onText?.(text);
      });
      const { content, stop_reason, usage } = await stream.finalMessage();
      if (!stop_reason) throw streamCut();

      const cachedTokens = usage.cache_read_input_tokens ?? 0;
      return {
        text,
        toolCalls: content.flatMap((block) =>
          block.type === "tool_use" ? { name: block.name, arguments: JSON.stringify(block.input) } : [],
        ),
        ending: ENDINGS[stop_reason] ?? "cut_off",
        usage: {
          inputTokens: usage.input_tokens + (usage.cache_creation_input_tokens ?? 0) + cachedTokens,
          cachedTokens,
          outputTokens: usage.output_tokens,
        },
        tokensPerMinute: null,
      };
    },

    async listModels(signal): Promise<string[]> {
      const ids: string[] = [];
      for await (const model of client.models.list({}, { signal })) {
        if (model.lifecycle !== "retired") ids.push(model.id);
      }
      return ids;
    },
  };
}
