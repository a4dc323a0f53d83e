import * as core from "@jarvis/core";
import { z } from "zod";
import { procedure, router } from "../trpc.ts";

export const memoryRouter = router({
  get: procedure
    .input(core.memoryInput)
    .output(core.memoryView)
    .query(({ ctx, input }) => core.readMemory(ctx, input)),

  tell: procedure
    .input(core.tellInput)
    .output(z.void())
    .mutation(({ ctx, input }) => core.tell(ctx, input)),

  edit: procedure
    .input(core.editMemoryInput)
    .output(z.void())
    .mutation(({ ctx, input }) => core.editMemory(ctx, input)),

  pin: procedure
    .input(core.pinMemoryInput)
    .output(z.void())
    .mutation(({ ctx, input }) => core.pinMemory(ctx, input)),

  delete: procedure
    .input(core.entryRef)
    .output(z.void())
    .mutation(({ ctx, input }) => core.deleteMemory(ctx, input)),

  consolidate: procedure
    .input(core.memoryInput)
    .output(z.void())
    .mutation(({ ctx, input }) => core.consolidateNow(ctx, input)),

  legacies: procedure.output(core.legacyView.array()).query(({ ctx }) => core.listLegacies(ctx)),

  private: procedure.output(core.privateMemoryView).query(({ ctx }) => core.readPrivateMemory(ctx)),

  rules: procedure.output(core.rulesView).query(({ ctx }) => core.readRules(ctx)),

  saveRules: procedure
    .input(core.saveRulesInput)
    .output(z.void())
    .mutation(({ ctx, input }) => core.saveRules(ctx, input)),
});
