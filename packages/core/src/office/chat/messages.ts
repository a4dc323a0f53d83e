import { type ChatMessage, ChatRole, ChatStatus, Shortfall } from "@jarvis/db";
import { z } from "zod";
import type { Reader } from "../../context.ts";
import { progressOf } from "../../jobs/asked.ts";
import { problem } from "../../jobs/trouble.ts";
import { idInput } from "../../limits.ts";
import { pageInput, pageOf, toPage } from "../../page.ts";
import { Refusal } from "../../refusal.ts";
import { callView, readErrand } from "../../tools/calls.ts";
import { roomId, roomRef } from "../rooms.ts";

export const messageRef = z.object({ id: idInput });

export const chatMessage = z.object({
  id: z.string(),
  room: roomId,
  role: z.enum(ChatRole),
  agentId: z.string().nullable(),
  status: z.enum(ChatStatus),
  /** Empty while it streams: the text so far is on the live stream. */
  content: z.string(),
  /** Why it waits or has failed. */
  problem,
  calls: z.array(callView),
  shortfall: z.enum(Shortfall).nullable(),
  taskId: z.string().nullable(),
  postId: z.string().nullable(),
  createdAt: z.string(),
});
export type ChatMessageView = z.output<typeof chatMessage>;

export async function loadMessage(r: Reader, { id }: z.output<typeof messageRef>): Promise<ChatMessage> {
  const message = await r.db.chatMessage.findUnique({ where: { id } });
  if (!message) throw new Refusal("message_not_found");
  return message;
}

/** What was said in its room before it, newest first. */
export function saidBefore(r: Reader, { room, seq }: ChatMessage, take: number): Promise<ChatMessage[]> {
  return r.db.chatMessage.findMany({ where: { room, seq: { lt: seq } }, orderBy: { seq: "desc" }, take });
}

/** What the owner said last before it. An answer that was imported may have had no question. */
export async function questionBefore(r: Reader, answer: ChatMessage): Promise<ChatMessage> {
  const where = { room: answer.room, seq: { lt: answer.seq }, role: "user" } as const;
  return (
    (await r.db.chatMessage.findFirst({ where, orderBy: { seq: "desc" } })) ?? { ...answer, content: "" }
  );
}

export async function toMessageView(r: Reader, message: ChatMessage): Promise<ChatMessageView> {
  const { taskId, postId } = message;
  return chatMessage.parse({
    ...message,
    problem: message.reason ? message : ((await progressOf(r, message))?.problem ?? null),
    calls: message.agentId ? await readErrand(r, message.id) : [],
    taskId: taskId && (await r.db.devTask.count({ where: { id: taskId } })) > 0 ? taskId : null,
    postId: postId && (await r.db.post.count({ where: { id: postId } })) > 0 ? postId : null,
  });
}

export async function readMessage(r: Reader, ref: z.output<typeof messageRef>): Promise<ChatMessageView> {
  return toMessageView(r, await loadMessage(r, ref));
}

export const chatInput = pageInput.extend(roomRef.shape);
export const chatPage = pageOf(chatMessage);

/** Newest first. */
export async function readChat(
  r: Reader,
  { room, cursor, limit }: z.output<typeof chatInput>,
): Promise<z.output<typeof chatPage>> {
  const rows = await r.db.chatMessage.findMany({
    where: { room, seq: { lt: cursor ?? undefined } },
    orderBy: { seq: "desc" },
    take: limit + 1,
  });
  const { items, nextCursor } = toPage(rows, limit, ({ seq }) => seq);
  return { items: await Promise.all(items.map((row) => toMessageView(r, row))), nextCursor };
}
