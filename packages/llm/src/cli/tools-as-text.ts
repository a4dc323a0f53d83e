// The Claude CLI takes tools only as servers that it would call by itself, so ours are offered to it in words.
import { z } from "zod";
import { parseStructured } from "../reply.ts";
import type { ChatRequest, ChatResult, Provider } from "../types.ts";

const reply = z.object({
  tool_calls: z.array(z.object({ name: z.string(), arguments: z.unknown().default({}) })).min(1),
});

export function toolsAsText(chat: Provider["chat"]): Provider["chat"] {
  return async ({ tools = [], ...request }: ChatRequest): Promise<ChatResult> => {
    if (tools.length === 0) return chat(request);
    const result = await chat({
      ...request,
      system: `${request.system}

Your tools:
${tools.map((tool) => JSON.stringify(tool)).join("\n")}
To call any, reply with only {"tool_calls":[{"name":"…","arguments":{…}}]}.`,
      onText: (text) => request.onText?.(text.replace(/(?:```\w*\s*)?\{\s*"tool_calls"[^]*/, "")),
    });
    const called = parseStructured(result.text, reply);
    if (!called.ok) return result;
    const toolCalls = called.value.tool_calls.map((call) => ({
      name: call.name,
      arguments: JSON.stringify(call.arguments),
    }));
    return { ...result, text: "", toolCalls };
  };
}
