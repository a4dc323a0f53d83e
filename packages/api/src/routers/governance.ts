import * as core from "@jarvis/core";
import { z } from "zod";
import { procedure, router } from "../trpc.ts";

const onAgent = procedure.input(core.agentInput).output(z.void());

export const governanceRouter = router({
  pauseAll: procedure.output(z.void()).mutation(({ ctx }) => core.pauseAll(ctx)),
  resumeAll: procedure.output(z.void()).mutation(({ ctx }) => core.resumeAll(ctx)),
  pause: onAgent.mutation(({ ctx, input }) => core.pauseAgent(ctx, input)),
  resume: onAgent.mutation(({ ctx, input }) => core.resumeAgent(ctx, input)),

  setBudget: procedure
    .input(core.setBudgetInput)
    .output(z.void())
    .mutation(({ ctx, input }) => core.setBudget(ctx, input)),

  conditions: procedure.output(core.conditionList).query(({ ctx }) => core.listConditions(ctx)),

  condition: procedure
    .input(core.agentInput)
    .output(core.conditionView)
    .query(({ ctx, input }) => core.readCondition(ctx, input)),

  monitors: procedure.output(core.monitorView.array()).query(({ ctx }) => core.listMonitors(ctx)),

  setMonitor: procedure
    .input(core.setMonitorInput)
    .output(z.void())
    .mutation(({ ctx, input }) => core.setMonitor(ctx, input)),

  dismiss: procedure
    .input(core.alertRef)
    .output(z.void())
    .mutation(({ ctx, input }) => core.dismissAlert(ctx, input)),
});
