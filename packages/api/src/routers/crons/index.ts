import * as core from "@jarvis/core";
import { z } from "zod";
import { procedure, router } from "../../trpc.ts";
import { diagnosisProcedures } from "./diagnosis.ts";
import { hostProcedures } from "./host.ts";
import { watchProcedures } from "./watch.ts";

const reading = procedure.meta({ access: "reader" });
const onCron = procedure.input(core.cronRef);

export const cronsRouter = router({
  list: reading.output(core.cronList).query(({ ctx }) => core.listCrons(ctx)),

  get: reading
    .input(core.cronRef)
    .output(core.cronView)
    .query(({ ctx, input }) => core.getCron(ctx, input)),

  runs: reading
    .input(core.listRunsInput)
    .output(core.runPage)
    .query(({ ctx, input }) => core.listRuns(ctx, input)),

  run: reading
    .input(core.runRef)
    .output(core.runWithOutput)
    .query(({ ctx, input }) => core.getRun(ctx, input)),

  timeline: reading.output(core.timeline).query(({ ctx }) => core.readTimeline(ctx)),

  definition: onCron.output(core.cronDefinition).query(({ ctx, input }) => core.readDefinition(ctx, input)),

  previewSchedule: procedure
    .input(core.previewScheduleInput)
    .output(core.schedulePreview)
    .query(({ ctx, input }) => core.previewSchedule(ctx, input)),

  create: procedure
    .input(core.createCronInput)
    .output(core.cronRef)
    .mutation(({ ctx, input }) => core.createCron(ctx, input)),

  edit: procedure
    .input(core.editCronInput)
    .output(z.void())
    .mutation(({ ctx, input }) => core.editCron(ctx, input)),

  pause: procedure
    .input(core.pauseCronInput)
    .output(z.void())
    .mutation(({ ctx, input }) => core.pauseCron(ctx, input)),

  delete: onCron.output(z.void()).mutation(({ ctx, input }) => core.deleteCron(ctx, input)),

  runNow: onCron.output(core.startedRun).mutation(({ ctx, input }) => core.runNow(ctx, input)),

  cancel: procedure
    .input(core.runRef)
    .output(z.void())
    .mutation(({ ctx, input }) => core.cancelRun(ctx, input)),

  dismiss: onCron.output(z.void()).mutation(({ ctx, input }) => core.dismissFailures(ctx, input)),

  metrics: reading.output(core.metricsView).query(({ ctx }) => core.readMetrics(ctx)),

  reportMetrics: procedure
    .meta({ access: "agent" })
    .input(core.metricsInput)
    .output(z.void())
    .mutation(({ ctx, input }) => core.reportMetrics(ctx, input)),

  ...diagnosisProcedures,
  ...watchProcedures,
  ...hostProcedures,
});
