import { isDeepStrictEqual } from "node:util";
import * as core from "@jarvis/core";
import { orNever, procedure, requireAccess, router } from "../trpc.ts";

export const officeRouter = router({
  state: procedure.output(core.officeState).query(({ ctx }) => core.readOffice(ctx)),
  load: procedure.subscription(async function* ({ ctx, signal }) {
    let sent: core.MachineLoad | undefined;
    for await (const load of ctx.load.follow(orNever(signal))) {
      // A stream must not outlive the login or the key that opened it.
      requireAccess(await core.currentActor(ctx), "owner");
      if (!isDeepStrictEqual(load, sent)) yield (sent = load);
    }
  }),
});
