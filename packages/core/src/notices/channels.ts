// The owner's list of channels.
import { isDeepStrictEqual } from "node:util";
import { type Channel, ChannelKind } from "@jarvis/db";
import { nanoid } from "nanoid";
import { z } from "zod";
import type { Context, Reader } from "../context.ts";
import { cancelJobs } from "../jobs/queue.ts";
import { distinct, LIMITS, requiredLine } from "../limits.ts";
import { Refusal } from "../refusal.ts";
import { readSettings } from "../settings/settings.ts";
import { language, languageOf } from "../text/language.ts";
import { type Write, write } from "../write.ts";
import { asFault, channelProblem, HEALTHY } from "./fault.ts";
import { topic } from "./kinds.ts";
import { BY_VARIABLE, channelRef, type ChannelRef, channelSubject, isUnpaired, loadChannel } from "./load.ts";
import { findPushKeys } from "./push/keys.ts";
import { requireLogin, requireTarget } from "./services/post.ts";
import { hasSecretAddress, openTarget, sealTarget, type Target, targetInput, targetOf } from "./target.ts";
import { UNPAIRED } from "./telegram/pair.ts";
import { wake } from "./wake.ts";

export const choices = z.object({
  name: requiredLine(LIMITS.name),
  topics: z.array(topic).max(LIMITS.topics).overwrite(distinct),
  language,
});

/** What the browser may know of a channel. It never includes a webhook, a token or a topic. */
export const channelView = choices.extend({
  id: z.string(),
  kind: z.enum(ChannelKind),
  /** Of Telegram and ntfy. */
  server: z.string().nullable(),
  /** The variable that sets its address. */
  variable: z.string().nullable(),
  /** It pushes to the browser that is asking. */
  isThisDevice: z.boolean(),
  needsPairing: z.boolean(),
  pairedWith: z.string().nullable(),
  lastSentAt: z.string().nullable(),
  problem: channelProblem.nullable(),
});
export type ChannelView = z.output<typeof channelView>;

export async function listChannels(r: Reader): Promise<ChannelView[]> {
  const views = (await r.db.channel.findMany({ orderBy: { seq: "asc" } })).map(async (channel) =>
    channelView.parse({
      ...channel,
      server: hasSecretAddress(channel) ? null : (openTarget(r, channel)?.url ?? null),
      variable: channel.id === BY_VARIABLE ? BY_VARIABLE : null,
      isThisDevice: "loginId" in r.actor && r.actor.loginId === channel.loginId,
      needsPairing: isUnpaired(channel),
      pairedWith: channel.userName,
      problem: await problemOf(r, channel),
    }),
  );
  return Promise.all(views);
}

async function problemOf(
  r: Reader,
  channel: Channel,
): Promise<{ reason: string; detail: string | null } | null> {
  const { fault, detail, pollFault, pollDetail } = channel;
  try {
    requireTarget(r, channel);
    await requireLogin(r, channel);
  } catch (error) {
    return asFault(error);
  }
  if (fault) return { reason: fault, detail };
  return pollFault ? { reason: pollFault, detail: pollDetail } : null;
}

export const addChannelInput = choices.extend({
  topics: choices.shape.topics.default(topic.options),
  language: choices.shape.language.default("en"),
  target: targetInput,
});

/** It is told of what happens from now on. */
export function addChannel(
  ctx: Context,
  { target, ...fields }: z.output<typeof addChannelInput>,
): Promise<ChannelRef> {
  return write(ctx, async (w) => {
    if ((await w.db.channel.count({ where: { loginId: null } })) >= LIMITS.channels)
      throw new Refusal("too_many_channels");
    const [id, to] = [nanoid(), targetOf(target)];
    await refuseTwin(w, id, target.kind, to);
    const data = { ...fields, id, kind: target.kind, sealedTarget: sealTarget(w, to), createdAt: w.now };
    announce(w, "notice.channel_added", await w.db.channel.create({ data }));
    return { id };
  });
}

/** A `target` replaces the old one whole, so that no stored secret can be sent to a new address. */
export const editChannelInput = channelRef
  .extend(choices.partial().shape)
  .extend({ target: targetInput.optional() });

export function editChannel(
  ctx: Context,
  { id, target, ...fields }: z.output<typeof editChannelInput>,
): Promise<void> {
  return write(ctx, async (w) => {
    const channel = await loadChannel(w, { id });
    if (target) {
      if (id === BY_VARIABLE) throw new Refusal("set_by_variable");
      if (target.kind !== channel.kind) throw new Refusal("channel_keeps_kind");
      await refuseTwin(w, id, target.kind, targetOf(target));
      await retarget(w, channel, targetOf(target));
    }
    announce(w, "notice.channel_edited", await w.db.channel.update({ where: { id }, data: fields }));
  });
}

export function removeChannel(ctx: Context, ref: ChannelRef): Promise<void> {
  return write(ctx, async (w) => {
    if (ref.id === BY_VARIABLE) throw new Refusal("set_by_variable");
    await remove(w, await loadChannel(w, ref));
  });
}

/** At start-up: learns each channel's secrets, and makes the variable's channel agree with the variable. */
export function resumeChannels(ctx: Context): Promise<void> {
  return write(ctx, async (w) => {
    const channels = await w.db.channel.findMany();
    for (const channel of channels) {
      // The secrets.json that sealed it has been put back.
      if (openTarget(w, channel) && channel.fault === "lost_secret")
        await wake(w, await w.db.channel.update({ where: { id: channel.id }, data: HEALTHY }));
    }
    await findPushKeys(w);
    const url = w.env.DISCORD_WEBHOOK_CEO;
    const stored = channels.find(({ id }) => id === BY_VARIABLE);
    if (!url) return stored && remove(w, stored);
    const to = { url, token: "", topic: "" };
    if (stored) return openTarget(w, stored)?.url === url ? undefined : retarget(w, stored, to);
    const { ownerName, company } = await readSettings(w);
    const data = {
      ...{ id: BY_VARIABLE, name: "Discord", topics: topic.options, createdAt: w.now },
      ...{ sealedTarget: sealTarget(w, to), language: languageOf(`${ownerName} ${company}`) },
    };
    announce(w, "notice.channel_added", await w.db.channel.create({ data: { ...data, kind: "discord" } }));
  });
}

/** What was known of the old address is forgotten, and what waited for it goes to the new one. */
async function retarget(w: Write, { id }: Channel, to: Target): Promise<void> {
  const channel = await w.db.channel.update({
    where: { id },
    data: { ...HEALTHY, ...UNPAIRED, notBefore: null, sealedTarget: sealTarget(w, to) },
  });
  openTarget(w, channel);
  await wake(w, channel);
}

/** Two channels at one address would say everything twice, and two on one bot would take each other's updates. */
async function refuseTwin(w: Write, id: string, kind: ChannelKind, to: Target): Promise<void> {
  for (const other of await w.db.channel.findMany({ where: { kind, id: { not: id } } })) {
    if (isDeepStrictEqual(openTarget(w, other), to)) throw new Refusal("channel_exists");
  }
}

export async function remove(w: Write, channel: Channel): Promise<void> {
  await cancelJobs(w, channelSubject(channel.id));
  await w.db.channel.delete({ where: { id: channel.id } });
  announce(w, "notice.channel_removed", channel);
}

export function announce(
  w: Write,
  type: `notice.channel_${"added" | "edited" | "removed"}`,
  channel: Channel,
): void {
  openTarget(w, channel);
  w.emit(type, channelSubject(channel.id), { title: channel.name });
  w.afterCommit(() => w.signals.emit("channelsChanged"));
}
