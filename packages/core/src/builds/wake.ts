import type { Build, Project } from "@jarvis/db";
import { later, MINUTE } from "../clock.ts";
import type { Context } from "../context.ts";
import { Repository } from "../git/repository.ts";
import { handleJob, type JobHandler } from "../jobs/define.ts";
import { taskSubject } from "../tasks/load.ts";
import { type Write, write } from "../write.ts";
import { LOOK_AGAIN_MS } from "./merge.ts";
import { readBuildBudget } from "./meter.ts";
import { admit, handTo, wakeJob } from "./queue.ts";

/** The owner may raise the budget at any time. */
const BUDGET_LOOK_MS = MINUTE;

/** For a build that waits. */
export function sleep(w: Write, build: Build): Promise<void> {
  const { reason, wakeAt } = build;
  const soon = later(w.now, reason === "budget" ? BUDGET_LOOK_MS : LOOK_AGAIN_MS);
  return handTo(w, wakeJob, build, reason !== "budget" && wakeAt && wakeAt > soon ? wakeAt : soon);
}

export const wakeHandler: JobHandler = handleJob(wakeJob, {
  neverGivesUp: true,
  async run(ctx: Context, { buildId }, { key }) {
    const where = { id: buildId, state: "waiting", jobKey: key } as const;
    const build = await ctx.db.build.findFirst({ where, include: { project: true } });
    if (!build?.project) return;
    const budget = build.reason === "budget" && (await readBuildBudget(ctx));
    const isStuck = budget
      ? budget.spentUsd >= budget.budgetUsd
      : await isStillInTheWay(build, build.project);
    await write(ctx, async (w) => {
      if ((await w.db.build.count({ where })) === 0) return;
      if (!isStuck) {
        await w.db.build.updateMany({
          where,
          data: { state: "queued", reason: null, detail: null, wakeAt: null },
        });
        return admit(w);
      }
      // This can go on for days, so a look that finds no change leaves no event, no step and no row.
      await w.db.job.deleteMany({
        where: { subject: taskSubject(build.taskId), state: "done", kind: wakeJob.name },
      });
      await sleep(w, build);
    });
  },
});

async function isStillInTheWay(
  { reason, detail, baseCommit, headCommit }: Build,
  project: Project,
): Promise<boolean> {
  if (reason !== "uncommitted" && reason !== "under_way") return false;
  const repository = new Repository(project.path);
  try {
    const files = await repository.changedFiles(baseCommit ?? "", headCommit ?? "");
    const obstacle = await repository.obstacleTo(project.baseBranch, files);
    return obstacle?.reason === reason && obstacle.detail === detail;
  } catch {
    // The step will meet the same fault, and say what it is.
    return false;
  }
}
