import * as core from "@jarvis/core";
import { z } from "zod";
import { orNever, procedure, router } from "../trpc.ts";

/** The owner may call these too, and sees exactly what a guest does. */
const forGuests = procedure.meta({ access: "guest" });

export const guestRouter = router({
  board: forGuests.output(core.guestView).query(({ ctx }) => core.readGuestView(ctx)),

  post: forGuests
    .input(z.object({ id: core.idInput }))
    .output(core.guestDiscussion)
    .query(({ ctx, input }) => core.readGuestDiscussion(ctx, input)),

  search: forGuests
    .input(core.guestSearchInput)
    .output(core.guestDiscussion.array())
    .query(({ ctx, input }) => core.searchGuestView(ctx, input)),

  changes: forGuests.subscription(({ ctx, signal }) => core.followGuestView(ctx, orNever(signal))),
});
