// A project's open branches, against the latest commits of its base branch.
import { z } from "zod";
import type { Context } from "../context.ts";
import { Repository } from "../git/repository.ts";
import { idInput } from "../limits.ts";
import { loadProject } from "../projects/load.ts";
import { commitView, readCommits } from "./commits.ts";
import { buildView } from "./view.ts";

const MOST = { commits: 12, branches: 20 };

export const graphInput = z.object({ projectId: idInput });

export const branchGraph = z.object({
  baseBranch: z.string(),
  /** Newest first. */
  commits: z.array(commitView),
  branches: z.array(
    buildView.pick({ taskId: true, branch: true, state: true, step: true, reason: true }).extend({
      buildId: z.string(),
      title: z.string(),
      baseCommit: z.string(),
      /** The commits that the base branch has had since. */
      behind: z.int(),
      /** How many paths it touches. A rename touches two. */
      files: z.int(),
      /** The other builds that change one of the same files. */
      overlaps: z.array(z.string()),
    }),
  ),
});

export async function readGraph(
  ctx: Context,
  { projectId }: z.output<typeof graphInput>,
): Promise<z.output<typeof branchGraph>> {
  const project = await loadProject(ctx, projectId);
  const { path, baseBranch } = project;
  const [repository, tip] = [new Repository(path), `refs/heads/${baseBranch}`];
  const commits = (await readCommits(project, MOST.commits)) ?? [];

  const builds = await ctx.db.build.findMany({
    where: { projectId, endedAt: null, headCommit: { not: null } },
    include: { task: { select: { title: true } } },
    orderBy: { seq: "asc" },
    take: MOST.branches,
  });
  const open = await Promise.all(
    builds.map(async ({ id: buildId, taskId, branch, state, step, reason, task, ...build }) => {
      const baseCommit = build.baseCommit ?? "";
      const behind = Number(
        await repository.ask(["rev-list", "--count", "--first-parent", `${baseCommit}..${tip}`, "--"]),
      );
      const changed = new Set(
        await repository.changedFiles(baseCommit, build.headCommit ?? "").catch(() => []),
      );
      return {
        changed,
        shown: {
          buildId,
          taskId,
          branch,
          state,
          step,
          reason: buildView.shape.reason.parse(reason),
          baseCommit,
          behind,
          title: task.title,
        },
      };
    }),
  );
  const branches = open.map(({ changed, shown }) => ({
    ...shown,
    files: changed.size,
    overlaps: open
      .filter((other) => other.shown !== shown && [...changed].some((file) => other.changed.has(file)))
      .map((other) => other.shown.buildId),
  }));
  return { baseBranch, commits, branches };
}
