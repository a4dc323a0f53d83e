import * as core from "@jarvis/core";
import { z } from "zod";
import { procedure, router } from "../trpc.ts";

const id = z.object({ id: core.idInput });

export const autoPosterRouter = router({
  get: procedure.output(core.autoPosterView).query(({ ctx }) => core.readAutoPoster(ctx)),

  configure: procedure
    .input(core.configureAutoPosterInput)
    .output(z.void())
    .mutation(({ ctx, input }) => core.configureAutoPoster(ctx, input)),

  saveTopic: procedure
    .input(core.saveTopicInput)
    .output(id)
    .mutation(({ ctx, input }) => core.saveTopic(ctx, input)),

  removeTopic: procedure
    .input(id)
    .output(z.void())
    .mutation(({ ctx, input }) => core.removeTopic(ctx, input)),

  addStarterTopics: procedure
    .input(core.starterTopicsInput)
    .output(z.void())
    .mutation(({ ctx, input }) => core.addStarterTopics(ctx, input)),
});
