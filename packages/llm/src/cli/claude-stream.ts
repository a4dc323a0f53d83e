// What `claude --print` is started with and what it prints, both as a provider and as a coding agent.
import { z } from "zod";
import type { Usage } from "../types.ts";
import { type CliFault, cliFault } from "./faults.ts";

/** It loads no settings, hooks, plugins, MCP servers, skills or CLAUDE.md, and asks nobody anything. */
export const CLAUDE_ARGS = [
  ...["--print", "--output-format", "stream-json", "--verbose", "--include-partial-messages"],
  ...["--safe-mode", "--setting-sources", "", "--strict-mcp-config", "--disable-slash-commands"],
  ...["--permission-prompts", "none"],
];

export const CLAUDE_VARIABLES = {
  // Updates, telemetry and error reports.
  CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1",
  // Otherwise "@/some/file" in a prompt sends that file, even with every tool off.
  CLAUDE_CODE_DISABLE_ATTACHMENTS: "1",
  CLAUDE_CODE_DISABLE_AUTO_MEMORY: "1",
};

const count = z.number().nonnegative().nullish();
const wireUsage = z.object({
  input_tokens: count,
  cache_creation_input_tokens: count,
  cache_read_input_tokens: count,
  output_tokens: count,
});

const streamed = z.discriminatedUnion("type", [
  z.object({ type: z.literal("message_start"), message: z.object({ model: z.string(), usage: wireUsage }) }),
  z.object({ type: z.literal("content_block_delta"), delta: z.object({ text: z.string().optional() }) }),
  z.object({
    type: z.literal("message_delta"),
    delta: z.object({ stop_reason: z.string().nullish() }),
    usage: wireUsage,
  }),
]);

const block = z.object({
  type: z.string(),
  text: z.string().optional(),
  name: z.string().optional(),
  input: z.unknown().optional(),
});

const result = z.object({
  type: z.literal("result"),
  subtype: z.string(),
  is_error: z.boolean(),
  result: z.string().optional(),
  errors: z.array(z.string()).optional(),
  structured_output: z.unknown().optional(),
  api_error_status: z.number().nullish(),
  /** Of this process alone. */
  usage: wireUsage.optional(),
  /** It includes the earlier turns of a resumed session, which the next field does not. */
  total_cost_usd: z.number().optional(),
  model_usage_since_last_result: z.record(z.string(), z.object({ costUSD: z.number() })).optional(),
});
export type ClaudeResult = z.output<typeof result>;

export const claudeEvent = z.discriminatedUnion("type", [
  z.object({
    type: z.literal("system"),
    subtype: z.enum(["init", "api_retry"]),
    session_id: z.string(),
    error: z.string().optional(),
    error_status: z.number().nullish(),
    retry_delay_ms: z.number().optional(),
  }),
  z.object({ type: z.literal("stream_event"), event: streamed }),
  z.object({
    type: z.literal("assistant"),
    message: z.object({ content: z.array(block) }),
    /** The message is the CLI's own account of this error, which the result repeats. */
    error: z.string().nullish(),
  }),
  z.object({
    type: z.literal("rate_limit_event"),
    rate_limit_info: z.object({ status: z.string(), resetsAt: z.number().nullish() }),
  }),
  result,
]);
export type ClaudeEvent = z.output<typeof claudeEvent>;

function claudeUsage(usage: z.output<typeof wireUsage>): Usage {
  const cachedTokens = usage.cache_read_input_tokens ?? 0;
  const cacheWriteTokens = usage.cache_creation_input_tokens ?? 0;
  return {
    inputTokens: (usage.input_tokens ?? 0) + cachedTokens + cacheWriteTokens,
    outputTokens: usage.output_tokens ?? 0,
    ...{ cachedTokens, cacheWriteTokens },
  };
}

/** Keeps what the events say of usage and limits, which the result alone does not always tell. */
export class ClaudeTally {
  /** One for each request to the model. */
  readonly requests: { model: string; usage: Usage }[] = [];
  private started: z.output<typeof wireUsage> = {};
  private resetsAt: number | null = null;

  read(event: ClaudeEvent): void {
    if (event.type === "rate_limit_event") {
      const { status, resetsAt } = event.rate_limit_info;
      this.resetsAt = status === "rejected" && resetsAt ? resetsAt * 1000 : null;
    }
    if (event.type !== "stream_event") return;
    if (event.event.type === "message_start") {
      this.started = event.event.message.usage;
      this.requests.push({ model: event.event.message.model, usage: claudeUsage(this.started) });
    }
    const last = this.requests.at(-1);
    if (event.event.type === "message_delta" && last) {
      // Some servers count the input only at the end.
      const given = Object.entries(event.event.usage).filter(([, tokens]) => tokens);
      last.usage = claudeUsage({ ...this.started, ...Object.fromEntries(given) });
    }
  }

  /** A request that was not streamed shows only in the result. */
  usage(end?: ClaudeResult): Usage[] {
    const stated = claudeUsage(end?.usage ?? {});
    return stated.inputTokens > 0 ? [stated] : this.requests.map(({ usage }) => usage);
  }

  faultOf({ result, errors, subtype, api_error_status }: ClaudeResult, now: number): CliFault {
    const fault = cliFault(result || errors?.join(" ") || subtype, now, api_error_status);
    const limited = this.resetsAt !== null && ["rate_limited", "unknown"].includes(fault.kind);
    return limited ? { ...fault, kind: "rate_limited", until: this.resetsAt } : fault;
  }
}
