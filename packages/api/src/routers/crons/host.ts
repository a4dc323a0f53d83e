import * as core from "@jarvis/core";
import { procedure } from "../../trpc.ts";

export const hostProcedures = {
  host: procedure.output(core.hostStatus).query(({ ctx }) => core.readHostStatus(ctx)),

  logs: procedure
    .meta({ access: "reader" })
    .input(core.readLogsInput)
    .output(core.cronLogs)
    .query(({ ctx, input }) => core.readLogs(ctx, input)),
};
