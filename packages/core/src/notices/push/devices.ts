// A device is a channel that belongs to a login. The database deletes it with the login.
import { ECDH } from "node:crypto";
import type { Channel } from "@jarvis/db";
import { nanoid } from "nanoid";
import { z } from "zod";
import type { Context } from "../../context.ts";
import { LIMITS } from "../../limits.ts";
import { Refusal } from "../../refusal.ts";
import { type Write, write } from "../../write.ts";
import { announce, choices, remove } from "../channels.ts";
import { HEALTHY } from "../fault.ts";
import type { ChannelRef } from "../load.ts";
import { openTarget, sealTarget } from "../target.ts";
import { wake } from "../wake.ts";
import { warnOfLoginEnd } from "./login-end.ts";

function isPushAddress(address: string): boolean {
  const { protocol, hostname, username, password } = new URL(address);
  return !username && !password && protocol === (hostname === "127.0.0.1" ? "http:" : "https:");
}

function isOnCurve(key: string): boolean {
  try {
    return ECDH.convertKey(key, "prime256v1", "base64url", "base64url") === key;
  } catch {
    return false;
  }
}

const endpoint = z
  .string()
  .max(LIMITS.pushEndpoint, { abort: true })
  .refine((address) => URL.canParse(address) && isPushAddress(address), "must be an https:// address");

/** `subscription` is as `PushSubscription.toJSON()` gives it. */
export const addDeviceInput = choices.extend({
  // These three are all that "Needs you" shows.
  topics: choices.shape.topics.default(["needs_you", "jobs", "cap"]),
  subscription: z.object({
    endpoint,
    keys: z.object({
      p256dh: z.string().length(87, { abort: true }).refine(isOnCurve, "must be a P-256 public key"),
      auth: z.base64url().length(22),
    }),
  }),
});

/** It takes the place of this login's device, and of any other with the same subscription. */
export function addDevice(
  ctx: Context,
  { subscription: { endpoint: url, keys }, ...fields }: z.output<typeof addDeviceInput>,
): Promise<ChannelRef> {
  return write(ctx, async (w) => {
    const loginId = requireLoginId(w);
    for (const device of await readDevices(w))
      if (device.loginId === loginId || openTarget(w, device)?.url === url) await remove(w, device);
    if ((await readDevices(w)).length >= LIMITS.channels) throw new Refusal("too_many_devices");
    const sealedTarget = sealTarget(w, { url, token: keys.auth, topic: "", publicKey: keys.p256dh });
    const device = await w.db.channel.create({
      data: { ...fields, id: nanoid(), kind: "push", loginId, sealedTarget, createdAt: w.now },
    });
    announce(w, "notice.channel_added", device);
    await warnOfLoginEnd(w, device.id, loginId);
    return { id: device.id };
  });
}

export const resumeDeviceInput = z.object({ endpoint });

/** After signing in again, in a browser that still has its subscription. False if no device has it. */
export function resumeDevice(ctx: Context, input: z.output<typeof resumeDeviceInput>): Promise<boolean> {
  return write(ctx, async (w) => {
    const loginId = requireLoginId(w);
    const devices = await readDevices(w);
    const found = devices.find((device) => openTarget(w, device)?.url === input.endpoint);
    if (!found) return false;
    if (found.loginId === loginId) return true;
    for (const device of devices) if (device.loginId === loginId) await remove(w, device);
    const device = await w.db.channel.update({ where: { id: found.id }, data: { ...HEALTHY, loginId } });
    announce(w, "notice.channel_edited", device);
    await warnOfLoginEnd(w, device.id, loginId);
    await wake(w, device);
    return true;
  });
}

function readDevices(w: Write): Promise<Channel[]> {
  return w.db.channel.findMany({ where: { kind: "push" } });
}

function requireLoginId({ actor }: Write): string {
  if ("loginId" in actor) return actor.loginId;
  throw new Refusal("device_needs_login");
}
