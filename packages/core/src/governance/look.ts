// The monitors' one job. Events wake it, and otherwise it sleeps until time alone would change an answer.
import { type Alert, sql } from "@jarvis/db";
import { nanoid } from "nanoid";
import { z } from "zod";
import { readEmployed } from "../agents/roster.ts";
import { later } from "../clock.ts";
import type { StoredEvent } from "../events/types.ts";
import { handleJob, type JobHandler, type JobKind } from "../jobs/define.ts";
import { enqueue, wakeWorker } from "../jobs/queue.ts";
import { readRows } from "../sql.ts";
import { type Write, write } from "../write.ts";
import { alertSubject, announce, refresh, wordsOf } from "./alerts.ts";
import { announceConditions, CONDITION_EVENTS } from "./condition.ts";
import type { Finding, Look } from "./monitor.ts";
import { type MonitorName, MONITORS } from "./monitors/index.ts";
import { pauseForMonitor } from "./pause-agent.ts";
import { listMonitors, type Setting } from "./preferences.ts";

const SUBJECT = "governance";
/** A flood of events costs one look in this time. */
const GATHER_MS = 5000;

const WAKING = new Set<string>([
  ...Object.values(MONITORS).flatMap(({ wakesOn }) => wakesOn),
  ...CONDITION_EVENTS,
  ...(["agent.hired", "agent.fired", "governance.monitor_set", "governance.resumed"] as const),
]);

const lookJob: JobKind<Record<string, never>> = { name: "governance.look", payload: z.object({}) };

/** In the transaction that stored the events. It costs that one query, or none. */
export async function wakeMonitors(w: Write, events: StoredEvent[]): Promise<void> {
  if (events.some(({ type }) => WAKING.has(type))) await lookBy(w, later(w.now, GATHER_MS));
}

async function lookBy(w: Write, dueAt: string): Promise<void> {
  const [next] = await readRows(w, "Job", sql`WHERE subject = ${SUBJECT} AND state = 'pending'`);
  if (!next) return enqueue(w, lookJob, { key: `look:${nanoid()}`, subject: SUBJECT, payload: {}, dueAt });
  if (next.dueAt <= dueAt) return;
  await w.db.job.updateMany({ where: { id: next.id }, data: { dueAt } });
  wakeWorker(w);
}

export const lookHandler: JobHandler = handleJob(lookJob, {
  neverGivesUp: true,
  run: (ctx) =>
    write(ctx, async (w) => {
      const times: string[] = [];
      const agents = await readEmployed(w);
      const look: Look = { ...w, agents, againAt: (time) => void times.push(time) };
      const alerts = await w.db.alert.findMany();

      for (const { monitor, setting } of await listMonitors(w)) {
        const findings = setting === "off" ? [] : await MONITORS[monitor].find(look);
        const unmatched = new Map(
          alerts.filter((each) => each.monitor === monitor).map((each) => [each.matter, each]),
        );
        for (const finding of findings) {
          const matter = `${monitor} ${finding.key}`;
          const alert = unmatched.get(matter);
          unmatched.delete(matter);
          if (alert && !alert.dismissedAt) await refresh(w, alert, finding);
          else if (!alert || isBack(look, alert, finding)) await raise(w, monitor, setting, matter, finding);
        }
        for (const alert of unmatched.values()) await clear(w, look, alert);
      }
      await announceConditions(w, look);

      await w.db.job.deleteMany({ where: { subject: SUBJECT, state: "done" } });
      const [soonest] = times.sort();
      if (soonest) await lookBy(w, soonest);
    }),
});

/** A dismissed matter stays away unless it has got worse since, and even then until its quiet is over. */
function isBack(look: Look, { dismissedAt, quietUntil }: Alert, { at }: Finding): boolean {
  if (!dismissedAt || !quietUntil || at <= dismissedAt) return false;
  if (quietUntil > look.now) look.againAt(quietUntil);
  return quietUntil <= look.now;
}

async function raise(
  w: Write,
  monitor: MonitorName,
  setting: Setting,
  matter: string,
  finding: Finding,
): Promise<void> {
  const { subject, agentId } = finding;
  const paused = setting === "pause" && agentId !== undefined && (await pauseForMonitor(w, agentId, monitor));
  const words = wordsOf(finding);
  await w.db.alert.deleteMany({ where: { matter } });
  await w.db.alert.createMany({
    data: { monitor, matter, subject, words, agentId, paused, raisedAt: w.now },
  });
  w.emit("governance.raised", alertSubject(matter), {
    title: words.en.title,
    monitor,
    paused: Number(paused),
  });
}

/** Pausing an agent ends the cause, so its alert stays to say why. A dismissed one stays out its quiet. */
async function clear(w: Write, { agents }: Look, alert: Alert): Promise<void> {
  const explainsPause = alert.paused && agents.some(({ id }) => id === alert.agentId);
  if (alert.quietUntil ? alert.quietUntil > w.now : explainsPause) return;
  await w.db.alert.delete({ where: { id: alert.id } });
  if (!alert.dismissedAt) announce(w, "governance.cleared", alert);
}
