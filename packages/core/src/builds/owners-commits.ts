import type { Run } from "./run.ts";

/** What the owner has committed on the build's branch, on top of its work or in its place, becomes its work. */
export async function adoptOwnersCommits(run: Run): Promise<void> {
  const { repository, build, workspace } = run;
  const branch = await repository.readBranch(build.branch);
  if (!branch || branch.isOurs || branch.tip === run.head || !branch.history.includes(run.head)) return;
  const isOnBase = (await repository.ask(["merge-base", "--is-ancestor", run.base, branch.tip])) !== null;
  const fork = await repository.ask(["merge-base", branch.tip, await run.tipOfBase()]);
  // The owner may have merged the base branch in, or rebased onto it.
  const isNewer = fork && (await repository.ask(["merge-base", "--is-ancestor", run.base, fork])) !== null;
  Object.assign(run.progress, {
    baseCommit: isNewer || !isOnBase ? (fork ?? run.base) : run.base,
    headCommit: branch.tip,
  });
  await workspace.reset(branch.tip);
  run.output.note(`Your commits on ${build.branch} are now part of this change`);
}
