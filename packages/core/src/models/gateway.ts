// The one way to ask a model: tries the providers in order, and accepts only a whole, valid reply.
import { jsonSchemaOf, type Parsed, parseStructured, visibleText } from "@jarvis/llm";
import type { z } from "zod";
import type { Context } from "../context.ts";
import type { JobRun } from "../jobs/define.ts";
import { Trouble } from "../jobs/trouble.ts";
import type { CallRequest } from "./call.ts";
import { callFirstAvailable } from "./fallback.ts";

export type Question = Omit<CallRequest, "format" | "signal" | "subject">;

/** `doubt` names a fault that is worth the one repair, but not the loss of the answer. */
export function askForObject<T>(
  ctx: Context,
  run: JobRun,
  question: Question,
  schema: z.ZodType<T>,
  doubt?: (value: T) => string | null,
): Promise<T> {
  const format = { name: question.purpose, schema: jsonSchemaOf(schema) };
  return ask(ctx, run, { ...question, format }, (text, repaired) => {
    const reading = parseStructured(text, schema);
    const problem = reading.ok && !repaired ? doubt?.(reading.value) : null;
    return problem ? { ok: false, problem } : reading;
  });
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
  read: (text: string, repaired: boolean) => Parsed<T>,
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
    const reading: Parsed<T> = cutOff
      ? { ok: false, problem: "It ran out of room. Think less and write less." }
      : read(ending === "malformed" ? "" : text, problem !== null);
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
