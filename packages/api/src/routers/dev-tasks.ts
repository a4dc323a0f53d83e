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
    .output(core.taskView.array())
    .query(({ ctx, input }) => core.mostUrgentTasks(ctx, input)),

  search: procedure
    .meta({ access: "reader" })
    .input(core.searchTasksInput)
    .output(core.taskHit.array())
    .query(({ ctx, input }) => core.searchTasks(ctx, input)),

  approve: procedure
    .input(core.taskRef)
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
    .input(core.editTaskInput)
    .output(z.void())
    .mutation(({ ctx, input }) => core.editTask(ctx, input)),
});
