import * as core from "@jarvis/core";
import { procedure } from "../../trpc.ts";

export const watchProcedures = {
  pingSetup: procedure
    .input(core.cronRef)
    .output(core.pingSetup)
    .query(({ ctx, input }) => core.readPingSetup(ctx, input)),

  pingKey: procedure.output(core.pingKeyView).query(({ ctx }) => core.readPingKey(ctx)),

  replacePingKey: procedure.output(core.pingKeyView).mutation(({ ctx }) => core.replacePingKey(ctx)),

  /** It writes nothing. A query would carry the text, with any secret in it, in its address. */
  previewCrontab: procedure
    .input(core.previewCrontabInput)
    .output(core.crontabPreview)
    .mutation(({ ctx, input }) => core.previewCrontab(ctx, input)),

  importCrontab: procedure
    .input(core.importCrontabInput)
    .output(core.importedCrontab)
    .mutation(({ ctx, input }) => core.importCrontab(ctx, input)),
};
