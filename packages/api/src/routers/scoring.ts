import * as core from "@jarvis/core";
import { z } from "zod";
import { procedure, router } from "../trpc.ts";

export const scoringRouter = router({
  vote: procedure
    .meta({ access: "agent" })
    .input(core.voteInput)
    .output(z.void())
    .mutation(({ ctx, input }) => core.vote(ctx, input)),

  peerVotes: procedure
    .meta({ access: "agent" })
    .input(core.peerVotesInput)
    .output(core.peerVotesResult)
    .mutation(({ ctx, input }) => core.castPeerVotes(ctx, input)),

  points: procedure
    .meta({ access: "reader" })
    .input(core.recentPointsInput.prefault({}))
    .output(core.recentPoints)
    .query(({ ctx, input }) => core.readRecentPoints(ctx, input)),

  tierHistory: procedure
    .meta({ access: "reader" })
    .input(core.tierHistoryInput.prefault({}))
    .output(core.tierChangeView.array())
    .query(({ ctx, input }) => core.tierHistory(ctx, input)),

  leaderboard: procedure
    .input(core.leaderboardInput.prefault({}))
    .output(core.leaderboard)
    .query(({ ctx, input }) => core.readLeaderboard(ctx, input)),

  record: procedure
    .input(core.agentInput)
    .output(core.agentRecord)
    .query(({ ctx, input }) => core.readAgentRecord(ctx, input)),

  decideTier: procedure
    .input(core.decideTierInput)
    .output(z.void())
    .mutation(({ ctx, input }) => core.decideTier(ctx, input)),

  /** From a key it is a proposal. */
  setTier: procedure
    .meta({ access: "agent" })
    .input(core.setTierInput)
    .output(z.void())
    .mutation(({ ctx, input }) => core.setTier(ctx, input)),

  rebuild: procedure.output(z.void()).mutation(({ ctx }) => core.rebuildScores(ctx)),
});
