import { z } from "zod";
import { withoutCredentials } from "../../crons/diagnosis/evidence.ts";
import { listRuns } from "../../crons/history.ts";
import { listCrons } from "../../crons/list.ts";
import { loadCronNamed } from "../../crons/load.ts";
import { describeRun } from "../../crons/runs.ts";
import { isSample } from "../../crons/sample.ts";
import { LIMITS, lineInput } from "../../limits.ts";
import { ownersClock } from "../../settings/settings.ts";
import { clipLine } from "../../text/clip.ts";
import { linkTo } from "../links.ts";
import { defineTool, ifSample, type Tool } from "../tool.ts";

export const readJobRuns: Tool = defineTool({
  name: "read_job_runs",
  description: "A scheduled job's latest runs, by its id or name. Without one, it lists all jobs.",
  input: z.object({ job: lineInput(LIMITS.id).optional() }),
  permission: "auto",
  titleOf: async (ctx, { job }) => (job ? (await loadCronNamed(ctx, job)).name : ""),
  async run(ctx, { job }) {
    if (!job) {
      return (await listCrons(ctx)).map((cron) => ({
        link: linkTo.job(cron),
        text: `${ifSample(cron)}${cron.state}, ${cron.schedule ?? "no schedule"}`,
      }));
    }
    const cron = await loadCronNamed(ctx, job);
    const { items } = await listRuns(ctx, { id: cron.id, failedOnly: false, query: "", limit: 15 });
    const local = await ownersClock(ctx);
    return items.map((run) => ({
      link: linkTo.job(cron, run.id),
      text: `${ifSample({ sample: isSample(cron) })}Run ${run.id} at ${local(run.at)}: ${run.status}. ${clipLine(withoutCredentials(ctx, describeRun(run)), 200)}`,
    }));
  },
});
