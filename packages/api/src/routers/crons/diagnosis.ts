import * as core from "@jarvis/core";
import { z } from "zod";
import { procedure } from "../../trpc.ts";

export const diagnosisProcedures = {
  diagnose: procedure
    .meta({ access: "agent" })
    .input(core.diagnoseInput)
    .output(core.runRef)
    .mutation(({ ctx, input }) => core.diagnose(ctx, input)),

  diagnosis: procedure
    .meta({ access: "reader" })
    .input(core.runRef)
    .output(core.diagnosisView.nullable())
    .query(({ ctx, input }) => core.readDiagnosis(ctx, input)),

  escalate: procedure
    .input(core.escalateInput)
    .output(z.object({ id: z.string() }))
    .mutation(({ ctx, input }) => core.escalate(ctx, input)),
};
