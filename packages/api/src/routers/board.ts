import * as core from "@jarvis/core";
import { z } from "zod";
import { procedure, router } from "../trpc.ts";

const id = z.object({ id: core.idInput });
const control = procedure.input(core.postInput).output(z.void());

export const boardRouter = router({
  feed: procedure
    .meta({ access: "reader" })
    .input(core.feedInput.prefault({}))
    .output(core.feedPage)
    .query(({ ctx, input }) => core.readFeed(ctx, input)),

  list: procedure
    .meta({ access: "reader" })
    .input(core.listPostsInput.prefault({}))
    .output(core.postList)
    .query(({ ctx, input }) => core.listPosts(ctx, input)),

  search: procedure
    .meta({ access: "reader" })
    .input(core.searchInput)
    .output(core.searchPage)
    .query(({ ctx, input }) => core.searchPosts(ctx, input)),

  stats: procedure
    .meta({ access: "reader" })
    .output(core.boardStats)
    .query(({ ctx }) => core.readStats(ctx)),
  insights: procedure.output(core.insights).query(({ ctx }) => core.readInsights(ctx)),

  get: procedure
    .meta({ access: "reader" })
    .input(id)
    .output(core.postView)
    .query(({ ctx, input }) => core.getPost(ctx, input)),

  related: procedure
    .input(core.postInput)
    .output(core.related)
    .query(({ ctx, input }) => core.readRelated(ctx, input)),

  export: procedure
    .input(core.postInput)
    .output(core.exported)
    .query(({ ctx, input }) => core.exportPost(ctx, input)),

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

  react: procedure
    .meta({ access: "agent" })
    .input(core.reactInput)
    .output(z.void())
    .mutation(({ ctx, input }) => core.react(ctx, input)),

  edit: procedure
    .input(core.editPostInput)
    .output(z.void())
    .mutation(({ ctx, input }) => core.editPost(ctx, input)),

  delete: procedure
    .input(core.postInput)
    .output(z.void())
    .mutation(({ ctx, input }) => core.deletePost(ctx, input)),

  share: procedure
    .input(core.shareInput)
    .output(z.void())
    .mutation(({ ctx, input }) => core.sharePost(ctx, input)),

  editComment: procedure
    .input(core.editCommentInput)
    .output(z.void())
    .mutation(({ ctx, input }) => core.editComment(ctx, input)),

  deleteComment: procedure
    .input(core.commentRef)
    .output(z.void())
    .mutation(({ ctx, input }) => core.deleteComment(ctx, input)),

  summarise: procedure
    .input(core.targetInput)
    .output(z.void())
    .mutation(({ ctx, input }) => core.summarise(ctx, input)),

  /** The options that a draft would put to the panel, and tags for it. A mutation only because a draft is too long for a URL. */
  preview: procedure
    .input(core.draftInput)
    .output(z.object({ options: core.optionList, tags: z.array(z.string()) }))
    .mutation(async ({ ctx, input }) => ({
      options: core.findOptions(input.title, input.content),
      tags: await core.suggestTags(ctx, input),
    })),

  pause: control.mutation(({ ctx, input }) => core.pauseDebate(ctx, input)),
  resume: control.mutation(({ ctx, input }) => core.resumeDebate(ctx, input)),
  extend: control.mutation(({ ctx, input }) => core.extendDebate(ctx, input)),
  conclude: control.mutation(({ ctx, input }) => core.concludeDebate(ctx, input)),

  concludeOverdue: procedure
    .meta({ access: "agent" })
    .output(z.array(z.string()))
    .mutation(({ ctx }) => core.concludeOverdue(ctx)),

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
