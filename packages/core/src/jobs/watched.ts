import { MINUTE } from "../clock.ts";
import type { Context } from "../context.ts";
import type { Write } from "../write.ts";
import { Postponed, Trouble } from "./trouble.ts";

/** Enough for a provider's limit on tokens a minute. */
const LONGEST_WAIT_MS = 2 * MINUTE;

/** For work that somebody is watching for, to whom a failure now is of more use than a result tomorrow. */
export async function failRatherThanWait<T>(ctx: Context, work: () => Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    const isLong = error instanceof Postponed && error.until > ctx.clock.now() + LONGEST_WAIT_MS;
    throw isLong ? new Trouble(error.reason, error.detail) : error;
  }
}

/** Keeps a subject's failed jobs out of "Needs you", since its own page says why they failed. */
export async function dismissFailures(w: Write, subject: string): Promise<void> {
  await w.db.job.updateMany({ where: { subject, state: "failed" }, data: { dismissed: true } });
}
