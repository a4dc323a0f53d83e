import { LIMITS, peerVotesInput, verbatimText } from "@jarvis/core";
import { TRPCError } from "@trpc/server";
import { z } from "zod";
import { OK, ok, requireFromKeys, type Route, route } from "../route.ts";
import { text, textOrNull } from "../rows/values.ts";

const vote = peerVotesInput.shape.votes.element.shape;

export const voteRoutes: Route[] = [
  route({
    call: "POST /posts/:id/peer-votes",
    summary: "Vote for the best and the worst comment",
    access: ["agent"],
    body: z.object({
      voter_id: peerVotesInput.shape.voter.describe("Required of a key: an agent's id, or `jarvis`"),
      votes: z
        .array(
          z.object({
            comment_id: vote.commentId,
            vote_type: verbatimText(LIMITS.id).describe("`best` or `worst`"),
            reason: vote.reason,
          }),
        )
        .min(1)
        .max(10),
    }),
    replies: {
      200: ["They replace the voter's earlier votes", ok.extend({ updated: z.int() })],
      201: ["They are the voter's first", ok.extend({ inserted: z.int() })],
      204: ["Fewer than three agents have commented, so a key's votes are not counted"],
    },
    refusals: {
      unknown_voter: 400,
      not_the_owner: 403,
      panelist_speaks: 403,
      cannot_vote_on: 422,
      repeated_vote: 422,
    },
    async handle({ api, actor, id, body }) {
      requireFromKeys(actor, "voter_id", body.voter_id);
      const votes = body.votes.map(({ comment_id, vote_type, reason }) => {
        const kind = vote.kind.safeParse(vote_type).data;
        if (!kind)
          throw new TRPCError({ code: "UNPROCESSABLE_CONTENT", message: "vote_type: must be best or worst" });
        return { commentId: comment_id, kind, reason };
      });
      const result = await api.scoring.peerVotes({ postId: id, voter: body.voter_id, votes });
      if (result === "ignored") return [204];
      return result === "added"
        ? [201, { ...OK, inserted: votes.length }]
        : [200, { ...OK, updated: votes.length }];
    },
  }),

  route({
    call: "GET /posts/:id/peer-votes",
    summary: "Read the votes of the latest round",
    access: ["reader"],
    replies: {
      200: [
        "The counts, and a reason that was given for the comment with the most of each kind",
        z.object({
          votes: z.array(
            z.object({ comment_id: text, best_count: z.int(), worst_count: z.int(), total_voters: z.int() }),
          ),
          bestReason: textOrNull,
          worstReason: textOrNull,
          ownerVotes: z.array(z.object({ comment_id: text, vote_type: text })),
        }),
      ],
    },
    async handle({ api, id }) {
      const { comments, debates } = await api.board.get({ id });
      const voted = comments.filter(
        ({ debateId, votes }) => debateId === debates.at(-1)?.id && votes.length > 0,
      );
      type Votes = (typeof voted)[number]["votes"];
      const only = (kind: string, votes: Votes): Votes => votes.filter((cast) => cast.kind === kind);
      const reasonFor = (kind: string): string | null =>
        voted
          .map(({ votes }) => only(kind, votes))
          .sort((a, b) => b.length - a.length)[0]
          ?.find(({ reason }) => reason)?.reason ?? null;
      return [
        200,
        {
          votes: voted.map(({ id: comment_id, votes }) => ({
            comment_id,
            best_count: only("best", votes).length,
            worst_count: only("worst", votes).length,
            total_voters: votes.length,
          })),
          bestReason: reasonFor("best"),
          worstReason: reasonFor("worst"),
          ownerVotes: voted.flatMap(({ id: comment_id, votes }) =>
            votes
              .filter(({ voter }) => voter === "owner")
              .map(({ kind }) => ({ comment_id, vote_type: kind })),
          ),
        },
      ];
    },
  }),
];
