// The three providers' reply formats.
import { randomUUID } from "node:crypto";
import type { ServerResponse } from "node:http";

export type Protocol = "groq" | "anthropic" | "openai";

interface ToolUse {
  name: string;
  input: object | string;
}

export interface Answer {
  model: string;
  text: string;
  /** `dropped` closes the stream cleanly, part of the way through. */
  ending: "complete" | "cut_off" | "refused" | "dropped";
  inputTokens: number;
  outputTokens?: number;
  /** What to call after the text, in a streamed reply. An `input` that is a string is sent as it is. */
  tool?: ToolUse | ToolUse[];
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

  const calls = [answer.tool ?? []].flat().map(({ name, input }) => {
    const json = typeof input === "string" ? input : JSON.stringify(input);
    return { id: randomUUID(), name, pieces: [json.slice(0, 5), json.slice(5)] };
  });
  if (protocol === "anthropic") {
    const complete = calls.length > 0 ? "tool_use" : "end_turn";
    const stopReason = { complete, cut_off: "max_tokens", refused: "refusal" }[answer.ending];
    event("content_block_stop", { index: 1 });
    for (const [i, { id, name, pieces }] of calls.entries()) {
      const index = 2 + i;
      event("content_block_start", { index, content_block: { type: "tool_use", id, name, input: {} } });
      for (const partial_json of pieces)
        event("content_block_delta", { index, delta: { type: "input_json_delta", partial_json } });
      event("content_block_stop", { index });
    }
    event("message_delta", { delta: { stop_reason: stopReason }, usage: { output_tokens: outputTokens } });
    event("message_stop");
  } else {
    for (const [index, { id, name, pieces }] of calls.entries()) {
      const first = { index, id, type: "function", function: { name, arguments: "" } };
      for (const piece of [first, ...pieces.map((text) => ({ index, function: { arguments: text } }))])
        chunk({ choices: [{ index: 0, delta: { tool_calls: [piece] }, finish_reason: null }] });
    }
    const isCalling = calls.length > 0 && answer.ending === "complete";
    const last = {
      choices: [{ index: 0, delta: {}, finish_reason: isCalling ? "tool_calls" : finishReason }],
    };
    chunk(protocol === "groq" ? { ...last, x_groq: { usage } } : last);
    if (protocol === "openai") chunk({ choices: [], usage });
    res.write("data: [DONE]\n\n");
  }
  res.end();
}
