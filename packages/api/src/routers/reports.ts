import * as core from "@jarvis/core";
import { z } from "zod";
import { procedure, router } from "../trpc.ts";

export const reportsRouter = router({
  list: procedure
    .input(core.listReportsInput.prefault({}))
    .output(core.reportPage)
    .query(({ ctx, input }) => core.listReports(ctx, input)),

  get: procedure
    .input(core.postInput)
    .output(core.reportView.nullable())
    .query(({ ctx, input }) => core.getReport(ctx, input)),

  make: procedure
    .meta({ access: "agent" })
    .input(core.makeReportInput)
    .output(core.madeReport)
    .mutation(({ ctx, input }) => core.makeReport(ctx, input)),

  recount: procedure
    .input(core.postInput)
    .output(z.void())
    .mutation(({ ctx, input }) => core.recountReport(ctx, input)),

  narrate: procedure
    .input(core.postInput)
    .output(z.void())
    .mutation(({ ctx, input }) => core.narrateReport(ctx, input)),

  schedule: procedure.output(core.reportSchedule).query(({ ctx }) => core.readReportSchedule(ctx)),

  configure: procedure
    .input(core.configureReportsInput)
    .output(z.void())
    .mutation(({ ctx, input }) => core.configureReports(ctx, input)),
});
