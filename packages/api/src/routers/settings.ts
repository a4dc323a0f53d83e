import { overview, readOverview, updateSettings, updateSettingsInput } from "@jarvis/core";
import { z } from "zod";
import { procedure, router } from "../trpc.ts";

export const settingsRouter = router({
  get: procedure.output(overview).query(({ ctx }) => readOverview(ctx)),

  update: procedure
    .input(updateSettingsInput)
    .output(z.void())
    .mutation(({ ctx, input }) => updateSettings(ctx, input)),
});
