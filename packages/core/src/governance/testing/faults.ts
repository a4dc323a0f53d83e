// For tests only: a bad ten minutes, written straight into the ledger and the log.
import { later, MINUTE } from "../../clock.ts";
import type { Context } from "../../context.ts";
import { write } from "../../write.ts";

/** The agent spends $2 on 40 unusable replies from Groq's fast model, and then fails five times. */
export function fillFaults(ctx: Context, agentId: string): Promise<void> {
  return write(ctx, async (w) => {
    const [at, model, purpose] = [later(w.now, -2 * MINUTE), "openai/gpt-oss-20b", "reply"];
    const calls = await w.db.modelCall.createManyAndReturn({
      data: Array.from({ length: 40 }, () => ({
        ...{
          state: "settled" as const,
          startedAt: at,
          endedAt: at,
          purpose,
          subject: "cron:digest",
          agentId,
        },
        ...{ provider: "groq", model, inputTokens: 900, outputTokens: 200, costUsd: 0.05 },
      })),
    });
    const from = { provider: "Groq", model, purpose };
    for (const { id, subject } of calls)
      w.emit("model.unusable", subject, { ...from, reason: "malformed", callId: id }, agentId);
    for (let i = 0; i < 5; i++)
      w.emit("model.failed", `cron:job-${i}`, { ...from, reason: "rejected" }, agentId);
  });
}
