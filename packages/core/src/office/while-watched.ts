// The owner is standing in the room, so its model calls never wait for long, and say there why they failed.
import { MINUTE } from "../clock.ts";
import type { Context } from "../context.ts";
import type { JobRun } from "../jobs/define.ts";
import { Postponed, Trouble } from "../jobs/trouble.ts";
import { askForText, type Question } from "../models/gateway.ts";
import type { Write } from "../write.ts";

/** Enough for a provider's limit on tokens a minute. */
const LONGEST_WAIT_MS = 2 * MINUTE;

export async function askOrFail(ctx: Context, run: JobRun, question: Question): Promise<string> {
  try {
    return await askForText(ctx, run, question);
  } catch (error) {
    if (!(error instanceof Trouble)) throw error;
    if (error.reason === "own_model" && question.model) throw new Trouble("chat_model", error.detail);
    const isLong = error instanceof Postponed && error.until > ctx.clock.now() + LONGEST_WAIT_MS;
    throw isLong ? new Trouble(error.reason, error.detail) : error;
  }
}

/** Keeps a room's failed jobs out of "Needs you". */
export async function dismissFailures(w: Write, subject: string): Promise<void> {
  await w.db.job.updateMany({ where: { subject, state: "failed" }, data: { dismissed: true } });
}
