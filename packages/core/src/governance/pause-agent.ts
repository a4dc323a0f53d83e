import type { z } from "zod";
import type { agentInput } from "../agents/employment.ts";
import { type Agent, agentSubject, loadAgent, SYNTHESIZER_ID } from "../agents/roster.ts";
import { HOUR, later } from "../clock.ts";
import type { Context } from "../context.ts";
import { advanceRuns } from "../crons/local/queue.ts";
import { wakeWaitingJobs } from "../jobs/queue.ts";
import { type Write, write } from "../write.ts";

/** What goes wrong for more agents than this is not theirs. */
const MOST_BY_MONITORS = 3;
/** Shorter than after a dismissal, since what the agent was paused for can cost money. */
const QUIET_MS = HOUR;

export function pauseAgent(ctx: Context, { id }: z.output<typeof agentInput>): Promise<void> {
  return write(ctx, async (w) => void (await pause(w, await loadAgent(w, id), null)));
}

/** Returns whether it did. Never the synthesizer, without which no debate would end. */
export async function pauseForMonitor(w: Write, id: string, monitor: string): Promise<boolean> {
  const already = await w.db.agent.count({ where: { pausedBy: { not: null }, firedAt: null } });
  return id !== SYNTHESIZER_ID && already < MOST_BY_MONITORS && pause(w, await loadAgent(w, id), monitor);
}

async function pause(w: Write, { id, name, pausedAt }: Agent, monitor: string | null): Promise<boolean> {
  if (pausedAt) return false;
  await w.db.agent.update({ where: { id }, data: { pausedAt: w.now, pausedBy: monitor } });
  w.emit("governance.paused", agentSubject(id), { title: name, monitor });
  w.afterCommit(() => w.signals.emit("agentsPaused", id));
  return true;
}

/** It also answers the alert that paused the agent, if one did. */
export function resumeAgent(ctx: Context, { id }: z.output<typeof agentInput>): Promise<void> {
  return write(ctx, async (w) => {
    const { name, pausedAt } = await loadAgent(w, id);
    if (!pausedAt) return;
    await w.db.agent.update({ where: { id }, data: { pausedAt: null, pausedBy: null } });
    await w.db.alert.updateMany({
      where: { agentId: id, paused: true },
      data: { paused: false, dismissedAt: w.now, quietUntil: later(w.now, QUIET_MS) },
    });
    w.emit("governance.resumed", agentSubject(id), { title: name });
    await wakeWaitingJobs(w);
    await advanceRuns(w);
  });
}
