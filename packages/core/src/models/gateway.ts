// The one way to ask a model: tries the providers in order, and accepts only a whole, valid reply.
import { type ChatResult, jsonSchemaOf, parseStructured, visibleText } from "@jarvis/llm";
import type { z } from "zod";
import type { Context } from "../context.ts";
import type { JobRun } from "../jobs/define.ts";
import { Postponed, Trouble } from "../jobs/trouble.ts";
import { callProvider, type CallRequest } from "./call.ts";
import { type Connection, readConnections } from "./connections.ts";

export type Question = Omit<CallRequest, "format" | "signal" | "subject">;

type Reading<T> = { ok: true; value: T } | { ok: false; problem: string };

export function askForObject<T>(
  ctx: Context,
  run: JobRun,
  question: Question,
  schema: z.ZodType<T>,
): Promise<T> {
  const format = { name: question.purpose, schema: jsonSchemaOf(schema) };
  return ask(ctx, run, { ...question, format }, (text) => parseStructured(text, schema));
}

export function askForText(ctx: Context, run: JobRun, question: Question): Promise<string> {
  const onText = (text: string): void => question.onText?.(visibleText(text));
  return ask(ctx, run, { ...question, onText }, (text) => {
    const value = visibleText(text);
    return value ? { ok: true, value } : { ok: false, problem: "It was empty." };
  });
}

async function ask<T>(
  ctx: Context,
  run: JobRun,
  question: Omit<CallRequest, "signal" | "subject">,
  read: (text: string) => Reading<T>,
): Promise<T> {
  const request = { ...question, signal: run.signal, subject: run.subject };
  // The job remembers what was wrong, so that a wait or a restart cannot buy a second repair.
  let problem = run.note;
  for (;;) {
    const { text, ending } = await callFirstAvailable(
      ctx,
      problem === null ? request : repairOf(request, problem),
    );
    if (ending === "refused") throw new Trouble("refused");
    const cutOff = ending === "cut_off";
    const reading: Reading<T> = cutOff
      ? { ok: false, problem: "It ran out of room. Think less and write less." }
      : read(ending === "malformed" ? "" : text);
    if (reading.ok) return reading.value;
    if (problem !== null) throw cutOff ? new Trouble("cut_off") : new Trouble("malformed", reading.problem);
    problem = reading.problem;
    await run.saveNote(problem);
  }
}

function repairOf(request: CallRequest, problem: string): CallRequest {
  const task = `${request.prompt.task}\n\nYour last reply could not be used. ${problem}\nReply again, in the form asked for.`;
  return { ...request, prompt: { ...request.prompt, task }, answerTokens: request.answerTokens * 2 };
}

async function callFirstAvailable(ctx: Context, request: CallRequest): Promise<ChatResult> {
  const troubles: Trouble[] = [];
  for (const connection of await readConnections(ctx)) {
    try {
      return await callShrinking(ctx, connection, request);
    } catch (error) {
      // Pacing is a provider working normally, and no reason to spend money at the next one.
      if (!(error instanceof Trouble) || error.reason === "pacing") throw error;
      troubles.push(error);
    }
  }
  const [soonest] = troubles
    .filter((trouble) => trouble instanceof Postponed)
    .sort((a, b) => a.until - b.until);
  throw soonest ?? troubles.find((trouble) => trouble.transient) ?? troubles[0] ?? new Trouble("no_model");
}

/** Token counts are estimates. Where the provider finds the request too large, waiting is no use. */
async function callShrinking(
  ctx: Context,
  connection: Connection,
  request: CallRequest,
): Promise<ChatResult> {
  try {
    return await callProvider(ctx, connection, request);
  } catch (error) {
    if (!(error instanceof Trouble && error.reason === "too_large")) throw error;
    // The refusal may have announced a smaller limit.
    const health = await ctx.db.providerHealth.findUnique({ where: { id: connection.id } });
    return callProvider(ctx, { ...connection, health }, request, 0.6);
  }
}
