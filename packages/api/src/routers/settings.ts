import { overview, readOverview, readSettings, updateSettings, updateSettingsInput } from "@jarvis/core";
import { z } from "zod";
import { procedure, router } from "../trpc.ts";

export const settingsRouter = router({
  get: procedure.output(overview).query(({ ctx }) => readOverview(ctx)),

  posting: procedure
    .meta({ access: "reader" })
    .output(z.object({ paused: z.boolean() }))
    .query(async ({ ctx }) => ({ paused: (await readSettings(ctx)).postingPaused })),

  update: procedure
    .input(updateSettingsInput)
    .output(z.void())
    .mutation(({ ctx, input }) => updateSettings(ctx, input)),
});
