import { z } from "zod";
import { runNow } from "../../crons/control.ts";
import { loadCron } from "../../crons/load.ts";
import { idInput } from "../../limits.ts";
import { linkTo } from "../links.ts";
import { defineTool, type Tool } from "../tool.ts";

/** By id, since a job can be renamed while the call waits. */
export const rerunJob: Tool = defineTool({
  name: "rerun_job",
  description: "Runs a scheduled job now. The id is in its link: /crons/<id>.",
  input: z.object({ id: idInput }),
  permission: "confirm",
  repeatable: false,
  teams: ["infra"],
  titleOf: async (ctx, { id }) => (await loadCron(ctx, id)).name,
  async run(ctx, { id }) {
    const { runId } = await runNow(ctx, { id });
    return [{ link: linkTo.job(await loadCron(ctx, id), runId), text: "It was started." }];
  },
});
