// What the owner has committed on a build's branch becomes part of its change.
import type { Run } from "./run.ts";
import { withSecrets } from "./safeguards.ts";

/** `conflict` means that they clash with what the agent has done since, and have been left on the branch. */
export async function adoptOwnersCommits(run: Run): Promise<"none" | "adopted" | "conflict"> {
  const { repository, build, workspace } = run;
  const moves = await repository.movesOf(build.branch);
  const tip = moves[0]?.commit;
  // Where the owner took over. The agent may have gone on meanwhile, since a branch in the owner's hands is not moved.
  const from = moves.find(({ commit, isOurs }) => isOurs || commit === build.adopted)?.commit;
  if (!tip || !from || tip === from) return "none";

  const work = await withPausedFiles(run);
  if (work === from) {
    // The owner may also have merged the base branch in, or rebased onto it.
    const fork = await repository.ask(["merge-base", tip, await run.tipOfBase()]);
    const keepsBase =
      !fork ||
      ((await repository.isAncestor(run.base, tip)) && !(await repository.isAncestor(run.base, fork)));
    await workspace.reset(tip);
    Object.assign(run.progress, { baseCommit: keepsBase ? run.base : fork, headCommit: tip, adopted: tip });
  } else if ((await workspace.replay(from, tip, work)).length > 0) {
    await workspace.reset(work);
    await run.advanceTo(run.base, work);
    return "conflict";
  } else {
    // The branch is moved at the next step, once this is recorded: a crash before that must find it as it is.
    const joined = await workspace.commit(work, "The owner's commits");
    await workspace.copyToProject(joined);
    Object.assign(run.progress, { headCommit: joined, adopted: tip });
  }
  run.output.note(`Your commits on ${build.branch} are now part of this change`);
  return "adopted";
}

/** The head, with what a turn that was cut short has left. */
async function withPausedFiles(run: Run): Promise<string> {
  if (run.build.step !== "implement") return run.head;
  const commit = await run.workspace.commit(run.head, run.task.title);
  return (await withSecrets(run, commit, run.base)).length > 0 ? run.head : commit;
}
