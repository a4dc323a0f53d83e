// Ties a bot to one user in one chat, by a code that only the signed-in owner has seen.
import type { Channel } from "@jarvis/db";
import { customAlphabet } from "nanoid";
import { z } from "zod";
import { later, MINUTE } from "../../clock.ts";
import type { Context } from "../../context.ts";
import { Refusal } from "../../refusal.ts";
import { sha256 } from "../../text/digest.ts";
import { type Write, write } from "../../write.ts";
import { deliver } from "../deliver.ts";
import { channelProblem, Fault } from "../fault.ts";
import { type ChannelRef, channelSubject, loadChannel } from "../load.ts";
import { botRequest } from "../services/telegram.ts";
import { wake } from "../wake.ts";

const CODE_LASTS_MS = 10 * MINUTE;
/** 60 bits, without the letters that look like digits. */
const makeCode = customAlphabet("23456789ABCDEFGHJKLMNPQRSTUVWXYZ", 12);

export const UNPAIRED = {
  ...{ chatId: null, userId: null, userName: null, pairingHash: null, pairingEndsAt: null },
  ...{ pollFault: null, pollDetail: null },
};

const botAnswer = z.object({ result: z.object({ username: z.string().regex(/^\w+$/) }) });

export const pairing = z.union([
  z.object({ problem: channelProblem }),
  z.object({ problem: z.null(), code: z.string(), bot: z.string(), endsAt: z.string() }),
]);

/** Whoever was paired is so no longer, unless the bot cannot be reached. Only a digest of the code is stored. */
export async function beginPairing(ctx: Context, ref: ChannelRef): Promise<z.output<typeof pairing>> {
  const channel = await loadChannel(ctx, ref);
  if (channel.kind !== "telegram") throw new Refusal("not_telegram");
  const answer = await deliver(ctx, channel, (to) => botRequest(to, "getMe", {}));
  if (answer instanceof Fault) return { problem: { reason: answer.reason, detail: answer.detail } };
  const bot = botAnswer.safeParse(answer.json).data?.result.username;
  if (!bot) return { problem: { reason: "denied", detail: null } };

  // A receipt would store the code.
  return write({ ...ctx, once: undefined }, async (w) => {
    const { id, name } = await loadChannel(w, ref);
    const [code, endsAt] = [makeCode(), later(w.now, CODE_LASTS_MS)];
    await w.db.channel.update({
      where: { id },
      data: { ...UNPAIRED, pairingHash: sha256(code), pairingEndsAt: endsAt },
    });
    w.emit("notice.pairing_begun", channelSubject(id), { title: name });
    w.afterCommit(() => w.signals.emit("channelsChanged"));
    return { problem: null, code, bot, endsAt };
  });
}

/** Returns whether the text is the channel's code: as the link sends it, `/start CODE`, or typed by hand. */
export async function finishPairing(
  w: Write,
  { id }: Channel,
  text: string,
  sender: Pick<Channel, "chatId" | "userId" | "userName">,
): Promise<boolean> {
  const code = text
    .trim()
    .replace(/^\/start(?:@\w+)?\s+/i, "")
    .toUpperCase();
  const [channel] = await w.db.channel.updateManyAndReturn({
    where: { id, pairingHash: sha256(code), pairingEndsAt: { gt: w.now } },
    data: { ...UNPAIRED, ...sender },
  });
  if (!channel) return false;
  w.emit("notice.paired", channelSubject(id), { title: channel.name, message: sender.userName });
  await wake(w, channel);
  return true;
}
