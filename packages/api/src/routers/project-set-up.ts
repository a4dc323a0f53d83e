import * as core from "@jarvis/core";
import { z } from "zod";
import { procedure } from "../trpc.ts";

export const projectSetUpProcedures = {
  inspect: procedure
    .input(core.inspectInput)
    .output(core.inspection)
    .query(({ ctx, input }) => core.inspectRepository(ctx, input)),

  test: procedure
    .input(core.projectRef)
    .output(z.void())
    .mutation(({ ctx, input }) => core.testProject(ctx, input)),
};
