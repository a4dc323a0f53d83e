import { dismissJobs, JOB_HANDLERS, jobKeysInput, needsYou, readNeedsYou, retryJobs } from "@jarvis/core";
import { z } from "zod";
import { procedure, router } from "../trpc.ts";

const onJobs = procedure.input(jobKeysInput).output(z.void());

export const inboxRouter = router({
  needsYou: procedure.output(needsYou).query(({ ctx }) => readNeedsYou(ctx)),
  retry: onJobs.mutation(({ ctx, input }) => retryJobs(ctx, JOB_HANDLERS, input)),
  dismiss: onJobs.mutation(({ ctx, input }) => dismissJobs(ctx, input)),
});
