import * as core from "@jarvis/core";
import { z } from "zod";
import { procedure, router } from "../trpc.ts";

const onBuild = procedure.input(core.buildRef);

export const buildsRouter = router({
  list: procedure
    .input(core.listBuildsInput)
    .output(core.buildView.array())
    .query(({ ctx, input }) => core.listBuilds(ctx, input)),

  output: procedure
    .input(core.stepRef)
    .output(core.stepOutput)
    .query(({ ctx, input }) => core.readStepOutput(ctx, input)),

  diff: onBuild.output(core.changes.nullable()).query(({ ctx, input }) => core.readDiff(ctx, input)),

  graph: procedure
    .input(core.graphInput)
    .output(core.branchGraph)
    .query(({ ctx, input }) => core.readGraph(ctx, input)),

  budget: procedure
    .output(z.object({ spentUsd: z.number(), budgetUsd: z.number() }))
    .query(({ ctx }) => core.readBuildBudget(ctx)),

  explain: procedure
    .input(core.explainInput)
    .output(core.explanation)
    .query(({ ctx, input }) => core.explainLine(ctx, input)),

  note: procedure
    .input(core.noteInput)
    .output(z.object({ id: z.int() }))
    .mutation(({ ctx, input }) => core.addNote(ctx, input)),

  removeNote: procedure
    .input(core.removeNoteInput)
    .output(z.void())
    .mutation(({ ctx, input }) => core.removeNote(ctx, input)),

  answer: procedure
    .input(core.answerBuildInput)
    .output(z.void())
    .mutation(({ ctx, input }) => core.answerBuild(ctx, input)),

  approveSpec: procedure
    .input(core.approveSpecInput)
    .output(z.void())
    .mutation(({ ctx, input }) => core.approveSpec(ctx, input)),

  sendBack: procedure
    .input(core.sendBackInput)
    .output(z.void())
    .mutation(({ ctx, input }) => core.sendBack(ctx, input)),

  merge: procedure
    .input(core.mergeInput)
    .output(z.void())
    .mutation(({ ctx, input }) => core.mergeBuild(ctx, input)),

  retry: procedure
    .input(core.retryBuildInput)
    .output(core.buildRef)
    .mutation(({ ctx, input }) => core.retryBuild(ctx, input)),

  revert: onBuild.output(core.buildRef).mutation(({ ctx, input }) => core.revertBuild(ctx, input)),
  pause: onBuild.output(z.void()).mutation(({ ctx, input }) => core.pauseBuild(ctx, input)),
  resume: onBuild.output(z.void()).mutation(({ ctx, input }) => core.resumeBuild(ctx, input)),
  cancel: onBuild.output(z.void()).mutation(({ ctx, input }) => core.cancelBuild(ctx, input)),
  dismiss: onBuild.output(z.void()).mutation(({ ctx, input }) => core.dismissBuild(ctx, input)),
});
