// The three providers' reply formats.
import { randomUUID } from "node:crypto";
import type { ServerResponse } from "node:http";

export type Protocol = "groq" | "anthropic" | "openai";

export interface Answer {
  model: string;
  text: string;
  /** `dropped` closes the stream cleanly, part of the way through. */
  ending: "complete" | "cut_off" | "refused" | "dropped";
  inputTokens: number;
  outputTokens?: number;
  /** A tool to call after the text. Only a streamed Chat Completions reply has one. */
  tool?: { name: string; input: object };
  /** Awaited when half of the text has been streamed. */
  midway?: Promise<void>;
}

export interface WireError {
  status: number;
  message: string;
  code?: string;
  headers?: Record<string, string>;
}

function sendJson(
  res: ServerResponse,
  status: number,
  body: object,
  headers: Record<string, string> = {},
): void {
  res.writeHead(status, { "content-type": "application/json", ...headers }).end(JSON.stringify(body));
}

export function sendError(res: ServerResponse, protocol: Protocol, error: WireError): void {
  const { status, message, code, headers } = error;
  const body =
    protocol === "anthropic"
      ? { type: "error", error: { type: "api_error", message, details: { error_code: code } } }
      : { error: { type: "invalid_request_error", message, code } };
  sendJson(res, status, body, headers);
}

export function sendModels(res: ServerResponse, protocol: Protocol, ids: string[]): void {
  const data = ids.map((id) =>
    protocol === "anthropic" ? { id, type: "model", lifecycle: "active" } : { id },
  );
  sendJson(res, 200, { object: "list", data, has_more: false });
}

export async function sendAnswer(
  res: ServerResponse,
  protocol: Protocol,
  stream: boolean,
  answer: Answer,
): Promise<void> {
  const outputTokens = answer.outputTokens ?? Math.ceil(answer.text.length / 4);
  const usage = { prompt_tokens: answer.inputTokens, completion_tokens: outputTokens };
  const finishReason = { complete: "stop", cut_off: "length", refused: "content_filter", dropped: null }[
    answer.ending
  ];
  if (!stream) {
    const message = { role: "assistant", content: answer.text };
    return sendJson(res, 200, { choices: [{ index: 0, message, finish_reason: finishReason }], usage });
  }

  res.writeHead(200, { "content-type": "text/event-stream" });
  const chunk = (data: object): boolean => res.write(`data: ${JSON.stringify(data)}\n\n`);
  const event = (type: string, data: object = {}): boolean =>
    res.write(`event: ${type}\ndata: ${JSON.stringify({ type, ...data })}\n\n`);
  const say = (text: string): boolean =>
    protocol === "anthropic"
      ? event("content_block_delta", { index: 1, delta: { type: "text_delta", text } })
      : chunk({ choices: [{ index: 0, delta: { content: text }, finish_reason: null }] });

  if (protocol === "anthropic") {
    const startUsage = { input_tokens: answer.inputTokens, output_tokens: 1 };
    event("message_start", {
      message: {
        id: "msg",
        role: "assistant",
        model: answer.model,
        content: [],
        stop_reason: null,
        usage: startUsage,
      },
    });
    event("content_block_start", {
      index: 0,
      content_block: { type: "thinking", thinking: "", signature: "" },
    });
    event("content_block_delta", {
      index: 0,
      delta: { type: "thinking_delta", thinking: "Private thought." },
    });
    event("content_block_stop", { index: 0 });
    event("content_block_start", { index: 1, content_block: { type: "text", text: "" } });
  } else {
    res.write(": processing\n\n");
    chunk({ choices: [{ index: 0, delta: { reasoning: "Private thought." }, finish_reason: null }] });
  }

  const half = Math.ceil(answer.text.length / 2);
  say(answer.text.slice(0, half));
  await answer.midway;
  if (answer.ending === "dropped") return void res.end();
  say(answer.text.slice(half));

  if (protocol === "anthropic") {
    const stopReason = { complete: "end_turn", cut_off: "max_tokens", refused: "refusal" }[answer.ending];
    event("content_block_stop", { index: 1 });
    event("message_delta", { delta: { stop_reason: stopReason }, usage: { output_tokens: outputTokens } });
    event("message_stop");
  } else {
    if (answer.tool) {
      const called = { name: answer.tool.name, arguments: JSON.stringify(answer.tool.input) };
      const tool_calls = [{ index: 0, id: randomUUID(), type: "function", function: called }];
      chunk({ choices: [{ index: 0, delta: { tool_calls }, finish_reason: null }] });
    }
    const last = {
      choices: [{ index: 0, delta: {}, finish_reason: answer.tool ? "tool_calls" : finishReason }],
    };
    chunk(protocol === "groq" ? { ...last, x_groq: { usage } } : last);
    if (protocol === "openai") chunk({ choices: [], usage });
    res.write("data: [DONE]\n\n");
  }
  res.end();
}
