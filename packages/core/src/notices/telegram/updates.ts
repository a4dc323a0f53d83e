// What is done with each thing that a bot hears. Anyone can write to a bot, so a stranger's word changes nothing.
import type { Channel } from "@jarvis/db";
import { z } from "zod";
import type { Context } from "../../context.ts";
import { LIMITS } from "../../limits.ts";
import { write } from "../../write.ts";
import { deliver, recordDelivery } from "../deliver.ts";
import { isUnpaired } from "../load.ts";
import { asLine } from "../message.ts";
import { botRequest } from "../services/telegram.ts";
import { wordsFor } from "../words.ts";
import { pressCall } from "./call-card.ts";
import type { Outcome } from "./card.ts";
import { hearQuestion } from "./concierge.ts";
import { finishPairing } from "./pair.ts";
import { pressTask } from "./task-card.ts";

/** The data of the button that takes the place of the others, and only says what happened. */
const SPENT = "spent";

const id = z.int().transform(String);
/** An admin who writes anonymously in a group appears as a bot. */
const person = z.object({
  id,
  is_bot: z.literal(false),
  first_name: z.string(),
  username: z.string().optional(),
});
const inChat = z.object({ message_id: z.int(), chat: z.object({ id }) });
const message = inChat.extend({ from: person, text: z.string(), forward_origin: z.unknown().optional() });
const press = z.object({ id: z.string(), from: person, message: inChat, data: z.string() });

/** What has another shape, such as a photo, is passed over. */
export const update = z.object({
  update_id: z.int(),
  message: message.optional().catch(undefined),
  callback_query: press.optional().catch(undefined),
});

/** Telegram may deliver an update again, and then it changes nothing more. */
export async function hear(
  system: Context,
  channel: Channel,
  heard: z.output<typeof update>,
  signal: AbortSignal,
): Promise<void> {
  const ctx: Context = { ...system, actor: { kind: "owner", via: "telegram" } };
  if (heard.callback_query) return hearPress(ctx, channel, heard.callback_query, signal);
  if (!heard.message) return;
  if (isUnpaired(channel)) return hearCode(ctx, channel, heard.message, signal);
  const { message_id, from, text, forward_origin } = heard.message;
  if (isOwner(channel, from, heard.message))
    await hearQuestion(ctx, channel, { id: message_id, text, forwarded: Boolean(forward_origin) });
}

function isOwner(channel: Channel, from: { id: string }, { chat }: z.output<typeof inChat>): boolean {
  return channel.userId === from.id && channel.chatId === chat.id;
}

async function hearCode(
  ctx: Context,
  channel: Channel,
  { from, chat, text }: z.output<typeof message>,
  signal: AbortSignal,
): Promise<void> {
  const userName = asLine(ctx, from.username ? `@${from.username}` : from.first_name, LIMITS.name);
  if (
    !(await write(ctx, (w) =>
      finishPairing(w, channel, text, { chatId: chat.id, userId: from.id, userName }),
    ))
  )
    return;
  const body = { chat_id: Number(chat.id), text: wordsFor(channel).paired };
  const result = await deliver(ctx, channel, (to) => botRequest(to, "sendMessage", body), signal);
  await write({ ...ctx, actor: { kind: "system" } }, (w) => recordDelivery(w, channel, result, body.text));
}

async function hearPress(
  ctx: Context,
  channel: Channel,
  { id: pressId, from, message, data }: z.output<typeof press>,
  signal: AbortSignal,
): Promise<void> {
  const call = (method: string, body: object): Promise<unknown> =>
    deliver(ctx, channel, (to) => botRequest(to, method, body), signal);
  if (data === SPENT) return void (await call("answerCallbackQuery", { callback_query_id: pressId }));

  const once = { key: `${channel.id} ${pressId}`, request: "press" };
  const outcome: Outcome = isOwner(channel, from, message)
    ? await write({ ...ctx, once }, async (w) => {
        // The pairing may have ended since the channel was read.
        const current = await w.db.channel.findUnique({ where: { id: channel.id } });
        if (!current || !isOwner(current, from, message)) return "stranger";
        return (await pressCall(w, data)) ?? pressTask(w, current, data);
      })
    : "stranger";

  // The decision stands whether or not these two arrive.
  const { outcomes } = wordsFor(channel);
  const isDone = ["approved", "rejected", "confirmed", "denied"].includes(outcome);
  await call("answerCallbackQuery", {
    callback_query_id: pressId,
    text: outcomes[outcome],
    show_alert: !isDone,
  });
  if (outcome === "stranger") return;
  await call("editMessageReplyMarkup", {
    ...{ chat_id: Number(message.chat.id), message_id: message.message_id },
    reply_markup: { inline_keyboard: [[{ text: outcomes[outcome], callback_data: SPENT }]] },
  });
}
