import { CommentKind, VoteKind } from "@jarvis/db";
import { z } from "zod";
import type { Context } from "../context.ts";
import { postSubject } from "../events/types.ts";
import { troubledJob, troubledJobs } from "../jobs/troubled.ts";
import { Refusal } from "../refusal.ts";
import { consensusOf, consensusView } from "./consensus/view.ts";
import { findingList, statement } from "./debate/shapes.ts";
import { pollView, toPollView } from "./polls/polls.ts";
import { reactionsTo, reactionsView } from "./react.ts";
import { evidenceFor } from "./sharing.ts";
import { summaryOf, summaryView } from "./summary.ts";
import { debateView, postFields, toDebateView } from "./views.ts";
import { isVotable } from "./vote.ts";

const commentView = z.object({
  id: z.string(),
  debateId: z.string().nullable(),
  parentId: z.string().nullable(),
  kind: z.enum(CommentKind),
  author: z.string(),
  authorName: z.string(),
  content: z.string(),
  createdAt: z.string(),
  editedAt: z.string().nullable(),
  /** It has been emptied, and stays only because it has replies. */
  deletedAt: z.string().nullable(),
  statement: statement.nullable(),
  findings: findingList.nullable(),
  votes: z.array(z.object({ voter: z.string(), kind: z.enum(VoteKind), reason: z.string().nullable() })),
  votable: z.boolean(),
  reactions: reactionsView,
  summary: summaryView,
  /** It has the most best votes of its round. */
  best: z.boolean(),
});

export const postView = postFields.extend({
  content: z.string(),
  asProposal: z.boolean(),
  reactions: reactionsView,
  summary: summaryView,
  consensus: consensusView,
  polls: z.array(pollView),
  /** Oldest first. A note has none. */
  debates: z.array(debateView),
  comments: z.array(commentView),
  troubledJobs: z.array(troubledJob),
});
export type PostView = z.output<typeof postView>;

export function getPost(ctx: Context, { id }: { id: string }): Promise<PostView> {
  // One transaction, so that a round that closes meanwhile is not seen half closed.
  return ctx.db.$transaction(async (db) => {
    const post = await db.post.findUnique({
      where: { id },
      include: {
        debates: {
          orderBy: { round: "asc" },
          include: { seats: { orderBy: { seq: "asc" } }, resolution: true, votes: true },
        },
        comments: { orderBy: { seq: "asc" } },
        reactions: { orderBy: { seq: "asc" } },
        summaries: true,
        polls: { orderBy: { seq: "asc" }, include: { ballots: true } },
      },
    });
    if (!post) throw new Refusal("post_not_found");
    const troubled = await troubledJobs({ ...ctx, db }, { subject: postSubject(id) });
    const votes = post.debates.flatMap((debate) => debate.votes);
    const best = new Set(
      post.debates.flatMap((debate) => mostVoted(debate.votes.filter(({ kind }) => kind === "best"))),
    );

    const latestId = post.debates.at(-1)?.id;
    const notesOn = (target: string): Pick<PostView, "reactions" | "summary"> => ({
      reactions: reactionsTo(target, post.reactions),
      summary: summaryOf(post, latestId, target),
    });

    return postView.parse({
      ...post,
      ...notesOn(id),
      consensus: consensusOf(post.debates.at(-1)?.resolution, post.comments),
      polls: post.polls.map(toPollView),
      troubledJobs: troubled,
      debates: post.debates
        .map((debate) => toDebateView(debate, troubled))
        .map((debate) => ({ ...debate, evidence: evidenceFor(ctx.actor, debate.evidence) })),
      comments: post.comments.map((comment) => ({
        ...comment,
        ...notesOn(comment.id),
        votable: isVotable(comment, latestId),
        statement: comment.kind === "checklist" ? null : comment.turn,
        findings: comment.kind === "checklist" ? comment.turn : null,
        votes: votes.filter((vote) => vote.commentId === comment.id),
        best: best.has(comment.id),
      })),
    });
  });
}

function mostVoted(votes: { commentId: string }[]): string[] {
  const count = (id: string): number => votes.filter((vote) => vote.commentId === id).length;
  const ids = votes.map((vote) => vote.commentId);
  const most = Math.max(...ids.map(count));
  return ids.filter((id) => count(id) === most);
}
