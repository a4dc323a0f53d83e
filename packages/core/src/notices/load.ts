import type { Channel, Notice } from "@jarvis/db";
import { z } from "zod";
import type { Reader } from "../context.ts";
import { storedEvent, type StoredEvent } from "../events/types.ts";
import { idInput } from "../limits.ts";
import { Refusal } from "../refusal.ts";
import { type Kind, KINDS, ruleOf, topic } from "./kinds.ts";

/** The id of the channel that the variable of this name sets. */
export const BY_VARIABLE = "DISCORD_WEBHOOK_CEO";

export const channelRef = z.object({ id: idInput });
export type ChannelRef = z.output<typeof channelRef>;

export function channelSubject(id: string): string {
  return `channel:${id}`;
}

export async function loadChannel(r: Reader, { id }: ChannelRef): Promise<Channel> {
  const channel = await r.db.channel.findUnique({ where: { id } });
  if (!channel) throw new Refusal("channel_not_found");
  return channel;
}

export function isUnpaired({ kind, chatId }: Channel): boolean {
  return kind === "telegram" && chatId === null;
}

const topics = z.array(topic);

/** What names a channel in its payload was asked for there, and goes there alone, whatever its topics. */
export function wants(
  channel: Channel,
  kind: Kind,
  news?: Pick<StoredEvent, "subject" | "payload">,
): boolean {
  if (isUnpaired(channel)) return false;
  if (kind === "channel_failed" && news?.subject === channelSubject(channel.id)) return false;
  const channelId = news?.payload.channelId;
  return channelId ? channelId === channel.id : topics.parse(channel.topics).includes(ruleOf(kind).topic);
}

export type Waiting = Omit<Notice, "kind" | "payload" | "waitingSince"> & {
  kind: Kind;
  payload: StoredEvent["payload"];
  waitingSince: string;
};

/** What the channel has still to tell, in the order of a message. */
export async function readWaiting(r: Reader, channelId: string): Promise<Waiting[]> {
  const rows = await r.db.notice.findMany({
    where: { channelId, waitingSince: { not: null } },
    orderBy: { id: "asc" },
  });
  return KINDS.flatMap((kind) =>
    rows
      .filter((row) => row.kind === kind)
      .map((row) => ({
        ...{ ...row, kind, waitingSince: row.waitingSince ?? row.at },
        payload: storedEvent.shape.payload.parse(row.payload),
      })),
  );
}
