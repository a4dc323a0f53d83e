import type { Build, Project } from "@jarvis/db";
import { iso } from "../clock.ts";
import type { Context } from "../context.ts";
import { Repository } from "../git/repository.ts";
import { handleJob, type JobHandler } from "../jobs/define.ts";
import { taskSubject } from "../tasks/load.ts";
import { write } from "../write.ts";
import { LOOK_AGAIN_MS } from "./merge.ts";
import { admit, handTo, wakeJob } from "./queue.ts";

export const wakeHandler: JobHandler = handleJob(wakeJob, {
  async run(ctx: Context, { buildId }, { key }) {
    const where = { id: buildId, state: "waiting", jobKey: key } as const;
    const build = await ctx.db.build.findFirst({ where, include: { project: true } });
    if (!build?.project) return;
    const isStuck = await isStillInTheWay(build, build.project);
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
      await handTo(w, wakeJob, build, iso(w.clock.now() + LOOK_AGAIN_MS));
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
