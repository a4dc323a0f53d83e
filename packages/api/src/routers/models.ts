import * as core from "@jarvis/core";
import { z } from "zod";
import { orNever, procedure, router } from "../trpc.ts";

// A draft can hold a key, so it always travels in a mutation's body and never in a URL.
const onDraft = procedure.input(core.providerDraft);

export const modelsRouter = router({
  providers: procedure.output(core.providerView.array()).query(({ ctx }) => core.listProviders(ctx)),
  spend: procedure.output(core.spendReport).query(({ ctx }) => core.readSpend(ctx)),

  list: onDraft
    .output(core.modelList)
    .mutation(({ ctx, input, signal }) => core.listModels(ctx, input, orNever(signal))),
  test: onDraft
    .output(core.testResult)
    .mutation(({ ctx, input, signal }) => core.testProvider(ctx, input, orNever(signal))),
  save: onDraft.output(z.void()).mutation(({ ctx, input }) => core.saveProvider(ctx, input)),

  remove: procedure
    .input(z.object({ id: core.providerId }))
    .output(z.void())
    .mutation(({ ctx, input }) => core.removeProvider(ctx, input)),
});
