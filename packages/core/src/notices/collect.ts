// Turns the events past a channel's cursor into what it has to tell. Events about one matter become one notice.
import type { Channel } from "@jarvis/db";
import { DateTime } from "luxon";
import { DAY, later } from "../clock.ts";
import { lastEventId } from "../events/follow.ts";
import { idIn } from "../events/subject.ts";
import { storedEvent, type StoredEvent } from "../events/types.ts";
import { readSettings } from "../settings/settings.ts";
import { callsIn } from "../tools/calls.ts";
import { callSubject } from "../tools/move.ts";
import type { Write } from "../write.ts";
import { type Kind, kindOf, NOTEWORTHY, ruleOf } from "./kinds.ts";
import { wants } from "./load.ts";
import { SETTLES_MS } from "./timing.ts";

const AT_ONCE = 200;
/** Of a channel that cannot send, the newest are kept. */
export const MAX_WAITING = 1000;
const REMEMBERED_MS = 7 * DAY;

type News = Pick<StoredEvent, "at" | "subject" | "payload">;

/** Returns whether the log has more. */
export async function collect(w: Write, channel: Channel): Promise<boolean> {
  const events = await w.db.event.findMany({
    where: { id: { gt: channel.cursor }, type: { in: NOTEWORTHY } },
    orderBy: { id: "asc" },
    take: AT_ONCE,
  });
  for (const event of events.map((row) => storedEvent.parse(row))) {
    const kind = kindOf(event);
    if (!kind || !wants(channel, kind, event)) continue;
    await note(w, channel.id, kind, event);
    if (kind === "answer") await noteCalls(w, channel.id, event);
  }
  const stoppedAt = events[AT_ONCE - 1]?.id;
  await w.db.channel.update({
    where: { id: channel.id },
    data: { cursor: stoppedAt ?? (await lastEventId(w)) },
  });
  if (events.length > 0) await prune(w, channel.id);
  return stoppedAt !== undefined;
}

export async function note(w: Write, channelId: string, kind: Kind, news: News): Promise<void> {
  const { at, subject, payload } = news;
  const { key, once } = await matterOf(w, kind, news);
  const where = { channelId_key: { channelId, key } };
  const before = await w.db.notice.findUnique({ where });
  if (once && (before?.waitingSince ?? before?.told)) return;
  const changes = before && at <= later(before.at, SETTLES_MS) ? before.changes + 1 : 1;
  // A job that fails again before its recovery was told is where the owner believes it to be.
  const isNews = !(kind === "job_failed" && before?.told === kind && before.waitingSince);
  const data = {
    kind,
    subject,
    payload,
    at,
    changes,
    waitingSince: isNews ? (before?.waitingSince ?? at) : null,
  };
  await w.db.notice.upsert({
    where,
    create: { ...data, channelId, key },
    update: data,
    select: { id: true },
  });
}

/** The calls that an answer has prepared follow it, also into a channel that does not take "Needs you". */
async function noteCalls(w: Write, channelId: string, { at, payload }: News): Promise<void> {
  for (const { id, tool, state } of await callsIn(w, [String(payload.id)])) {
    if (state !== "waiting") continue;
    await note(w, channelId, "call", { at, subject: callSubject(id), payload: { tool, channelId } });
  }
}

/** A matter that is told `once` is not told again, however often its event comes. */
async function matterOf(
  w: Write,
  kind: Kind,
  { at, subject, payload }: News,
): Promise<{ key: string; once?: true }> {
  const { topic } = ruleOf(kind);
  if (kind === "answer") return { key: `${kind} ${payload.id ?? ""}`, once: true };
  if (kind === "call") return { key: `${kind} ${subject}`, once: true };
  if (topic === "jobs") return { key: subject };
  // A fault or an alert that clears and comes back is told once a day, unless it pauses an agent.
  const ofSubject = kind === "channel_failed" || (kind === "alert" && !payload.paused);
  if (topic === "cap" || kind === "provider" || ofSubject) {
    const day = DateTime.fromISO(at, { zone: (await readSettings(w)).timeZone }).toFormat("yyyy-MM-dd");
    return { key: `${kind} ${day} ${ofSubject ? subject : (payload.provider ?? "")}`, once: true };
  }
  // A draft is written again after each edit or comment.
  if (kind === "draft") {
    const round = await w.db.debate.count({ where: { postId: idIn(subject) } });
    return { key: `${kind} ${subject} ${round}`, once: true };
  }
  return { key: `${kind} ${subject}` };
}

async function prune(w: Write, channelId: string): Promise<void> {
  const surplus = await w.db.notice.findMany({
    where: { channelId, waitingSince: { not: null } },
    orderBy: [{ at: "desc" }, { id: "desc" }],
    skip: MAX_WAITING,
    select: { id: true },
  });
  const old = { waitingSince: null, at: { lt: later(w.now, -REMEMBERED_MS) } };
  await w.db.notice.deleteMany({
    where: { channelId, OR: [old, { id: { in: surplus.map(({ id }) => id) } }] },
  });
}
