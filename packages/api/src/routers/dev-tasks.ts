import * as core from "@jarvis/core";
import { z } from "zod";
import { procedure, router } from "../trpc.ts";

export const devTasksRouter = router({
  list: procedure
    .meta({ access: "reader" })
    .input(core.listTasksInput.prefault({}))
    .output(core.taskPage)
    .query(({ ctx, input }) => core.listTasks(ctx, input)),

  mostUrgent: procedure
    .meta({ access: "reader" })
    .input(core.mostUrgentTasksInput.prefault({}))
    .output(core.taskWithLog.array())
    .query(({ ctx, input }) => core.mostUrgentTasks(ctx, input)),

  search: procedure
    .meta({ access: "reader" })
    .input(core.searchTasksInput)
    .output(core.taskHit.array())
    .query(({ ctx, input }) => core.searchTasks(ctx, input)),

  get: procedure
    .meta({ access: "reader" })
    .input(z.object({ id: core.idInput }))
    .output(core.taskWithLog)
    .query(({ ctx, input }) => core.getTask(ctx, input)),

  create: procedure
    .meta({ access: "agent" })
    .input(core.createTaskInput)
    .output(core.createdTask)
    .mutation(({ ctx, input }) => core.createTask(ctx, input)),

  move: procedure
    .meta({ access: "agent" })
    .input(core.moveTaskInput)
    .output(z.void())
    .mutation(({ ctx, input }) => core.moveTask(ctx, input)),

  log: procedure
    .meta({ access: "agent" })
    .input(core.logTaskInput)
    .output(z.void())
    .mutation(({ ctx, input }) => core.logTask(ctx, input)),

  estimate: procedure
    .meta({ access: "agent" })
    .input(core.estimateTaskInput)
    .output(z.void())
    .mutation(({ ctx, input }) => core.estimateTask(ctx, input)),

  delete: procedure
    .input(core.taskRef)
    .output(z.void())
    .mutation(({ ctx, input }) => core.deleteTask(ctx, input)),

  describe: procedure
    .input(core.describeTaskInput)
    .output(z.object({ id: z.string() }))
    .mutation(({ ctx, input }) => core.describeTask(ctx, input)),

  attemptLog: procedure
    .meta({ access: "reader" })
    .input(core.attemptLogInput)
    .output(core.taskWithLog.shape.log)
    .query(({ ctx, input }) => core.readAttemptLog(ctx, input)),

  recordImpact: procedure
    .input(core.recordImpactInput)
    .output(z.void())
    .mutation(({ ctx, input }) => core.recordImpact(ctx, input)),

  commentary: procedure
    .input(z.object({ id: core.idInput }))
    .output(core.commentaryView)
    .query(({ ctx, input }) => core.readCommentary(ctx, input)),

  askCommentary: procedure
    .input(core.askCommentaryInput)
    .output(z.void())
    .mutation(({ ctx, input }) => core.askCommentary(ctx, input)),

  plan: procedure
    .input(core.approval)
    .output(z.void())
    .mutation(({ ctx, input }) => core.planTask(ctx, input)),

  approve: procedure
    .input(core.approval)
    .output(z.void())
    .mutation(({ ctx, input }) => core.approveTasks(ctx, { tasks: [input] })),

  approveMany: procedure
    .input(core.approveTasksInput)
    .output(z.void())
    .mutation(({ ctx, input }) => core.approveTasks(ctx, input)),

  rejectMany: procedure
    .input(core.rejectTasksInput)
    .output(z.void())
    .mutation(({ ctx, input }) => core.rejectTasks(ctx, input)),

  reopen: procedure
    .input(core.taskRef)
    .output(z.void())
    .mutation(({ ctx, input }) => core.reopenTask(ctx, input)),

  edit: procedure
    .meta({ access: "agent" })
    .input(core.editTaskInput)
    .output(z.void())
    .mutation(({ ctx, input }) => core.editTask(ctx, input)),
});
