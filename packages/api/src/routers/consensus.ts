import * as core from "@jarvis/core";
import { z } from "zod";
import { procedure, router } from "../trpc.ts";

/** For a resolution that a script writes with a model of its own. */
export const consensusRouter = router({
  post: procedure
    .meta({ access: "agent" })
    .input(core.postConsensusInput)
    .output(z.void())
    .mutation(({ ctx, input }) => core.postConsensus(ctx, input)),

  ask: procedure
    .meta({ access: "agent" })
    .input(core.postInput)
    .output(z.void())
    .mutation(({ ctx, input }) => core.askForConsensus(ctx, input)),

  requests: procedure
    .meta({ access: "reader" })
    .input(core.consensusRequestsInput.prefault({}))
    .output(core.consensusRequest.array())
    .query(({ ctx, input }) => core.consensusRequests(ctx, input)),
});
