// A voter's best and worst on a post, sent together.
import { VoteKind } from "@jarvis/db";
import { z } from "zod";
import type { Context } from "../context.ts";
import { Refusal } from "../refusal.ts";
import { rescoreAndReview } from "../scoring/tiers.ts";
import { write } from "../write.ts";
import { loadPost, postInput } from "./load-post.ts";
import { checkVote, isVotable, storeVote, voteInput, voterFor } from "./vote.ts";

/** Between fewer agents than this, best and worst mean little. */
const MIN_SPEAKERS = 3;

const { commentId, reason, voter } = voteInput.shape;
export const peerVotesInput = postInput.extend({
  voter,
  votes: z
    .array(z.object({ commentId, kind: z.enum(VoteKind), reason }))
    .min(1)
    .max(10),
});

/** `replaced` if the voter had voted in the round before. `ignored` if too few agents have spoken. */
export const peerVotesResult = z.enum(["added", "replaced", "ignored"]);

/** All of them or none. */
export function castPeerVotes(
  ctx: Context,
  { postId, votes, ...claimed }: z.output<typeof peerVotesInput>,
): Promise<z.output<typeof peerVotesResult>> {
  return write(ctx, async (w) => {
    const post = await loadPost(w, postId);
    const voter = await voterFor(w, claimed.voter);
    if (
      (["kind", "commentId"] as const).some(
        (field) => new Set(votes.map((vote) => vote[field])).size < votes.length,
      )
    )
      throw new Refusal("repeated_vote");
    const comments = await w.db.comment.findMany({ where: { postId } });
    const checked = [];
    for (const vote of votes) {
      const comment = comments.find(({ id }) => id === vote.commentId);
      if (!comment) throw new Refusal("cannot_vote_on");
      checked.push({ ...vote, comment, voter, debateId: await checkVote(w, comment, voter) });
    }

    const debateId = checked[0]?.debateId;
    const speakers = new Set(
      comments.filter((comment) => isVotable(comment, debateId)).map(({ author }) => author),
    );
    if (voter !== "owner" && speakers.size < MIN_SPEAKERS) return "ignored";
    const earlier = await w.db.vote.count({ where: { debateId, voter } });
    for (const vote of checked) await storeVote(w, post, vote);
    await rescoreAndReview(w, postId);
    return earlier > 0 ? "replaced" : "added";
  });
}
