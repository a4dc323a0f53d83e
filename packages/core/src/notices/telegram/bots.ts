// Long polling, since a server at home has no address that Telegram could call.
import type { Channel } from "@jarvis/db";
import { z } from "zod";
import { iso, MINUTE, until } from "../../clock.ts";
import type { Context } from "../../context.ts";
import { write } from "../../write.ts";
import { asFault, Fault } from "../fault.ts";
import { channelSubject } from "../load.ts";
import { post, requireTarget } from "../services/post.ts";
import { botRequest } from "../services/telegram.ts";
import { hear, update } from "./updates.ts";

const HOLD_SEC = 25;
/** A server that answers at once with nothing is not asked again at once. */
const LEAST_MS = 1000;
/** The owner may be waiting with a finger on a button. */
const LONGEST_PAUSE_MS = 2 * MINUTE;
/** A held connection is dropped now and then. */
const BROKEN_FROM = 2;

const updates = z.object({ result: z.array(update) });

/** Listens to each bot that is paired, or being paired. With none it does nothing. */
export class Bots {
  private readonly listening = new Map<
    string,
    { key: string; abort: AbortController; done: Promise<void> }
  >();
  private turn: Promise<void> = Promise.resolve();
  private stopped = false;

  constructor(private readonly ctx: Context) {}

  start(): Promise<void> {
    this.ctx.signals.on("channelsChanged", () => void this.match());
    return this.match();
  }

  stop(): Promise<void> {
    this.stopped = true;
    return this.match();
  }

  /** A listener is replaced when its bot or its code changes, and ends before its successor begins. */
  private match(): Promise<void> {
    const work = async (): Promise<void> => {
      const channels = this.stopped
        ? []
        : await this.ctx.db.channel.findMany({ where: { kind: "telegram" } });
      const keyOf = (channel: Channel): string => `${channel.sealedTarget} ${channel.pairingHash ?? ""}`;
      for (const [id, { key, abort, done }] of this.listening) {
        if (channels.some((channel) => keyOf(channel) === key)) continue;
        abort.abort();
        await done;
        this.listening.delete(id);
      }
      for (const channel of channels.filter(({ id }) => !this.listening.has(id))) {
        const abort = new AbortController();
        const done = listen(this.ctx, channel.id, abort.signal).catch(() => undefined);
        this.listening.set(channel.id, { key: keyOf(channel), abort, done });
      }
    };
    return (this.turn = this.turn
      .then(work)
      .catch((error: unknown) =>
        this.ctx.log.error({ err: error }, "The Telegram channels could not be read"),
      ));
  }
}

/** Rejects only when the signal aborts. */
async function listen(ctx: Context, id: string, signal: AbortSignal): Promise<void> {
  const { clock } = ctx;
  const read = (): Promise<Channel | null> =>
    ctx.db.channel.findUnique({
      where: { id, OR: [{ chatId: { not: null } }, { pairingEndsAt: { gt: iso(clock.now()) } }] },
    });
  // Sent only to confirm what was just heard. After a quiet week Telegram's ids may start again lower.
  let offset: number | undefined;
  for (let failures = 0; ;) {
    let nextAt = clock.now() + LEAST_MS;
    try {
      const channel = await read();
      if (!channel) return await recordHearing(ctx, id, null);
      const heard = await poll(ctx, channel, offset, signal).catch(asFault);
      if (heard instanceof Fault) {
        failures++;
        nextAt = clock.now() + Math.max(heard.waitMs, Math.min(heard.pauseMs(failures), LONGEST_PAUSE_MS));
        if (failures >= BROKEN_FROM) await recordHearing(ctx, id, heard);
      } else {
        [failures, offset] = [0, undefined];
        if (channel.pollFault) await recordHearing(ctx, id, null);
        for (const each of heard) {
          const current = await read();
          if (current) await hear(ctx, current, each, signal);
          [offset, nextAt] = [each.update_id + 1, 0];
        }
      }
    } catch (error) {
      signal.throwIfAborted();
      ctx.log.error({ err: error }, "An update from Telegram could not be handled");
      nextAt = clock.now() + MINUTE;
    }
    await until(clock, nextAt, signal);
  }
}

async function poll(
  ctx: Context,
  channel: Channel,
  offset: number | undefined,
  signal: AbortSignal,
): Promise<z.output<typeof update>[]> {
  const body = { offset, timeout: HOLD_SEC, allowed_updates: ["message", "callback_query"] };
  const request = botRequest(requireTarget(ctx, channel), "getUpdates", body);
  const { json } = await post(ctx, channel, request, { signal, holdMs: HOLD_SEC * 1000 });
  const heard = updates.safeParse(json).data?.result;
  if (!heard) throw new Fault("denied");
  return heard;
}

function recordHearing(ctx: Context, id: string, fault: Fault | null): Promise<void> {
  return write(ctx, async (w) => {
    const channel = await w.db.channel.findUnique({ where: { id } });
    if (!channel || channel.pollFault === (fault?.reason ?? null)) return;
    await w.db.channel.update({
      where: { id },
      data: { pollFault: fault?.reason ?? null, pollDetail: fault?.detail ?? null },
    });
    const [subject, title] = [channelSubject(id), channel.name];
    if (fault) w.emit("notice.failed", subject, { title, fault: fault.reason, message: fault.detail });
    else w.emit("notice.mended", subject, { title });
  });
}
