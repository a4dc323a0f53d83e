import * as core from "@jarvis/core";
import { z } from "zod";
import { procedure, router } from "../trpc.ts";
import { projectSetUpProcedures } from "./project-set-up.ts";

export const projectsRouter = router({
  list: procedure.output(core.projectView.array()).query(({ ctx }) => core.listProjects(ctx)),

  add: procedure
    .input(core.addProjectInput)
    .output(z.object({ id: z.string(), baseBranch: z.string() }))
    .mutation(({ ctx, input }) => core.addProject(ctx, input)),

  edit: procedure
    .input(core.editProjectInput)
    .output(z.void())
    .mutation(({ ctx, input }) => core.editProject(ctx, input)),

  remove: procedure
    .input(core.projectRef)
    .output(z.void())
    .mutation(({ ctx, input }) => core.removeProject(ctx, input)),

  setForPost: procedure
    .input(core.postProjectInput)
    .output(z.void())
    .mutation(({ ctx, input }) => core.setPostProject(ctx, input)),

  ...projectSetUpProcedures,
});
