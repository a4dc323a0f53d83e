// A channel's job: it reads the log, sends at most one message, and plans its successor.
import type { Channel } from "@jarvis/db";
import { iso } from "../clock.ts";
import type { Context, Reader } from "../context.ts";
import { idIn } from "../events/subject.ts";
import { postSubject } from "../events/types.ts";
import { handleJob, type JobHandler } from "../jobs/define.ts";
import { taskSubject } from "../tasks/load.ts";
import { type Write, write } from "../write.ts";
import { collect } from "./collect.ts";
import { deliver, recordDelivery } from "./deliver.ts";
import { Fault, isStopped } from "./fault.ts";
import { type Kind, ruleOf } from "./kinds.ts";
import { isUnpaired, readWaiting, type Waiting, wants } from "./load.ts";
import { asLine, compose } from "./message.ts";
import { composeCall } from "./telegram/call-card.ts";
import { composeAnswer } from "./telegram/concierge.ts";
import { composeTask } from "./telegram/task-card.ts";
import { type Batch, kindToTell, nextBatch } from "./timing.ts";
import { planJob, sendJob } from "./wake.ts";
import { wordsFor } from "./words.ts";

/** In Telegram, each of these is a message of its own. */
const CARDS: Partial<Record<Kind, typeof composeTask>> = {
  answer: composeAnswer,
  approval: composeTask,
  call: composeCall,
};
/** More tasks and calls than this at once are a storm, and are listed without buttons. */
const MAX_CARDS = 5;

/** A service's fault is the channel's to show, so it never fails the job. */
export const sendHandler: JobHandler = handleJob(sendJob, {
  neverGivesUp: true,
  async run(ctx, { id }, { key, signal }) {
    /** Collects what is new, and hands on to a later job unless a message is due now. */
    const look = (
      mayGoOn: boolean,
      first?: (w: Write) => Promise<void>,
    ): Promise<(Batch & { channel: Channel }) | null> =>
      write(ctx, async (w) => {
        await first?.(w);
        const channel = await w.db.channel.findUnique({ where: { id, jobKey: key } });
        if (!channel) return null;
        const hasMore = await collect(w, channel);
        const batch = hasMore ? null : await plan(w, channel);
        if (mayGoOn && batch && batch.dueAt <= w.clock.now()) return { ...batch, channel };
        await planJob(w, id, hasMore ? w.now : batch && iso(batch.dueAt));
        return null;
      });

    const due = await look(true);
    if (due) await look(false, await send(ctx, due.channel, due.notices, signal));
  },
});

async function plan(w: Write, channel: Channel): Promise<Batch | null> {
  if (isStopped(channel) || isUnpaired(channel)) return null;
  const batch = await nextBatch(w, channel, await readWaiting(w, channel.id));
  return (
    batch && { ...batch, dueAt: Math.max(batch.dueAt, channel.retryAt ? Date.parse(channel.retryAt) : 0) }
  );
}

/** Returns the write that records it. A crash before that write repeats this one message. */
async function send(
  ctx: Context,
  channel: Channel,
  due: Waiting[],
  signal: AbortSignal,
): Promise<(w: Write) => Promise<void>> {
  const standing: Waiting[] = [];
  const sample = await sampleSubjects(ctx);
  for (const notice of due)
    if (!sample.has(notice.subject) && (await stands(ctx, channel, notice))) standing.push(notice);
  const stale = due.filter((notice) => !standing.includes(notice));

  const own = standing.filter(({ kind }) => channel.kind === "telegram" && CARDS[kind]);
  const cards = own.filter(({ kind }) => kind === "answer" || own.length <= MAX_CARDS);
  const listed = standing.filter((notice) => !cards.includes(notice));
  const told = listed.length > 0 ? listed : cards.slice(0, 1);
  const [first] = told;
  if (!first) return (w) => close(w, stale, false);

  const result = await deliver(
    ctx,
    channel,
    async (to) =>
      (listed.length === 0 && (await CARDS[first.kind]?.(ctx, channel, to, first))) ||
      compose(ctx, channel, to, told),
    signal,
  );
  const about = [wordsFor(channel).kinds[kindToTell(first)], first.payload.title].filter(Boolean).join(": ");
  return async (w) => {
    await close(w, stale, false);
    await recordDelivery(
      w,
      channel,
      result,
      `${asLine(w, about)}${told.length > 1 ? ` (+${told.length - 1})` : ""}`,
    );
    // The same message would be refused again, and would hold up all those behind it.
    if (result instanceof Fault) {
      const dropped = result.reason === "refused" ? told : [];
      await close(w, dropped, false);
      // News of a broken channel counts as told, or two that refuse everything would tell each other for ever.
      return close(
        w,
        dropped.filter(({ kind }) => kind === "channel_failed"),
        true,
      );
    }
    await close(w, told, true);
    if (ruleOf(first.kind).alarm)
      await w.db.channel.updateMany({ where: { id: channel.id }, data: { alarmedAt: w.now } });
  };
}

async function stands(r: Reader, channel: Channel, notice: Waiting): Promise<boolean> {
  const { kind, subject } = notice;
  const check = ruleOf(kind).stands;
  if (!wants(channel, kind, notice)) return false;
  return !check || Boolean(await check(r, idIn(subject), { subject, channelMadeAt: channel.createdAt }));
}

async function sampleSubjects({ db }: Reader): Promise<Set<string>> {
  const posts = await db.post.findMany({
    where: { sample: true },
    select: { id: true, tasks: { select: { id: true } } },
  });
  return new Set(
    posts.flatMap((post) => [postSubject(post.id), ...post.tasks.map((task) => taskSubject(task.id))]),
  );
}

async function close(w: Write, notices: Waiting[], wereTold: boolean): Promise<void> {
  for (const kind of new Set(notices.map(kindToTell))) {
    const ids = notices.filter((notice) => kindToTell(notice) === kind).map(({ id }) => id);
    await w.db.notice.updateMany({
      where: { id: { in: ids } },
      data: { waitingSince: null, told: wereTold ? kind : null },
    });
  }
}
