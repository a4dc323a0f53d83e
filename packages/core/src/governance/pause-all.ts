// The one switch. It leaves each agent's, build's and debate's own pause as it is.
import { z } from "zod";
import { restartClocks } from "../board/debate/deadline.ts";
import { stopRunningBuilds } from "../builds/control.ts";
import { admit } from "../builds/queue.ts";
import type { Context, Reader } from "../context.ts";
import { advanceRuns } from "../crons/local/queue.ts";
import { wakeWaitingJobs } from "../jobs/queue.ts";
import { PAUSES } from "../jobs/trouble.ts";
import { allPausedSince } from "../models/paused.ts";
import { readSettings, storeSettings } from "../settings/settings.ts";
import { type Write, write } from "../write.ts";

export function pauseAll(ctx: Context): Promise<void> {
  return write(ctx, holdAll);
}

export async function holdAll(w: Write): Promise<void> {
  if ((await readSettings(w)).agentsPaused) return;
  await storeSettings(w, { agentsPaused: true });
  w.emit("governance.all_paused", "governance", {});
  w.afterCommit(() => w.signals.emit("agentsPaused", null));
  await stopRunningBuilds(w);
  // What waits for a cap or a provider now waits for this, and says so.
  await wakeWaitingJobs(w);
}

export function resumeAll(ctx: Context): Promise<void> {
  return write(ctx, async (w) => {
    const since = await allPausedSince(w);
    if (!since) return;
    await storeSettings(w, { agentsPaused: false });
    w.emit("governance.all_resumed", "governance", {});
    await restartClocks(w, since);
    await wakeWaitingJobs(w);
    await advanceRuns(w);
    await admit(w);
  });
}

/** All that waits for a pause to end, as one line. Null if nothing does and the switch is off. */
export const heldWork = z
  .object({
    all: z.boolean(),
    /** Those who are paused singly. */
    agentIds: z.array(z.string()),
    calls: z.int(),
    builds: z.int(),
    runs: z.int(),
  })
  .nullable();

export async function readHeldWork(r: Reader): Promise<z.output<typeof heldWork>> {
  const { job, cronRun, build, devTask, agent } = r.db;
  const all = (await readSettings(r)).agentsPaused;
  const calls = await job.count({ where: { state: "pending", reason: { in: PAUSES } } });
  const runs = await cronRun.count({ where: { status: "waiting", cause: "paused" } });
  if (!all && calls + runs === 0) return null;
  const builds = all
    ? (await build.count({ where: { state: "queued" } })) +
      (await devTask.count({ where: { status: "approved", projectId: { not: null } } }))
    : 0;
  const paused = await agent.findMany({ where: { pausedAt: { not: null } }, select: { id: true } });
  return { all, agentIds: paused.map(({ id }) => id), calls, builds, runs };
}
