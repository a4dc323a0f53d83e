// A signed-in Claude CLI as a provider: one process for each call, with none of its own tools.
import { CLAUDE_CLI_MODELS } from "../catalog.ts";
import { LlmError, streamCut } from "../errors.ts";
import type { ChatRequest, ChatResult, CliHost, Provider } from "../types.ts";
import {
  CLAUDE_ARGS,
  CLAUDE_VARIABLES,
  type ClaudeEvent,
  claudeEvent,
  type ClaudeResult,
  ClaudeTally,
} from "./claude-stream.ts";
import type { CliFault } from "./faults.ts";
import { eventOf, LineReader } from "./lines.ts";
import { toolsAsText } from "./tools-as-text.ts";

const SIGN_IN = 'Run "claude auth login" as the user who runs Jarvis Bridge.';
const UNSTATED_WAIT_MS = 5 * 60_000;
const STOPS: Partial<Record<string, ChatResult["ending"]>> = { max_tokens: "cut_off", refusal: "refused" };
/** How it ends when the model has answered, but not in the schema. */
const MALFORMED = ["error_max_turns", "error_max_structured_output_retries"];

export function claudeCliProvider(host: CliHost): Provider {
  return {
    chat: toolsAsText((request) => chat(host, request)),
    listModels: () => Promise.resolve([...CLAUDE_CLI_MODELS]),
  };
}

async function chat(host: CliHost, request: ChatRequest): Promise<ChatResult> {
  const { model, effort, format, signal } = request;
  const tally = new ClaudeTally();
  const enough = new AbortController();
  const seen: { text: string; stderr: string; stop?: ChatResult["ending"]; result?: ClaudeResult } = {
    text: "",
    stderr: "",
  };

  function read(event: ClaudeEvent): void {
    tally.read(event);
    if (event.type === "result") seen.result = event;
    if (event.type !== "stream_event") return;
    const { event: part } = event;
    if (part.type === "message_start") seen.text = "";
    if (part.type === "content_block_delta" && part.delta.text) {
      seen.text += part.delta.text;
      request.onText?.(seen.text);
    }
    // It would ask again by itself, beyond what was reserved for the call.
    if (part.type === "message_delta") seen.stop = STOPS[part.delta.stop_reason ?? ""];
    if (seen.stop) enough.abort();
  }
  const lines = new LineReader((line) => {
    const event = eventOf(line, claudeEvent);
    if (event && !seen.stop) read(event);
  });

  await host
    .run({
      args: (systemFile) => [
        ...CLAUDE_ARGS,
        ...["--tools", "", "--no-session-persistence", "--max-turns", "1"],
        ...[`--model=${model}`, "--effort", effort, "--system-prompt-file", systemFile],
        ...(format ? ["--json-schema", JSON.stringify(format.schema)] : []),
      ],
      env: {
        ...CLAUDE_VARIABLES,
        CLAUDE_CODE_MAX_OUTPUT_TOKENS: String(request.maxTokens),
        // The caller's jobs do the retrying. This one is for after it has renewed its login.
        CLAUDE_CODE_MAX_RETRIES: "1",
      },
      ...{ system: request.system, input: request.user, signal: AbortSignal.any([signal, enough.signal]) },
      onOutput(stream, text) {
        if (stream === "stdout") lines.push(text);
        else seen.stderr = (seen.stderr + text).slice(-2000);
      },
    })
    .catch((error: unknown) => {
      if (!seen.stop) throw error;
    });
  lines.end();

  const { text, stop, result } = seen;
  const reply = { text, usage: tally.usage(result).at(-1) ?? null, tokensPerMinute: null };
  const answered = tally.requests.length > 0;
  if (stop) return { ...reply, ending: stop };
  if (!result) throw answered ? streamCut() : notStarted(seen.stderr);
  // What it wrote in place of the structured reply may still be the JSON that was asked for.
  if (MALFORMED.includes(result.subtype)) return { ...reply, ending: text ? "complete" : "malformed" };
  if (result.is_error) throw toError(tally.faultOf(result, host.now()), host.now(), answered);
  const whole = result.structured_output ? JSON.stringify(result.structured_output) : (result.result ?? text);
  return { ...reply, text: whole, ending: "complete" };
}

function notStarted(stderr: string): LlmError {
  const said = stderr.trim().split("\n").at(-1) ?? "";
  return /unknown option/.test(stderr)
    ? new LlmError("not_ready", `It is too old. Run "claude update". (${said})`)
    : new LlmError("unavailable", `It ended without an answer. ${said}`);
}

function toError({ kind, message, until }: CliFault, now: number, mayBeBilled: boolean): LlmError {
  if (kind === "wrong_key") return new LlmError("not_ready", `It is not signed in. ${SIGN_IN} (${message})`);
  const retryAfterMs = until === null ? UNSTATED_WAIT_MS : Math.max(until - now, 60_000);
  return new LlmError(kind === "unknown" ? "unavailable" : kind, message, { retryAfterMs, mayBeBilled });
}
