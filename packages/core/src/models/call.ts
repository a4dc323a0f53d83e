// One call to one provider: fitted, reserved, made and settled.
import { once } from "node:events";
import type { ModelCall } from "@jarvis/db";
import {
  type ChatRequest,
  type ChatResult,
  estimateTokens,
  fitPrompt,
  LlmError,
  type Prompt,
  type ToolSpec,
} from "@jarvis/llm";
import PQueue from "p-queue";
import type { Context } from "../context.ts";
import { Postponed, Trouble } from "../jobs/trouble.ts";
import { write } from "../write.ts";
import { connectTo } from "./connect.ts";
import { type Connection, type ModelRole, windowOf } from "./connections.ts";
import {
  describe,
  type PlannedCall,
  type Purpose,
  reasonOf,
  recordCap,
  reserve,
  settle,
  settleFailure,
  settleInterrupted,
} from "./ledger.ts";

export interface CallRequest
  extends
    Pick<PlannedCall, "purpose" | "subject" | "agentId">,
    Pick<ChatRequest, "format" | "tools" | "onText" | "signal"> {
  role: ModelRole;
  /** Asked of each provider in turn, in place of its model for the role and of the agent's own. */
  model?: string;
  prompt: Prompt;
  /** Room for the answer. The provider's room for thinking is added to it. */
  answerTokens: number;
  /** The call has its turn and is being sent. */
  onStart?: () => void;
}

/** The most of a small window that the reply may take from the prompt. */
const MAX_REPLY_SHARE = 0.4;
/** The most of the window that tools' definitions may take. */
const MAX_TOOLS_SHARE = 0.3;
/** What they leave to the quotes, where the instructions are long. */
const MIN_QUOTES_SHARE = 0.2;
/** Groq refuses a request with more. */
const MAX_TOOLS = 128;
/** For the chat template's own tokens. */
const TEMPLATE_TOKENS = 50;

export interface Reply extends ChatResult {
  /** Whose it is, as the ledger and the event log name them. */
  from: ReturnType<typeof describe> & { callId: number };
}

/** `windowShare` below 1 fits the call into part of the provider's window. */
export async function callProvider(
  ctx: Context,
  connection: Connection,
  request: CallRequest,
  windowShare: number = 1,
): Promise<Reply> {
  if (connection.missing) {
    throw new Trouble("no_model", `${connection.preset.label} has no ${connection.missing} set.`);
  }
  const chat = fit(ctx, connection, request, windowShare);
  const { purpose, subject, agentId, signal } = request;
  const inputTokens = estimateTokens(chat.system + chat.user) + overheadTokens(chat);
  const planned = { purpose, subject, agentId, model: chat.model, inputTokens, outputTokens: chat.maxTokens };

  const call = await reserveWhenPossible(ctx, connection, planned, signal);
  request.onStart?.();
  let result: ChatResult;
  try {
    result = await connectTo(ctx, connection).chat(chat);
  } catch (error) {
    if (!(error instanceof LlmError)) {
      await write(ctx, (w) => settleInterrupted(w, call));
      throw error;
    }
    const trouble = toTrouble(ctx, connection, error);
    await write(ctx, (w) => settleFailure(w, connection, call, error, trouble.message));
    throw trouble;
  }
  await write(ctx, (w) => settle(w, connection, call, result));
  return { ...result, from: { ...describe(connection, call), callId: call.id } };
}

export function toTrouble(ctx: Context, connection: Connection, error: LlmError): Trouble {
  const detail = ctx.scrubber.scrub(`${connection.preset.label}: ${error.message}`).slice(0, 400);
  const reason = reasonOf(error);
  return reason === "rate_limited"
    ? new Postponed(reason, ctx.clock.now() + (error.facts.retryAfterMs ?? 0), detail)
    : new Trouble(reason === "model_gone" && connection.ownModel ? "own_model" : reason, detail);
}

function fit(ctx: Context, connection: Connection, request: CallRequest, windowShare: number): ChatRequest {
  const { prompt, role, format, onText, signal } = request;
  const window = Math.floor(windowShare * windowOf(connection));
  const maxTokens = Math.min(
    request.answerTokens + connection.preset.thinkingTokens,
    Math.floor(window * MAX_REPLY_SHARE),
  );
  const scrubbed = {
    ...prompt,
    // Before cutting, which could leave half of a secret that no longer looks like one.
    quotes: prompt.quotes.map((quote) => ({ ...quote, text: ctx.scrubber.scrub(quote.text) })),
  };
  const uncut = [
    prompt.instructions,
    prompt.task,
    ...prompt.quotes.flatMap(({ standing, text }) => (standing ? text : [])),
  ];
  const free = window * (1 - MIN_QUOTES_SHARE) - maxTokens - estimateTokens(uncut.join(""));
  const tools = firstThatFit(request.tools ?? [], Math.min(window * MAX_TOOLS_SHARE, free));
  const fitted = fitPrompt(scrubbed, window - maxTokens - overheadTokens({ format, tools }));
  if (!fitted) throw new Trouble("too_large", `${connection.preset.label}: no room in ${window} tokens.`);
  const effort = role === "fast" ? "low" : "medium";
  return { ...fitted, model: connection.models[role], maxTokens, effort, format, tools, onText, signal };
}

function firstThatFit(tools: ToolSpec[], tokens: number): ToolSpec[] {
  let left = tokens;
  return tools.filter((tool) => (left -= estimateTokens(JSON.stringify(tool))) >= 0).slice(0, MAX_TOOLS);
}

function overheadTokens({ format, tools = [] }: Pick<ChatRequest, "format" | "tools">): number {
  const schemas = [...(format ? [format.schema] : []), ...tools];
  return TEMPLATE_TOKENS + estimateTokens(schemas.map((schema) => JSON.stringify(schema)).join(""));
}

/** The owner is watching for these, so they go ahead of the calls that are waiting. */
const AWAITED: Purpose[] = ["chat", "approval", "briefing", "wiki", "interview", "grading", "test"];

/** Waits for one of the provider's concurrent slots. */
export function inTurn<T>(
  ctx: Context,
  { id, concurrency }: Connection,
  purpose: Purpose,
  work: () => Promise<T>,
): Promise<T> {
  const queue = ctx.providerQueues.get(id) ?? new PQueue();
  ctx.providerQueues.set(id, queue);
  queue.concurrency = concurrency;
  return queue.add(work, { priority: AWAITED.includes(purpose) ? 1 : 0 });
}

async function reserveWhenPossible(
  ctx: Context,
  connection: Connection,
  planned: PlannedCall,
  signal: AbortSignal,
): Promise<ModelCall> {
  for (;;) {
    signal.throwIfAborted();
    let callEnded: Promise<unknown> | undefined;
    const call = await write(ctx, async (w) => {
      const reserved = await reserve(w, connection, planned);
      // Listening starts inside the transaction, before any other call can settle.
      if (!reserved) callEnded = once(ctx.signals, "modelCallEnded", { signal }).catch(() => undefined);
      return reserved;
    }).catch(async (error: unknown) => {
      if (error instanceof Postponed) await recordCap(ctx, connection, planned, error);
      throw error;
    });
    if (call) return call;
    await callEnded;
  }
}
