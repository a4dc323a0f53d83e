import * as core from "@jarvis/core";
import { z } from "zod";
import { procedure, router } from "../trpc.ts";

/** A guest link is a key with the scope `guest`. */
export const keysRouter = router({
  list: procedure.output(core.keyList).query(({ ctx }) => core.listKeys(ctx)),

  create: procedure
    .input(core.createKeyInput)
    .output(core.createdKey)
    .mutation(({ ctx, input }) => core.createKey(ctx, input)),

  revoke: procedure
    .input(core.keyRef)
    .output(z.void())
    .mutation(({ ctx, input }) => core.revokeKey(ctx, input)),
});
