// Opens a discussion when the board has been quiet. It spends, so it is off until the owner switches it on.
import { nanoid } from "nanoid";
import { z } from "zod";
import { findEmployed, PROPOSER_ID } from "../agents/roster.ts";
import { insertPost } from "../board/create-post.ts";
import { RUNNING_STAGES } from "../board/debate/load.ts";
import { openDebate } from "../board/debate/open.ts";
import { shareIfPublic } from "../board/sharing.ts";
import { iso, later, MINUTE } from "../clock.ts";
import type { Context, Reader } from "../context.ts";
import { handleJob, type JobHandler, type JobKind } from "../jobs/define.ts";
import { cancelJobs, enqueue, isLastInChain } from "../jobs/queue.ts";
import { readSettings, settings, startOfToday, storeSettings } from "../settings/settings.ts";
import { type Write, write } from "../write.ts";
import { hasSubject, nextSubject } from "./next-subject.ts";
import type { Signal } from "./signals.ts";
import { starterTopicsInput, stockPool, topicKey, topicView } from "./topics.ts";

const QUIET_MS = 30 * MINUTE;
const SUBJECT = "auto-poster";

/** One of these waits whenever the auto-poster is on. Each run enqueues the next. */
const lookJob: JobKind<Record<string, never>> = { name: "auto-post.look", payload: z.object({}) };

export const configureAutoPosterInput = starterTopicsInput.extend({
  on: settings.shape.autoPost.optional(),
  dailyLimit: settings.shape.autoPostDailyLimit.optional(),
});

/** The quiet is counted from when it is switched on. If it has never had a topic, it gets the starters. */
export function configureAutoPoster(
  ctx: Context,
  { on, dailyLimit, language }: z.output<typeof configureAutoPosterInput>,
): Promise<void> {
  return write(ctx, async (w) => {
    const before = await readSettings(w);
    await storeSettings(w, { autoPost: on, autoPostDailyLimit: dailyLimit });
    const fields = [on !== undefined && "autoPost", dailyLimit !== undefined && "autoPostDailyLimit"];
    w.emit("settings.changed", "settings", { fields: fields.filter(Boolean).join(", ") });
    if (on === undefined || on === before.autoPost) return;
    await cancelJobs(w, SUBJECT);
    if (!on) return;
    if (!(await w.db.topic.findFirst()) && !(await w.db.autoPost.findFirst())) await stockPool(w, language);
    await lookAt(w, later(w.now, QUIET_MS));
  });
}

function lookAt(w: Write, dueAt: string): Promise<void> {
  return enqueue(w, lookJob, { key: `auto-post:${nanoid()}`, subject: SUBJECT, payload: {}, dueAt });
}

export const autoPostHandler: JobHandler = handleJob(lookJob, {
  async run(ctx, _, job) {
    // A page may just have been tagged, or marked as private. A wiki that cannot be read says so itself.
    await ctx.wiki.catchUp(ctx).catch(() => undefined);
    await write(ctx, async (w) => {
      if (!(await isLastInChain(w, lookJob, job))) return;
      const quietAt = await quietFrom(w);
      if (quietAt > w.now) return lookAt(w, quietAt);
      const { postingPaused, agentsPaused, autoPostDailyLimit } = await readSettings(w);
      const mayPost = !postingPaused && !agentsPaused && (await postedToday(w)) < autoPostDailyLimit;
      const subject = mayPost && (await nextSubject(w));
      if (subject) await open(w, subject);
      await lookAt(w, later(w.now, QUIET_MS));
    });
  },
});

/** The earliest time at which no discussion will have been running for the whole wait. A paused one is not running. */
async function quietFrom(w: Write): Promise<string> {
  const rounds = await w.db.debate.findMany({
    where: { stage: { in: RUNNING_STAGES }, pausedAt: null },
    select: { post: { select: { sample: true } } },
  });
  if (rounds.some(({ post }) => !post.sample)) return later(w.now, QUIET_MS);
  // Whatever ends or pauses a round leaves an event.
  const last = await w.db.event.findFirst({
    where: { area: "debate", type: { not: "debate.held" } },
    orderBy: { id: "desc" },
  });
  return last ? later(last.at, QUIET_MS) : w.now;
}

async function postedToday(r: Reader): Promise<number> {
  const since = iso(startOfToday(r, await readSettings(r)).toMillis());
  return r.db.autoPost.count({ where: { at: { gte: since } } });
}

async function open(w: Write, { key, title, content, type }: Signal): Promise<void> {
  await w.db.autoPost.create({ data: { key, topic: topicKey(title), at: w.now } });
  await w.db.topic.deleteMany({ where: { key } });
  const proposer = await findEmployed(w, PROPOSER_ID);
  // A signal quotes other posts and their tasks. Their wording must not be taken for options, or shown to guests.
  const isSignal = !key.startsWith("topic:");
  const post = await insertPost(w, {
    ...{ title, content, type, priority: "medium", tags: [], automatic: true },
    asProposal: isSignal,
    author: proposer?.id ?? "jarvis",
    authorName: proposer?.name ?? "Jarvis",
  });
  const round = await openDebate(w, post, { round: 1 });
  if (!isSignal) await shareIfPublic(w, round);
  if (!(await hasSubject(w))) w.emit("settings.topics_ran_out", "settings", {});
}

export const autoPosterView = z.object({
  on: z.boolean(),
  dailyLimit: z.int(),
  postedToday: z.int(),
  /** The title of what it would open now. Null if it has run out. */
  next: z.string().nullable(),
  topics: z.array(topicView),
});

export async function readAutoPoster(r: Reader): Promise<z.output<typeof autoPosterView>> {
  const { autoPost, autoPostDailyLimit } = await readSettings(r);
  return {
    on: autoPost,
    dailyLimit: autoPostDailyLimit,
    postedToday: await postedToday(r),
    next: (await nextSubject(r))?.title ?? null,
    topics: await r.db.topic.findMany({ orderBy: { seq: "asc" } }),
  };
}
