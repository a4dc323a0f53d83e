// A matter's one item in "Needs you": raised, kept up to date, and cleared or dismissed.
import { isDeepStrictEqual } from "node:util";
import type { Alert } from "@jarvis/db";
import { z } from "zod";
import { HOUR, later } from "../clock.ts";
import type { Context, Reader } from "../context.ts";
import { pathOf } from "../events/subject.ts";
import { type Write, write } from "../write.ts";
import type { Finding } from "./monitor.ts";
import { monitorName } from "./monitors/index.ts";
import { alertWords, WORDS } from "./words.ts";

const QUIET_MS = 24 * HOUR;

export function alertSubject(matter: string): string {
  return `alert:${matter}`;
}

export function wordsOf(finding: Finding): z.output<typeof alertWords> {
  return { en: finding.say(WORDS.en), ko: finding.say(WORDS.ko) };
}

export function announce(
  w: Write,
  type: "governance.cleared" | "governance.dismissed",
  { matter, monitor, words }: Alert,
): void {
  w.emit(type, alertSubject(matter), { title: alertWords.parse(words).en.title, monitor });
}

/** New figures are no news, so open pages hear of them and the log does not. */
export async function refresh(w: Write, alert: Alert, finding: Finding): Promise<void> {
  const words = wordsOf(finding);
  if (isDeepStrictEqual(words, alert.words)) return;
  await w.db.alert.update({ where: { id: alert.id }, data: { words, subject: finding.subject } });
  w.afterCommit(() => w.live.grew("governance"));
}

export const alertRef = z.object({ id: z.int() });

/** An agent that it paused stays paused. One that has cleared itself in the meantime is passed over. */
export function dismissAlert(ctx: Context, { id }: z.output<typeof alertRef>): Promise<void> {
  return write(ctx, async (w) => {
    const dismissed = await w.db.alert.updateManyAndReturn({
      where: { id, dismissedAt: null },
      data: { dismissedAt: w.now, quietUntil: later(w.now, QUIET_MS) },
    });
    for (const alert of dismissed) announce(w, "governance.dismissed", alert);
  });
}

export const alertView = z.object({
  id: z.int(),
  monitor: monitorName,
  /** The page on which to deal with it. */
  path: z.string(),
  words: alertWords,
  agentId: z.string().nullable(),
  /** It has paused that agent. */
  paused: z.boolean(),
  raisedAt: z.string(),
});

export async function listAlerts(r: Reader): Promise<z.output<typeof alertView>[]> {
  const alerts = await r.db.alert.findMany({ where: { dismissedAt: null }, orderBy: { id: "desc" } });
  return alerts.map((alert) => alertView.parse({ ...alert, path: pathOf(alert.subject) }));
}
