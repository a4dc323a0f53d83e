import type { Ballot, Poll, Post } from "@jarvis/db";
import { nanoid } from "nanoid";
import { z } from "zod";
import type { Context, Reader } from "../../context.ts";
import { postSubject } from "../../events/types.ts";
import { cancelJobs } from "../../jobs/queue.ts";
import { idInput, LIMITS, requiredLine } from "../../limits.ts";
import { Refusal } from "../../refusal.ts";
import { type Write, write } from "../../write.ts";
import { authorFields, authorFor } from "../author.ts";
import { textList } from "../debate/shapes.ts";
import { loadPost, postInput } from "../load-post.ts";

export const createPollInput = postInput.extend({
  question: requiredLine(LIMITS.title),
  options: z
    .array(requiredLine(LIMITS.title))
    .min(2)
    .max(LIMITS.pollOptions)
    .refine(
      (options) => new Set(options.map((option) => option.toLowerCase())).size === options.length,
      "must all differ",
    ),
  author: authorFields.author,
});

export function createPoll(
  ctx: Context,
  { postId, question, options, ...claimed }: z.output<typeof createPollInput>,
): Promise<{ id: string }> {
  return write(ctx, async (w) => {
    const { title } = await loadPost(w, postId);
    const { author } = await authorFor(w, claimed);
    if ((await w.db.poll.count({ where: { postId } })) >= LIMITS.polls) throw new Refusal("too_many_polls");
    const { id } = await w.db.poll.create({
      data: { id: nanoid(), postId, author, question, options, createdAt: w.now },
    });
    w.emit("post.poll_opened", postSubject(postId), { title });
    return { id };
  });
}

export const pollRef = z.object({ pollId: idInput });

export const answerPollInput = pollRef.extend({
  /** An index into the options. Null takes the answer back. */
  option: z.int().min(0).nullable(),
  voter: authorFields.author,
});

/** One answer for each voter. A later one replaces it. */
export function answerPoll(
  ctx: Context,
  { pollId, option, voter: claimed }: z.output<typeof answerPollInput>,
): Promise<void> {
  return write(ctx, async (w) => {
    const poll = await loadOpenPoll(w, pollId);
    const { author: voter } = await authorFor(w, { author: claimed });
    if (option !== null && option >= textList.parse(poll.options).length) throw new Refusal("no_such_option");
    const earlier = await w.db.ballot.findUnique({ where: { pollId_voter: { pollId, voter } } });
    // Only an agent that was asked has a reason, or a ballot with no answer yet.
    if (earlier && (earlier.reason !== null || earlier.option === null)) throw new Refusal("panelist_speaks");
    await w.db.ballot.deleteMany({ where: { pollId, voter } });
    if (option !== null) await w.db.ballot.createMany({ data: { pollId, voter, option } });
    w.emit("post.poll_voted", postSubject(poll.postId), { title: poll.post.title });
  });
}

export const closePollInput = pollRef.extend({ closed: z.boolean().default(true) });

export function closePoll(ctx: Context, { pollId, closed }: z.output<typeof closePollInput>): Promise<void> {
  return write(ctx, async (w) => {
    const poll = await loadPoll(w, pollId);
    if (Boolean(poll.closedAt) === closed) return;
    await stopAsking(w, poll);
    await w.db.poll.update({ where: { id: pollId }, data: { closedAt: closed ? w.now : null } });
    w.emit(closed ? "post.poll_closed" : "post.poll_reopened", postSubject(poll.postId), {
      title: poll.post.title,
    });
  });
}

export function deletePoll(ctx: Context, { pollId }: z.output<typeof pollRef>): Promise<void> {
  return write(ctx, async (w) => {
    const poll = await loadPoll(w, pollId);
    await stopAsking(w, poll);
    await w.db.poll.delete({ where: { id: pollId } });
    w.emit("post.poll_deleted", postSubject(poll.postId), { title: poll.post.title });
  });
}

/** How the keys of a poll's jobs begin. */
export function pollJobsKey(pollId: string): string {
  return `poll:${pollId}:`;
}

async function stopAsking(w: Write, { id, postId }: Poll): Promise<void> {
  await cancelJobs(w, postSubject(postId), { key: { startsWith: pollJobsKey(id) } });
  await w.db.ballot.deleteMany({ where: { pollId: id, option: null } });
}

async function loadPoll(r: Reader, id: string): Promise<Poll & { post: Post }> {
  const poll = await r.db.poll.findUnique({ where: { id }, include: { post: true } });
  if (!poll) throw new Refusal("poll_not_found");
  return poll;
}

export async function loadOpenPoll(r: Reader, id: string): Promise<Poll & { post: Post }> {
  const poll = await loadPoll(r, id);
  if (poll.closedAt) throw new Refusal("poll_closed");
  return poll;
}

export const pollView = z.object({
  id: z.string(),
  author: z.string(),
  question: z.string(),
  options: z.array(
    z.object({
      text: z.string(),
      ballots: z.array(z.object({ voter: z.string(), reason: z.string().nullable() })),
    }),
  ),
  /** The agents that have been asked and have not answered. */
  awaited: textList,
  closedAt: z.string().nullable(),
});

export function toPollView({
  ballots,
  options,
  ...poll
}: Poll & { ballots: Ballot[] }): z.output<typeof pollView> {
  return {
    ...poll,
    options: textList
      .parse(options)
      .map((text, i) => ({ text, ballots: ballots.filter(({ option }) => option === i) })),
    awaited: ballots.filter(({ option }) => option === null).map(({ voter }) => voter),
  };
}
