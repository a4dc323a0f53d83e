import { z } from "zod";
import { gatherEvidence } from "../../crons/diagnosis/evidence.ts";
import { loadRun } from "../../crons/load.ts";
import { isSample } from "../../crons/sample.ts";
import { ownersClock } from "../../settings/settings.ts";
import { linkTo } from "../links.ts";
import { defineTool, ifSample, type Tool } from "../tool.ts";

export const readRunLog: Tool = defineTool({
  name: "read_run_log",
  description: "The end of what a run of a job printed.",
  input: z.object({ run: z.coerce.number().pipe(z.int()).describe("The run's number") }),
  permission: "auto",
  titleOf: async (ctx, { run }) => (await loadRun(ctx, run)).cron.name,
  async run(ctx, args) {
    const { cron, ...run } = await loadRun(ctx, args.run);
    const log = await gatherEvidence(ctx, cron, run);
    const at = (await ownersClock(ctx))(run.at);
    return [
      {
        link: linkTo.job(cron, run.id),
        text: `${ifSample({ sample: isSample(cron) })}${at}, ${run.status}:\n${log || "No output was kept."}`,
      },
    ];
  },
});
