import * as core from "@jarvis/core";
import { z } from "zod";
import { procedure, router } from "../trpc.ts";

export const decisionsRouter = router({
  log: procedure
    .input(core.decisionLogInput.prefault({}))
    .output(core.decisionLog)
    .query(({ ctx, input }) => core.readDecisionLog(ctx, input)),

  answer: procedure
    .input(core.answerInput)
    .output(z.void())
    .mutation(({ ctx, input }) => core.answerCheckBack(ctx, input)),

  postpone: procedure
    .input(core.postponeInput)
    .output(z.void())
    .mutation(({ ctx, input }) => core.postponeCheckBack(ctx, input)),
});
