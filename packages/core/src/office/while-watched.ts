// The owner is standing in the room, so its model calls never wait for long, and say there why they failed.
import type { Context } from "../context.ts";
import { Trouble } from "../jobs/trouble.ts";
import { failRatherThanWait } from "../jobs/watched.ts";
import type { Question } from "../models/gateway.ts";
import type { Write } from "../write.ts";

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

/** Keeps a room's failed jobs out of "Needs you". */
export async function dismissFailures(w: Write, subject: string): Promise<void> {
  await w.db.job.updateMany({ where: { subject, state: "failed" }, data: { dismissed: true } });
}
