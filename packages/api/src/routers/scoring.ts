import * as core from "@jarvis/core";
import { z } from "zod";
import { procedure, router } from "../trpc.ts";

export const scoringRouter = router({
  vote: procedure
    .meta({ access: "agent" })
    .input(core.voteInput)
    .output(z.void())
    .mutation(({ ctx, input }) => core.vote(ctx, input)),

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

  setTier: procedure
    .input(core.setTierInput)
    .output(z.void())
    .mutation(({ ctx, input }) => core.setTier(ctx, input)),

  rebuild: procedure.output(z.void()).mutation(({ ctx }) => core.rebuildScores(ctx)),
});
