import {
  type Ballot,
  type Comment,
  CommentKind,
  type Direct,
  direct,
  type Poll,
  type Post,
  type Reaction,
  type RowOf,
  sql,
  type Summary,
  VoteKind,
} from "@jarvis/db";
import { z } from "zod";
import type { Context } from "../context.ts";
import { postSubject } from "../events/types.ts";
import { troubledJob, troubledJobsOf } from "../jobs/troubled.ts";
import { Refusal } from "../refusal.ts";
import { consensusOf, consensusView } from "./consensus/view.ts";
import { seated, type SeatedDebate } from "./debate/load.ts";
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

export const postView = z.compile(
  postFields.extend({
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
  }),
);
export type PostView = z.output<typeof postView>;

interface Thread extends Post {
  debates: (SeatedDebate & { votes: RowOf<"Vote">[] })[];
  comments: Comment[];
  reactions: Reaction[];
  summaries: Summary[];
  polls: (Poll & { ballots: Ballot[] })[];
}

function readThread(sqlite: Direct, id: string): Thread {
  const [post] = sqlite.rows("Post", sql`WHERE id = ${id}`);
  if (!post) throw new Refusal("post_not_found");
  const itsOwn = sql`WHERE postId = ${id} ORDER BY seq`;
  return Object.assign(post, {
    debates: sqlite.rows("Debate", sql`WHERE postId = ${id} ORDER BY round`).map((debate) =>
      Object.assign(seated(sqlite, debate), {
        votes: sqlite.rows("Vote", sql`WHERE debateId = ${debate.id}`),
      }),
    ),
    comments: sqlite.rows("Comment", itsOwn),
    reactions: sqlite.rows("Reaction", itsOwn),
    summaries: sqlite.rows("Summary", sql`WHERE postId = ${id}`),
    polls: sqlite
      .rows("Poll", itsOwn)
      .map((poll) => ({ ...poll, ballots: sqlite.rows("Ballot", sql`WHERE pollId = ${poll.id}`) })),
  });
}

export function getPost(ctx: Context, { id }: { id: string }): Promise<PostView> {
  // At one moment, so that a round that closes meanwhile is not seen half closed.
  return direct(ctx.db, (sqlite) => {
    const post = readThread(sqlite, id);
    const troubled = troubledJobsOf(sqlite, [postSubject(id)]);
    const votes = post.debates.flatMap((debate) => debate.votes);
    const best = new Set(
      post.debates.flatMap((debate) => mostVoted(debate.votes.filter(({ kind }) => kind === "best"))),
    );

    const latestId = post.debates.at(-1)?.id;
    const notesOn = (target: string): Pick<PostView, "reactions" | "summary"> => ({
      reactions: reactionsTo(target, post.reactions),
      summary: summaryOf(post, latestId, target),
    });

    const debates = post.debates.map((debate) => toDebateView(debate, troubled));
    for (const debate of debates) debate.evidence = evidenceFor(ctx.actor, debate.evidence);
    // The rows are this call's own. Adding to them takes a fraction of the time of a spread.
    const comments = post.comments.map((comment) =>
      Object.assign(comment, notesOn(comment.id), {
        votable: isVotable(comment, latestId),
        statement: comment.kind === "checklist" ? null : comment.turn,
        findings: comment.kind === "checklist" ? comment.turn : null,
        votes: votes.filter((vote) => vote.commentId === comment.id),
        best: best.has(comment.id),
      }),
    );
    const consensus = consensusOf(post.debates.at(-1)?.resolution, comments);
    const polls = post.polls.map(toPollView);
    return postView.parse(
      Object.assign(post, notesOn(id), { debates, consensus, polls, troubledJobs: troubled }),
    );
  });
}

function mostVoted(votes: { commentId: string }[]): string[] {
  const count = (id: string): number => votes.filter((vote) => vote.commentId === id).length;
  const ids = votes.map((vote) => vote.commentId);
  const most = Math.max(...ids.map(count));
  return ids.filter((id) => count(id) === most);
}
