import { VoteKind } from "@jarvis/db";
import { distinct } from "../../limits.ts";
import { rescore } from "../../scoring/points.ts";
import { insertAll } from "../../sql.ts";
import { findOrAddAgent, isAgentId } from "../agents.ts";
import { flag, oneOf, text, trimmed, word } from "../columns.ts";
import { findComments, namedBy, NO_COMMENT, Slots } from "../lookups.ts";
import { defineTable } from "../table.ts";

const columns = {
  post_id: text,
  comment_id: text,
  voter_id: word,
  vote_type: oneOf(VoteKind),
  reason: trimmed,
  is_owner_vote: flag,
};

export const peerVotes = defineTable({
  name: "peer_votes",
  columns,
  async add(run, rows) {
    const { w } = run;
    const cast = await w.db.vote.findMany({ select: { debateId: true, voter: true, kind: true } });
    const slots = new Slots(cast.map(({ debateId, voter, kind }) => [debateId, voter, kind]));
    const voters = new Set<string>();

    for (const batch of run.batches("peer_votes", rows)) {
      const comments = await findComments(w, namedBy(batch, "comment_id"));
      const data = batch.flatMap((row) => {
        const { vote_type: kind, reason, at: createdAt } = row;
        const voter = row.is_owner_vote ? "owner" : row.voter_id;
        const comment = comments.get(row.comment_id);
        if (!comment) return run.skip(row, NO_COMMENT);
        const { id: commentId, postId, debateId, author } = comment;
        if (!voter || !kind) return run.skip(row, "It has no voter, or is neither best nor worst.");
        if ((row.post_id ?? postId) !== postId) return run.skip(row, "Its comment is on another post.");
        if (!debateId) return run.skip(row, "Its post is a note here, and a note has no votes.");
        if (comment.kind !== "comment" || !isAgentId(author) || author === voter)
          return run.skip(row, "It is not for another agent's comment.");
        if (!slots.take(debateId, voter, kind))
          return run.skip(row, `Its voter already has a ${kind} vote on the post.`);
        return { debateId, voter, kind, commentId, reason, createdAt };
      });
      await insertAll(w, "Vote", data);
      for (const { voter, createdAt: at } of data) {
        if (isAgentId(voter) && !voters.has(voter)) await findOrAddAgent(run, voter, { at });
        voters.add(voter);
      }
      await rescore(w, distinct([...comments.values()].map(({ postId }) => postId)));
    }
  },
});
