import * as core from "@jarvis/core";
import { z } from "zod";
import { procedure, router } from "../trpc.ts";

export const pollsRouter = router({
  create: procedure
    .meta({ access: "agent" })
    .input(core.createPollInput)
    .output(z.object({ id: z.string() }))
    .mutation(({ ctx, input }) => core.createPoll(ctx, input)),

  answer: procedure
    .meta({ access: "agent" })
    .input(core.answerPollInput)
    .output(z.void())
    .mutation(({ ctx, input }) => core.answerPoll(ctx, input)),

  askPanel: procedure
    .input(core.pollRef)
    .output(z.void())
    .mutation(({ ctx, input }) => core.askPanel(ctx, input)),

  close: procedure
    .input(core.closePollInput)
    .output(z.void())
    .mutation(({ ctx, input }) => core.closePoll(ctx, input)),

  delete: procedure
    .input(core.pollRef)
    .output(z.void())
    .mutation(({ ctx, input }) => core.deletePoll(ctx, input)),
});
