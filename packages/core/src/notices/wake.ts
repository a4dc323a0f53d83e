// Sees to it that a channel with something to do has a job.
import type { Channel } from "@jarvis/db";
import { nanoid } from "nanoid";
import { z } from "zod";
import { later } from "../clock.ts";
import { lastEventId } from "../events/follow.ts";
import type { StoredEvent } from "../events/types.ts";
import type { JobKind } from "../jobs/define.ts";
import { enqueue, wakeWorker } from "../jobs/queue.ts";
import { readRows } from "../sql.ts";
import type { Write } from "../write.ts";
import { kindOf } from "./kinds.ts";
import { channelSubject, wants } from "./load.ts";

/** A flood of events costs one look in this time. */
const LOOK_MS = 1000;

export const sendJob: JobKind<{ id: string }> = {
  name: "notice.send",
  payload: z.object({ id: z.string() }),
};

/** In the transaction that stored the events, so that no crash can come between them and their job. */
export async function wakeChannels(w: Write, events: StoredEvent[]): Promise<void> {
  const news = events.flatMap((event) => {
    const kind = kindOf(event);
    return kind ? { kind, event } : [];
  });
  if (news.length === 0) return;
  for (const channel of await readRows(w, "Channel")) {
    if (news.some(({ kind, event }) => wants(channel, kind, event))) await wake(w, channel, events);
  }
}

/** `stored` are this write's own events, if they are in the log already. */
export async function wake(w: Write, { id, jobKey }: Channel, stored: StoredEvent[] = []): Promise<void> {
  const dueAt = later(w.now, LOOK_MS);
  if (jobKey) {
    await w.db.job.updateMany({
      where: { key: jobKey, state: "pending", dueAt: { gt: dueAt } },
      data: { dueAt },
    });
    return wakeWorker(w);
  }
  // Without a job it has missed nothing that it wanted. So it starts from here, and never replays history.
  const cursor = stored[0] ? stored[0].id - 1 : await lastEventId(w);
  await w.db.channel.update({ where: { id }, data: { cursor } });
  await planJob(w, id, dueAt);
}

/** With null the channel rests until it is woken. */
export async function planJob(w: Write, id: string, dueAt: string | null): Promise<void> {
  const [subject, key] = [channelSubject(id), `notice:${nanoid()}`];
  await w.db.job.deleteMany({ where: { subject, state: "done" } });
  await w.db.channel.update({ where: { id }, data: { jobKey: dueAt && key } });
  if (dueAt) await enqueue(w, sendJob, { key, subject, payload: { id }, dueAt });
}
