import { z } from "zod";
import { buildsThatNeedYou } from "../../builds/view.ts";
import { HOUR, iso } from "../../clock.ts";
import type { Reader } from "../../context.ts";
import { withoutCredentials } from "../../crons/diagnosis/evidence.ts";
import { listCrons } from "../../crons/list.ts";
import { describeRun, FAILURES } from "../../crons/runs.ts";
import { troubledJobs } from "../../jobs/troubled.ts";
import { distinct } from "../../limits.ts";
import { ownersClock } from "../../settings/settings.ts";
import { clipLine } from "../../text/clip.ts";
import { linkTo } from "../links.ts";
import { defineTool, type Finding, ifSample, type Tool } from "../tool.ts";

const SHOWN = 15;

export const readFailures: Tool = defineTool({
  name: "read_failures",
  description:
    "What broke: the jobs that failed in the last hours, and the builds and other work that are failed now.",
  input: z.object({ hours: z.coerce.number().min(1).max(720).default(24) }),
  permission: "auto",
  async run(ctx, { hours }) {
    const builds = (await buildsThatNeedYou(ctx, SHOWN)).filter(({ state }) => state === "failed");
    const work = await troubledJobs(ctx, { dismissed: false });
    const found: Finding[] = [
      ...(await failedJobs(ctx, iso(ctx.clock.now() - hours * HOUR))),
      ...builds.map(({ task, reason, detail }) => ({
        link: linkTo.task(task),
        text: `Its build failed: ${reason ?? ""}. ${detail ?? ""}`,
      })),
      ...distinct(
        work.map(({ kind, state, reason, detail }) =>
          state === "failed" ? `${kind} failed: ${reason}. ${detail ?? ""}` : "",
        ),
      ).map((text) => ({ link: { title: "Needs you", href: "/" }, text })),
    ];
    return found.map(({ link, text }) => ({ link, text: clipLine(withoutCredentials(ctx, text), 400) }));
  },
});

async function failedJobs(r: Reader, since: string): Promise<Finding[]> {
  const found: Finding[] = [];
  const local = await ownersClock(r);
  for (const job of await listCrons(r)) {
    const where = { cronId: job.id, at: { gte: since }, status: { in: FAILURES } };
    const count = await r.db.cronRun.count({ where });
    const run =
      count > 0 ? await r.db.cronRun.findFirst({ where, orderBy: { at: "desc" } }) : job.lastFailure;
    if (!run) continue;
    found.push({
      link: linkTo.job(job, run.id),
      text: `${ifSample(job)}The job is now ${job.state}. Failures in those hours: ${count}. The last, run ${run.id} at ${local(run.at)}: ${describeRun(run)}`,
    });
  }
  return found;
}
