// The owner is standing in the room, so its model calls never wait for long.
import type { Context } from "../context.ts";
import { Trouble } from "../jobs/trouble.ts";
import { failRatherThanWait } from "../jobs/watched.ts";
import type { Question } from "../models/gateway.ts";

export async function askOrFail<Q extends Pick<Question, "model">, T>(
  ctx: Context,
  question: Q,
  ask: (question: Q) => Promise<T>,
): Promise<T> {
  try {
    return await failRatherThanWait(ctx, () => ask(question));
  } catch (error) {
    const isChatModel = error instanceof Trouble && error.reason === "own_model" && question.model;
    throw isChatModel ? new Trouble("chat_model", error.detail) : error;
  }
}
