// For tests only: what Claude Code 2.1.358 prints, without the fields that nothing reads.
const streamed = (event: object): object => ({ type: "stream_event", event, parent_tool_use_id: null });

export const SESSION = "cfd0039c-38ac-49d8-9a9f-2327c235a176";
export const INIT = { type: "system", subtype: "init", session_id: SESSION };

/** One request to the model, of 1,250 tokens. Claude Code prices it at $0.00252. */
export function request(
  blocks: { type: string; text?: string }[],
  stop_reason: string = "end_turn",
): object[] {
  const usage = { input_tokens: 1000, cache_read_input_tokens: 200, output_tokens: 1 };
  return [
    streamed({ type: "message_start", message: { model: "claude-sonnet-5-6", usage } }),
    streamed({
      type: "content_block_delta",
      delta: { type: "thinking_delta", thinking: "Private thought." },
    }),
    ...[{ type: "thinking", thinking: "Private thought.", text: undefined }, ...blocks].flatMap((block) => [
      ...(block.text?.split(/(?= )/) ?? []).map((text) =>
        streamed({ type: "content_block_delta", delta: { type: "text_delta", text } }),
      ),
      { type: "assistant", message: { content: [block], usage } },
    ]),
    streamed({ type: "message_delta", delta: { stop_reason }, usage: { output_tokens: 50 } }),
  ];
}

export function result(text: string, fields: object = {}): object {
  return { type: "result", subtype: "success", is_error: false, result: text, ...fields };
}

export function answer(text: string): object[] {
  return [INIT, ...request([{ type: "text", text }]), result(text)];
}

export function refusal(text: string, error: string, api_error_status: number | null): object[] {
  return [
    INIT,
    { type: "assistant", message: { model: "<synthetic>", content: [{ type: "text", text }] }, error },
    result(text, { is_error: true, api_error_status, total_cost_usd: 0 }),
  ];
}

export const NOT_SIGNED_IN = refusal("Not logged in · Please run /login", "authentication_failed", null);

export function usageLimit(resetsAtMs: number): object[] {
  return [
    { type: "rate_limit_event", rate_limit_info: { status: "rejected", resetsAt: resetsAtMs / 1000 } },
    ...refusal("You've hit your 5-hour limit · resets 4:03am (UTC)", "rate_limit", 429),
  ];
}
