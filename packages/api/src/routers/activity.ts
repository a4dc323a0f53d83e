import { eventPage, listEvents, listEventsInput } from "@jarvis/core";
import { procedure, router } from "../trpc.ts";

export const activityRouter = router({
  list: procedure
    .input(listEventsInput.prefault({}))
    .output(eventPage)
    .query(({ ctx, input }) => listEvents(ctx, input)),
});
