// Sends one message, and records what that showed of the channel's health.
import type { Channel } from "@jarvis/db";
import { z } from "zod";
import { later } from "../clock.ts";
import { siteOf } from "../config/site.ts";
import type { Context } from "../context.ts";
import { Refusal } from "../refusal.ts";
import { type Write, write } from "../write.ts";
import { asFault, channelProblem, Fault, HEALTHY } from "./fault.ts";
import { type ChannelRef, channelSubject, isUnpaired, loadChannel } from "./load.ts";
import { SERVICES } from "./services/index.ts";
import { type Answer, post, requireTarget } from "./services/post.ts";
import type { Request } from "./services/service.ts";
import { sealTarget, type Target } from "./target.ts";
import { freeAt, GAP_MS } from "./timing.ts";
import { wake } from "./wake.ts";
import { wordsFor } from "./words.ts";

/** Being asked to slow down is ordinary, until it has happened this often in a row. */
const LIMITED_FROM = 3;

export async function deliver(
  ctx: Context,
  channel: Channel,
  compose: (to: Target) => Request | Promise<Request>,
  signal?: AbortSignal,
): Promise<Answer | Fault> {
  try {
    return await post(ctx, channel, await compose(requireTarget(ctx, channel)), { signal });
  } catch (error) {
    return asFault(error);
  }
}

/** `message` says in a few words what was sent. A failure is an event only when its cause is new. */
export async function recordDelivery(
  w: Write,
  sentTo: Channel,
  result: Answer | Fault,
  message: string,
): Promise<void> {
  // It says nothing of an address or a login that has been put in its place.
  const where = { id: sentTo.id, sealedTarget: sentTo.sealedTarget, AND: { loginId: sentTo.loginId } };
  const channel = await w.db.channel.findUnique({ where });
  if (!channel) return;
  const [subject, title] = [channelSubject(channel.id), channel.name];
  if (!(result instanceof Fault)) {
    const notBefore = later(w.now, Math.max(GAP_MS, result.waitMs));
    await w.db.channel.update({
      where,
      data: { ...HEALTHY, notBefore, lastSentAt: w.now },
    });
    return w.emit("notice.sent", subject, { title, message });
  }
  const failures = channel.failures + 1;
  const isBroken = result.reason !== "rate_limited" || failures >= LIMITED_FROM;
  const { reason: fault, detail } = result;
  await w.db.channel.update({
    where,
    data: {
      failures,
      notBefore: later(w.now, Math.max(GAP_MS, result.waitMs)),
      retryAt: later(w.now, result.pauseMs(failures)),
      ...(isBroken && { fault, detail }),
      // The subscription is dropped. The row stays, to say so.
      ...(fault === "unsubscribed" && { sealedTarget: sealTarget(w, { url: "", token: "", topic: "" }) }),
    },
  });
  if (isBroken && (fault !== channel.fault || fault === "refused"))
    w.emit("notice.failed", subject, { title, fault, message: detail });
}

export const channelTest = z.object({ problem: channelProblem.nullable() });

/** Sends a message now. If that works the channel is mended, and what waited for it follows. */
export async function testChannel(ctx: Context, ref: ChannelRef): Promise<z.output<typeof channelTest>> {
  // A retried request is a new test: it has two writes, and neither has a result to keep.
  const fresh = { ...ctx, once: undefined };
  const channel = await write(fresh, async (w) => {
    const found = await loadChannel(w, ref);
    if (isUnpaired(found)) throw new Refusal("not_paired");
    if ((await freeAt(w, found)) > w.clock.now()) throw new Refusal("channel_must_wait");
    return w.db.channel.update({ where: { id: found.id }, data: { notBefore: later(w.now, GAP_MS) } });
  });
  const label = wordsFor(channel).test;
  const result = await deliver(ctx, channel, (to) => {
    const request = SERVICES[channel.kind].request(
      to,
      [{ label, url: `${siteOf(ctx).url}/settings#notices` }],
      channel,
    );
    if (!request) throw new Error("The test does not fit in a message.");
    return request;
  });
  await write(fresh, async (w) => {
    await recordDelivery(w, channel, result, label);
    await wake(w, await loadChannel(w, ref));
  });
  return { problem: result instanceof Fault ? { reason: result.reason, detail: result.detail } : null };
}
