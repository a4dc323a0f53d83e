import * as core from "@jarvis/core";
import { z } from "zod";
import { procedure, router } from "../trpc.ts";

const id = z.object({ id: core.idInput });
const control = procedure.input(core.postInput).output(z.void());

export const boardRouter = router({
  feed: procedure
    .meta({ access: "agent" })
    .input(core.pageInput.prefault({}))
    .output(core.feedPage)
    .query(({ ctx, input }) => core.readFeed(ctx, input)),

  get: procedure
    .meta({ access: "agent" })
    .input(id)
    .output(core.postView)
    .query(({ ctx, input }) => core.getPost(ctx, input)),

  create: procedure
    .meta({ access: "agent" })
    .input(core.createPostInput)
    .output(id)
    .mutation(({ ctx, input }) => core.createPost(ctx, input)),

  comment: procedure
    .meta({ access: "agent" })
    .input(core.commentInput)
    .output(id)
    .mutation(({ ctx, input }) => core.comment(ctx, input)),

  /** The options that a draft would put to the panel. A mutation only because a draft is too long for a URL. */
  previewOptions: procedure
    .input(
      z.object({
        title: z.string().max(core.LIMITS.title),
        content: z.string().max(core.LIMITS.postContent),
      }),
    )
    .output(core.optionList)
    .mutation(({ input }) => core.findOptions(input.title, input.content)),

  pause: control.mutation(({ ctx, input }) => core.pauseDebate(ctx, input)),
  resume: control.mutation(({ ctx, input }) => core.resumeDebate(ctx, input)),
  extend: control.mutation(({ ctx, input }) => core.extendDebate(ctx, input)),
  conclude: control.mutation(({ ctx, input }) => core.concludeDebate(ctx, input)),

  restart: procedure
    .input(core.restartInput)
    .output(z.void())
    .mutation(({ ctx, input }) => core.restartDebate(ctx, input)),

  askIn: procedure
    .input(core.askInInput)
    .output(z.void())
    .mutation(({ ctx, input }) => core.askIn(ctx, input)),

  loadSample: procedure.output(z.void()).mutation(({ ctx }) => core.loadSample(ctx)),
  removeSample: procedure.output(z.void()).mutation(({ ctx }) => core.removeSample(ctx)),
});
