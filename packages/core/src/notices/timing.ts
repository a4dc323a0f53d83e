// When a channel speaks. Matters gather until things go quiet, so that a storm is one message.
import type { Channel } from "@jarvis/db";
import { DAY, HOUR, MINUTE } from "../clock.ts";
import type { Reader } from "../context.ts";
import { underFrom } from "../events/rate.ts";
import { type Kind, ruleOf } from "./kinds.ts";
import { channelSubject, type Waiting } from "./load.ts";
import { SERVICES } from "./services/index.ts";

/** A message goes after this much `quiet`, or at the `latest` this long after its first matter. */
const WAITS = {
  /** The owner has asked for it in this channel. */
  reply: { quiet: 0, latest: 0 },
  usual: { quiet: 2000, latest: 30_000 },
  /** The channel has sent BUSY_FROM messages in the last STORM_MS. */
  busy: { quiet: 2 * MINUTE, latest: 10 * MINUTE },
  /** Longer than a minute, since jobs run on the minute. */
  alarms: { quiet: 70_000, latest: 10 * MINUTE },
  /** The owner has heard of this storm. Longer than five minutes, for the same reason. */
  moreAlarms: { quiet: 6 * MINUTE, latest: HOUR },
};
const STORM_MS = 10 * MINUTE;
const BUSY_FROM = 10;

/** Slack and Telegram take a message a second. With the waits above, that keeps the other services' rates too. */
export const GAP_MS = 1000;

/** A job flaps from its third change in a row, and has settled after this long without one. */
const FLAPS_FROM = 3;
export const SETTLES_MS = HOUR;

export interface Batch {
  notices: Waiting[];
  dueAt: number;
}

/** What the channel will send next, and when. Null if nothing waits. */
export async function nextBatch(r: Reader, channel: Channel, waiting: Waiting[]): Promise<Batch | null> {
  const now = r.clock.now();
  const troubled = waiting.filter((notice) => ruleOf(notice.kind).alarm);
  const alarms = troubled.filter((notice) => spanOf(notice).began <= now);
  const held = troubled.map((notice) => spanOf(notice).began).filter((began) => began > now);
  const replies = waiting.filter(({ payload }) => payload.channelId);
  const others = waiting.filter((notice) => !ruleOf(notice.kind).alarm && !replies.includes(notice));
  const isBusy = (await sendsFewerFrom(r, channel, BUSY_FROM, STORM_MS)) > now;
  const [first] = [
    ...gather(replies, WAITS.reply),
    ...gather(others, isBusy ? WAITS.busy : WAITS.usual),
    ...gather(alarms, waitForAlarms(channel, alarms)),
    ...held.map((dueAt) => ({ notices: [], dueAt })),
  ].sort((a, b) => a.dueAt - b.dueAt);
  return first ? { ...first, dueAt: Math.max(first.dueAt, await freeAt(r, channel)) } : null;
}

/** When the service's limits allow the next message. */
export async function freeAt(r: Reader, channel: Channel): Promise<number> {
  const { perDay } = SERVICES[channel.kind];
  const allowed = perDay ? await sendsFewerFrom(r, channel, perDay, DAY) : 0;
  const { notBefore, lastSentAt } = channel;
  const clockWasAhead = lastSentAt !== null && Date.parse(lastSentAt) > r.clock.now();
  return Math.max(allowed, notBefore && !clockWasAhead ? Date.parse(notBefore) : 0);
}

/** What a notice says. A job's changes that the owner has not heard of are told as one. */
export function kindToTell(notice: Waiting): Kind {
  const { kind, changes, at, waitingSince } = notice;
  if (ruleOf(kind).topic !== "jobs" || isKnownToFail(notice) || at === waitingSince) return kind;
  if (changes >= FLAPS_FROM) return "job_flapping";
  return kind === "job_recovered" ? "job_blipped" : kind;
}

function isKnownToFail({ told }: Waiting): boolean {
  return told === "job_failed" || told === "job_flapping";
}

/** From when to when it has been news. A job that the owner knows to flap is news again only once it has settled. */
function spanOf(notice: Waiting): { began: number; last: number } {
  const last = Date.parse(notice.at);
  return isKnownToFail(notice) && notice.changes >= FLAPS_FROM
    ? { began: last + SETTLES_MS, last: last + SETTLES_MS }
    : { began: Date.parse(notice.waitingSince), last };
}

function waitForAlarms({ alarmedAt }: Channel, alarms: Waiting[]): typeof WAITS.usual {
  const stormEndsAt = alarmedAt ? Date.parse(alarmedAt) + STORM_MS : 0;
  return alarms.some((notice) => spanOf(notice).began < stormEndsAt) ? WAITS.moreAlarms : WAITS.alarms;
}

function gather(notices: Waiting[], { quiet, latest }: typeof WAITS.usual): Batch[] {
  if (notices.length === 0) return [];
  const spans = notices.map(spanOf);
  const isQuietAt = Math.max(...spans.map(({ last }) => last)) + quiet;
  return [{ notices, dueAt: Math.min(isQuietAt, ...spans.map(({ began }) => began + latest)) }];
}

function sendsFewerFrom(r: Reader, { id }: Channel, most: number, ms: number): Promise<number> {
  return underFrom(r, { subject: channelSubject(id), type: "notice.sent" }, most, ms);
}
