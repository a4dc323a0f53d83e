import * as core from "@jarvis/core";
import { z } from "zod";
import { procedure, router } from "../trpc.ts";

export const toolsRouter = router({
  list: procedure
    .input(core.listToolsInput)
    .output(z.array(core.toolView))
    .query(({ ctx, input }) => core.listTools(ctx, input)),
  setPermission: procedure
    .input(core.setPermissionInput)
    .output(z.void())
    .mutation(({ ctx, input }) => core.setPermission(ctx, input)),
  getCall: procedure
    .input(core.callRef)
    .output(core.callView)
    .query(({ ctx, input }) => core.readCall(ctx, input)),
  research: procedure
    .input(core.researchRef)
    .output(core.researchView)
    .query(({ ctx, input }) => core.readResearch(ctx, input)),
  decide: procedure
    .input(core.decideCallInput)
    .output(z.void())
    .mutation(({ ctx, input }) => core.decideCall(ctx, input)),
  dismiss: procedure
    .input(core.callRef)
    .output(z.void())
    .mutation(({ ctx, input }) => core.dismissCall(ctx, input)),
});
