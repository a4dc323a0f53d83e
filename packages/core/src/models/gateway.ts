// The one way to ask a model: tries the providers in order, and accepts only a whole, valid reply.
import {
  type ChatResult,
  jsonSchemaOf,
  type Parsed,
  parseStructured,
  type RequestedCall,
  type ToolSpec,
  visibleText,
} from "@jarvis/llm";
import type { z } from "zod";
import type { Context } from "../context.ts";
import type { JobRun } from "../jobs/define.ts";
import { Trouble } from "../jobs/trouble.ts";
import { write } from "../write.ts";
import type { CallRequest } from "./call.ts";
import { callFirstAvailable } from "./fallback.ts";
import { unlessPaused } from "./paused.ts";

export type Question = Omit<CallRequest, "format" | "tools" | "signal" | "subject">;

/** `doubt` names a fault that is worth the one repair, but not the loss of the answer. */
export function askForObject<T>(
  ctx: Context,
  run: JobRun,
  question: Question,
  schema: z.ZodType<T>,
  doubt?: (value: T) => string | null,
): Promise<T> {
  const format = { name: question.purpose, schema: jsonSchemaOf(schema) };
  return ask(ctx, run, { ...question, format }, ({ text }, repaired) => {
    const reading = parseStructured(text, schema);
    const problem = reading.ok && !repaired ? doubt?.(reading.value) : null;
    return problem ? { ok: false, problem } : reading;
  });
}

export async function askForText(ctx: Context, run: JobRun, question: Question): Promise<string> {
  return (await askForStep(ctx, run, question, [])).text;
}

/** Calls of tools, or else an answer. */
export type Step = Pick<ChatResult, "text" | "toolless"> & { calls: RequestedCall[] };

/** Groq checks a call against the tool's schema itself, and its models write null for what they leave out. */
const MISFIT =
  "Its call did not fit a tool's schema. An argument that you do not need is left out, not null.";

/** Nothing is called here: see `tools/loop.ts`. */
export function askForStep(ctx: Context, run: JobRun, question: Question, tools: ToolSpec[]): Promise<Step> {
  const onText = (text: string): void => question.onText?.(visibleText(text));
  return ask(ctx, run, { ...question, tools, onText }, ({ text: raw, toolCalls = [], toolless, ending }) => {
    const [text, calls] = [visibleText(raw), tools.length > 0 ? toolCalls : []];
    if (text || calls.length > 0) return { ok: true, value: { text, calls, toolless } };
    if (ending !== "malformed" && toolCalls.length === 0) return { ok: false, problem: "It was empty." };
    return { ok: false, problem: tools.length > 0 ? MISFIT : "It called a tool, and you have none now." };
  });
}

async function ask<T>(
  ctx: Context,
  run: JobRun,
  question: Omit<CallRequest, "signal" | "subject">,
  read: (result: ChatResult, repaired: boolean) => Parsed<T>,
): Promise<T> {
  const request = { ...question, signal: run.signal, subject: run.subject };
  // The job remembers what was wrong, so that a wait or a restart cannot buy a second repair.
  let problem = run.note;
  for (;;) {
    const asked = problem === null ? request : repairOf(request, problem);
    const result = await unlessPaused(ctx, asked.agentId, (paused) =>
      callFirstAvailable(ctx, { ...asked, signal: AbortSignal.any([run.signal, paused]) }),
    );
    const { ending } = result;
    if (ending === "refused") throw new Trouble("refused");
    const cutOff = ending === "cut_off";
    const reading: Parsed<T> = cutOff
      ? { ok: false, problem: "It ran out of room. Think less and write less." }
      : read(ending === "malformed" ? { ...result, text: "", toolCalls: [] } : result, problem !== null);
    if (reading.ok) return reading.value;
    // A reply that was only doubted could have been used.
    if (ending !== "complete" || !read(result, true).ok) {
      const payload = { ...result.from, reason: cutOff ? "cut_off" : "malformed" };
      await write(ctx, (w) =>
        Promise.resolve(w.emit("model.unusable", run.subject, payload, asked.agentId ?? undefined)),
      );
    }
    if (problem !== null) throw cutOff ? new Trouble("cut_off") : new Trouble("malformed", reading.problem);
    problem = reading.problem;
    await run.saveNote(problem);
  }
}

function repairOf(request: CallRequest, problem: string): CallRequest {
  const task = `${request.prompt.task}\n\nYour last reply could not be used. ${problem}\nReply again, in the form asked for.`;
  return { ...request, prompt: { ...request.prompt, task }, answerTokens: request.answerTokens * 2 };
}
