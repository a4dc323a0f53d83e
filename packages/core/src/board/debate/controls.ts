// What the owner can do to a discussion.
import { DebateMode } from "@jarvis/db";
import { z } from "zod";
import { canSit, findEmployed } from "../../agents/roster.ts";
import { later, MINUTE } from "../../clock.ts";
import type { Context } from "../../context.ts";
import { idInput, LIMITS } from "../../limits.ts";
import { hasModel } from "../../models/connections.ts";
import { allPausedSince } from "../../models/paused.ts";
import { Refusal } from "../../refusal.ts";
import { rescoreAndReview } from "../../scoring/tiers.ts";
import { dateIn, settings } from "../../settings/settings.ts";
import { withdrawTasks } from "../../tasks/propose.ts";
import { type Write, write } from "../../write.ts";
import { type PostInput, postInput } from "../load-post.ts";
import { unshareIfPrivate } from "../sharing.ts";
import { advance, isStalled } from "./advance.ts";
import { closeRound, stopRound } from "./close.ts";
import { latestRound, type Round } from "./load.ts";
import { openDebate, scheduleDeadline, seat } from "./open.ts";

const EXTENSION_MS = 30 * MINUTE;

/** Stops the clock. A stage that is running finishes, and the next one waits. */
export function pauseDebate(ctx: Context, { postId }: PostInput): Promise<void> {
  return write(ctx, async (w) => {
    const round = await runningRound(w, postId);
    if (round.pausedAt) return;
    await w.db.debate.update({ where: { id: round.id }, data: { pausedAt: w.now } });
    w.emit("debate.paused", round.subject, { title: round.post.title });
  });
}

export function resumeDebate(ctx: Context, { postId }: PostInput): Promise<void> {
  return write(ctx, async (w) => {
    const round = await runningRound(w, postId);
    if (!round.pausedAt) return;
    await w.db.debate.update({ where: { id: round.id }, data: { pausedAt: null } });
    // The time since all agents were paused comes back when they are resumed.
    const until = (await allPausedSince(w)) ?? w.now;
    await moveDeadline(w, round, Math.max(0, Date.parse(until) - Date.parse(round.pausedAt)));
    w.emit("debate.resumed", round.subject, { title: round.post.title });
    await advance(w, round.id);
  });
}

export function extendDebate(ctx: Context, { postId }: PostInput): Promise<void> {
  return write(ctx, async (w) => {
    const round = await runningRound(w, postId);
    await moveDeadline(w, round, EXTENSION_MS);
    w.emit("debate.extended", round.subject, { title: round.post.title });
  });
}

/** Lets the remaining stages run, then makes the draft final. A round that cannot go on is closed as it is. */
export function concludeDebate(ctx: Context, { postId }: PostInput): Promise<void> {
  return write(ctx, async (w) => {
    const post = await w.db.post.findUnique({ where: { id: postId }, select: { status: true } });
    if (post?.status === "resolved") return;
    const round = await latestRound(w, postId);
    const failed = await w.db.job.findMany({ where: { subject: round.subject, state: "failed" } });
    const failedKinds = failed.map((job) => job.kind);
    if (round.stage === "waiting" || isStalled({ ...round, concluding: true }, failedKinds))
      return closeRound(w, round);
    if (!round.concluding) await startConcluding(w, round);
  });
}

export async function startConcluding(w: Write, round: Round): Promise<void> {
  await w.db.debate.update({ where: { id: round.id }, data: { concluding: true, pausedAt: null } });
  w.emit("debate.concluding", round.subject, { title: round.post.title });
  await advance(w, round.id);
}

export const restartInput = postInput.extend({
  mode: z.enum(DebateMode).optional(),
  panelSize: settings.shape.panelSize.optional(),
  research: z.boolean().optional(),
});

/** Opens a new round. It also starts a post that was waiting, and gives a checklist review to a model. */
export function restartDebate(ctx: Context, input: z.output<typeof restartInput>): Promise<void> {
  return write(ctx, async (w) => {
    const last = await latestRound(w, input.postId);
    if (input.mode === "model" && !(await hasModel(w))) throw new Refusal("no_model");
    const neverRan =
      last.seats.length === 0 &&
      !last.resolution &&
      !(await w.db.vote.findFirst({ where: { debateId: last.id } }));
    await w.db.debate.updateMany({ where: { id: last.id }, data: { consensusAskedAt: null } });
    if (neverRan) {
      await w.db.comment.updateMany({ where: { debateId: last.id }, data: { debateId: null } });
      await w.db.debate.delete({ where: { id: last.id } });
    } else if (last.stage !== "closed") {
      await stopRound(w, last);
    }
    await dropCheckBackIfUntried(w, last);
    await withdrawTasks(w, input.postId);
    const post = await w.db.post.update({
      where: { id: input.postId },
      data: { status: "open", resolvedAt: null, updatedAt: w.now },
    });
    const round = neverRan ? last.round : last.round + 1;
    const next = await openDebate(w, post, {
      round,
      // An edited post is read afresh.
      options: (post.editedAt ?? "") < last.startedAt ? last.options : undefined,
      mode: input.mode,
      panelSize: input.panelSize ?? last.panelSize,
      research: input.research,
    });
    await unshareIfPrivate(w, next);
    await rescoreAndReview(w, post.id);
  });
}

/** A resolution that is replaced before its date, with none of its work approved, has no outcome to ask for. */
async function dropCheckBackIfUntried(w: Write, { id, postId, resolution }: Round): Promise<void> {
  if (!resolution?.askOn || resolution.askOn <= (await dateIn(w, 0))) return;
  const tasks = await w.db.devTask.findMany({ where: { postId }, select: { approvedAt: true } });
  if (!tasks.some(({ approvedAt }) => approvedAt))
    await w.db.resolution.update({ where: { debateId: id }, data: { askOn: null } });
}

export const askInInput = postInput.extend({ agentId: idInput });

/** Seats another agent. Its opening is as blind as the others', and it rebuts if that stage is still to come. */
export function askIn(ctx: Context, { postId, agentId }: z.output<typeof askInInput>): Promise<void> {
  return write(ctx, async (w) => {
    const round = await runningRound(w, postId);
    const agent = await findEmployed(w, agentId);
    if (!agent || !canSit(agent)) throw new Refusal("cannot_seat");
    if (agent.pausedAt) throw new Refusal("agent_paused");
    if (round.seats.some((taken) => taken.agentId === agentId)) return;
    if (round.seats.length >= LIMITS.seats) throw new Refusal("panel_full");
    w.emit("debate.seated", round.subject, { title: round.post.title, agentId });
    await seat(w, round, [agent]);
  });
}

async function runningRound(w: Write, postId: string): Promise<Round> {
  const round = await latestRound(w, postId);
  if (round.stage === "waiting" || round.stage === "closed" || round.concluding) {
    throw new Refusal("debate_not_running");
  }
  return round;
}

export async function moveDeadline(w: Write, round: Round, ms: number): Promise<void> {
  const closesAt = later(round.closesAt, ms);
  await w.db.debate.update({ where: { id: round.id }, data: { closesAt, extraMs: { increment: ms } } });
  await scheduleDeadline(w, round, closesAt);
}
