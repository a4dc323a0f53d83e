import { type Comment, type Post, VoteKind } from "@jarvis/db";
import { z } from "zod";
import { findEmployed } from "../agents/roster.ts";
import type { Context } from "../context.ts";
import { postSubject } from "../events/types.ts";
import { idInput, LIMITS, textInput } from "../limits.ts";
import { noteVote } from "../memory/notes.ts";
import { Refusal } from "../refusal.ts";
import { rescoreAndReview } from "../scoring/tiers.ts";
import { type Write, write } from "../write.ts";
import { loadComment } from "./load-post.ts";

export const voteInput = z.object({
  commentId: idInput,
  /** Null takes back the voter's vote on this comment. */
  kind: z.enum(VoteKind).nullable(),
  reason: textInput(LIMITS.note).optional(),
  /** Whose vote a key is sending. The owner always votes as the owner. */
  voter: idInput.optional(),
});

/** It is an agent's own words, in the latest round. */
export function isVotable(
  { kind, author, debateId, deletedAt }: Comment,
  latestRoundId: string | undefined,
): boolean {
  const byAgent =
    !["checklist", "resolution", "conclusion"].includes(kind) &&
    !["owner", "jarvis", "system"].includes(author);
  return byAgent && !deletedAt && debateId === latestRoundId;
}

export function vote(
  ctx: Context,
  { commentId, kind, reason, voter: claimed }: z.output<typeof voteInput>,
): Promise<void> {
  return write(ctx, async (w) => {
    const { post, ...comment } = await loadComment(w, commentId);
    const voter = await voterFor(w, claimed);
    const debateId = await checkVote(w, comment, voter);
    if (await storeVote(w, post, { debateId, comment, voter, kind, reason }))
      await rescoreAndReview(w, post.id);
  });
}

export async function voterFor(w: Write, claimed: string | undefined): Promise<string> {
  if (w.actor.kind === "owner") return "owner";
  if (claimed === "owner") throw new Refusal("not_the_owner");
  if (claimed && claimed !== "jarvis" && !(await findEmployed(w, claimed)))
    throw new Refusal("unknown_voter");
  return claimed ?? "jarvis";
}

/** Refuses a vote that may not be cast. Returns the id of the round in which it counts. */
export async function checkVote(w: Write, comment: Comment, voter: string): Promise<string> {
  const round = await w.db.debate.findFirst({
    where: { postId: comment.postId },
    orderBy: { round: "desc" },
  });
  if (!round || !isVotable(comment, round.id) || comment.author === voter)
    throw new Refusal("cannot_vote_on");
  const seat = await w.db.seat.findUnique({
    where: { debateId_agentId: { debateId: round.id, agentId: voter } },
  });
  if (seat && round.mode === "model") throw new Refusal("panelist_speaks");
  return round.id;
}

/** Casts or takes back a vote that has been checked. If that changed anything it returns true, and the caller rescores. */
export async function storeVote(
  w: Write,
  post: Post,
  {
    debateId,
    comment,
    voter,
    kind,
    reason,
  }: { debateId: string; comment: Comment; voter: string; kind: VoteKind | null; reason?: string },
): Promise<boolean> {
  const commentId = comment.id;
  const current = await w.db.vote.findFirst({ where: { commentId, voter } });
  if ((current?.kind ?? null) === kind && (current?.reason ?? "") === (reason ?? current?.reason ?? ""))
    return false;
  const about = { title: post.title, agentId: comment.author };
  if (kind) {
    await castVote(w, { debateId, voter, kind, commentId, reason: reason || null });
    w.emit("score.voted", postSubject(post.id), { ...about, vote: kind });
  } else {
    await w.db.vote.deleteMany({ where: { commentId, voter } });
    w.emit("score.unvoted", postSubject(post.id), about);
  }
  if (reason || current?.reason) await noteVote(w, post, comment, kind, reason);
  return true;
}

/** A voter has one best and one worst in a round, on different comments. The caller rescores the post. */
export async function castVote(
  w: Write,
  cast: { debateId: string; voter: string; kind: VoteKind; commentId: string; reason?: string | null },
): Promise<void> {
  const { debateId, voter, kind, commentId } = cast;
  await w.db.vote.deleteMany({ where: { debateId, voter, OR: [{ kind }, { commentId }] } });
  await w.db.vote.createMany({ data: { ...cast, createdAt: w.now } });
}
