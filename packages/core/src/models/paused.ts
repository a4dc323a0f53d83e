// How work learns that its agent, or every agent, is paused. The verbs that pause are in governance/.
import type { Context, Reader } from "../context.ts";
import { Postponed } from "../jobs/trouble.ts";
import { Refusal } from "../refusal.ts";
import { readSettings } from "../settings/settings.ts";
import type { Write } from "../write.ts";

/** Resuming wakes the job, so it has no time of its own. */
const UNTIL_RESUMED = Date.parse("9999-01-01T00:00:00Z");

/** Work that is no one agent's, with a null id, stops only when all are paused. */
export async function pauseOf(
  r: Reader,
  agentId: string | null,
): Promise<"company_paused" | "agent_paused" | null> {
  if ((await readSettings(r)).agentsPaused) return "company_paused";
  const paused = agentId && (await r.db.agent.count({ where: { id: agentId, pausedAt: { not: null } } }));
  return paused ? "agent_paused" : null;
}

/** When all agents were paused, or null if they are not. */
export async function allPausedSince(w: Write): Promise<string | null> {
  if (!(await readSettings(w)).agentsPaused) return null;
  const paused = await w.db.event.findFirst({
    where: { type: "governance.all_paused" },
    orderBy: { at: "desc" },
  });
  return paused?.at ?? w.now;
}

/** For a verb, whose caller is told at once. */
export async function refuseIfPaused(r: Reader, agentId: string | null): Promise<void> {
  const pause = await pauseOf(r, agentId);
  if (pause) throw new Refusal(pause);
}

/** For a job, which waits. */
export async function postponeIfPaused(r: Reader, agentId: string | null): Promise<void> {
  const pause = await pauseOf(r, agentId);
  if (pause) throw new Postponed(pause, UNTIL_RESUMED);
}

/** Postpones the job also if the pause comes during `work`, whose signal then aborts. */
export async function unlessPaused<T>(
  ctx: Context,
  agentId: string | null,
  work: (paused: AbortSignal) => Promise<T>,
): Promise<T> {
  const stop = new AbortController();
  let pause: Postponed | undefined;
  const onPause = (id: string | null): void => {
    if (id !== null && id !== agentId) return;
    pause = new Postponed(id === null ? "company_paused" : "agent_paused", UNTIL_RESUMED);
    stop.abort();
  };
  // Listening starts before the look, so that no pause can fall between the two.
  ctx.signals.on("agentsPaused", onPause);
  try {
    await postponeIfPaused(ctx, agentId);
    return await work(stop.signal);
  } catch (error) {
    throw pause ?? error;
  } finally {
    ctx.signals.off("agentsPaused", onPause);
  }
}
