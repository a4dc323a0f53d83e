// The one place where the base branch moves.
import type { Build, Project } from "@jarvis/db";
import { MINUTE } from "../clock.ts";
import { Repository } from "../git/repository.ts";
import { clipLine } from "../text/clip.ts";
import { BuildWait } from "./reasons.ts";
import type { Run } from "./run.ts";

export const LOOK_AGAIN_MS = 5000;
const TRY_AGAIN_MS = 10 * MINUTE;

export const TASK_TRAILER = "Jarvis-Task";
export const BUILD_TRAILER = "Jarvis-Build";

/** The branch itself is the record of a merge, so no crash and no restored backup can bring about a second. */
export function findLanded({ repository, project, base, build }: Run): Promise<string | null> {
  return repository.findByTrailer(`${base}..refs/heads/${project.baseBranch}`, BUILD_TRAILER, build.id);
}

/** Where a merged build's commit is now, since the owner's rebase or amend gives it another id. */
export async function findMerged(project: Project, { id, mergeCommit }: Build): Promise<string | null> {
  const range = `refs/heads/${project.baseBranch}`;
  return (
    (await new Repository(project.path).findByTrailer(range, BUILD_TRAILER, id).catch(() => null)) ??
    mergeCommit
  );
}

/**
 * Makes the change one commit on the base branch, and returns that. Null if its tree has yet to pass the checks on
 * top of that branch as it is now.
 */
export async function land(run: Run): Promise<string | null> {
  const { build, repository, workspace, base, head } = run;
  const { baseBranch } = run.project;
  if ((run.progress.checked ?? build.checked) !== run.checkStamp || (await run.tipOfBase()) !== base)
    return null;

  run.meter.signal.throwIfAborted();
  const commit = await workspace.commitTree(head, base, messageOf(run));
  await workspace.copyToProject(commit);
  const obstacle = await repository.advance(baseBranch, base, commit);
  if (obstacle === "moved") return findLanded(run);
  if (!obstacle) return commit;
  const wait = obstacle.foundByTrying ? TRY_AGAIN_MS : LOOK_AGAIN_MS;
  throw new BuildWait(obstacle.reason, run.ctx.clock.now() + wait, obstacle.detail);
}

/** Each part is one line that begins with our own words, or is the subject, so none can pass for a trailer. */
function messageOf({ build, task }: Run): string {
  const title = clipLine(task.title, 200);
  return [
    build.reverts ? `Revert "${title}"` : title,
    build.reverts ? `This reverts commit ${build.reverts}.` : `Release note: ${build.releaseNote ?? title}`,
    `${TASK_TRAILER}: ${task.id}\n${BUILD_TRAILER}: ${build.id}\n`,
  ].join("\n\n");
}
