import * as core from "@jarvis/core";
import { octetInputParser } from "@trpc/server/http";
import { z } from "zod";
import { procedure, router } from "../trpc.ts";

export const advisorRouter = router({
  get: procedure.output(core.advisorView).query(({ ctx }) => core.readAdvisor(ctx)),

  figures: procedure.output(core.businessFigures).query(({ ctx }) => core.readFigures(ctx)),

  saveBusiness: procedure
    .input(core.business)
    .output(z.void())
    .mutation(({ ctx, input }) => core.saveBusiness(ctx, input)),

  /** The body is the file's bytes. The server lets this one be larger than any other. */
  upload: procedure
    .input(octetInputParser)
    .output(core.fileRef)
    .mutation(({ ctx, input }) => core.receiveFile(ctx, input)),

  /** It changes nothing. As a query, it would be read again at every event. */
  preview: procedure
    .input(core.previewFileInput)
    .output(core.filePreview)
    .mutation(({ ctx, input }) => core.previewFile(ctx, input)),

  import: procedure
    .input(core.importFileInput)
    .output(core.uploadRef)
    .mutation(({ ctx, input }) => core.importFile(ctx, input)),

  undo: procedure
    .input(core.uploadRef)
    .output(z.void())
    .mutation(({ ctx, input }) => core.undoUpload(ctx, input)),

  loadSample: procedure.output(z.void()).mutation(({ ctx }) => core.loadSampleBusiness(ctx)),

  removeSample: procedure.output(z.void()).mutation(({ ctx }) => core.removeSampleBusiness(ctx)),

  sampleFile: procedure
    .input(core.sampleFileInput)
    .output(z.string())
    .query(({ ctx, input }) => core.readSampleFile(ctx, input)),

  advise: procedure
    .input(core.adviseInput)
    .output(z.void())
    .mutation(({ ctx, input }) => core.advise(ctx, input)),

  recommendations: procedure
    .input(core.listRecommendationsInput)
    .output(core.recommendationPage)
    .query(({ ctx, input }) => core.listRecommendations(ctx, input)),

  decide: procedure
    .input(core.decideRecommendationInput)
    .output(z.void())
    .mutation(({ ctx, input }) => core.decideRecommendation(ctx, input)),
});
