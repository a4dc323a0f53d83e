import * as core from "@jarvis/core";
import { z } from "zod";
import { procedure, router } from "../trpc.ts";

const id = z.object({ id: core.idInput });
const onPage = procedure.input(core.wikiPageInput);

export const wikiRouter = router({
  status: procedure.output(core.wikiStatus).query(({ ctx }) => core.readWikiStatus(ctx)),
  tree: procedure.output(core.wikiTree).query(({ ctx }) => core.readWikiTree(ctx)),
  page: onPage.output(core.wikiPage).query(({ ctx, input }) => core.readWikiPage(ctx, input)),
  view: onPage.output(core.wikiPageView).query(({ ctx, input }) => core.viewWikiPage(ctx, input)),

  search: procedure
    .input(core.searchWikiInput)
    .output(core.wikiHits)
    .query(({ ctx, input }) => core.searchWiki(ctx, input)),

  // A mutation, because a page is too long for a URL.
  preview: procedure
    .input(core.savePageInput.omit({ version: true }))
    .output(core.drawnPage)
    .mutation(({ ctx, input }) => core.drawPage(ctx, input)),

  save: procedure
    .input(core.savePageInput)
    .output(core.savedPage)
    .mutation(({ ctx, input }) => core.savePage(ctx, input)),

  trash: onPage
    .output(z.object({ file: z.string() }))
    .mutation(({ ctx, input }) => core.trashPage(ctx, input)),

  markFolder: procedure
    .input(core.markFolderInput)
    .output(z.void())
    .mutation(({ ctx, input }) => core.markFolder(ctx, input)),

  saveResolution: procedure
    .input(core.postInput)
    .output(z.object({ path: z.string() }))
    .mutation(({ ctx, input }) => core.saveResolution(ctx, input)),

  ask: procedure
    .input(core.askWikiInput)
    .output(id)
    .mutation(({ ctx, input }) => core.askWiki(ctx, input)),

  question: procedure
    .input(id)
    .output(core.wikiQuestion)
    .query(({ ctx, input }) => core.readWikiQuestion(ctx, input)),

  questions: procedure.output(core.listedQuestion.array()).query(({ ctx }) => core.recentWikiQuestions(ctx)),
});
