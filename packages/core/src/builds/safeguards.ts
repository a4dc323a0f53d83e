// What code looks for in an agent's commit, because no check or reviewer can be relied on to see it.
import path from "node:path";
import { z } from "zod";
import type { Run } from "./run.ts";

/** Reasons for which the owner is asked before a merge, even where the project merges without asking. */
export const caution = z.enum([
  /** The change touches a file that the reviewer's own command names. */
  "reviewer_changed",
  /** A conflict had no markers, as in a binary or a deleted file, so nothing shows that it was dealt with. */
  "silent_conflict",
  /** The reviewer asked for changes, and the implementer made none. */
  "unchanged",
  /** The agent wrote in a submodule's folder, which is no part of the commit. */
  "left_out",
  /** The owner's own commits on the branch clash with the agent's later work, and are not in the change. */
  "owners_left_out",
]);
export type Caution = z.output<typeof caution>;

export function cautionsOf({ cautions }: { cautions: unknown }): Caution[] {
  return z.array(caution).parse(cautions ?? []);
}

export async function changesItsReviewer({
  config: { agent },
  repository,
  base,
  head,
}: Run): Promise<boolean> {
  if (agent.kind !== "command") return false;
  const named = new Set(
    agent.review.flatMap((word) => word.split(/[\s='";]+/)).map((word) => path.normalize(word)),
  );
  return (await repository.changedFiles(base, head)).some((file) => named.has(file));
}

async function filesMatching(
  { workspace }: Run,
  pattern: string,
  commit: string,
  files: string[],
): Promise<string[]> {
  if (files.length === 0) return [];
  const found = await workspace.git.ask(["grep", "-z", "-l", "-E", pattern, commit, "--", ...files]);
  return (found ?? "").split("\0").flatMap((name) => name.slice(commit.length + 1) || []);
}

/** Those of the files that have a kind of conflict marker which neither side had. A row of `=` can be a heading's. */
export async function withMarkers(
  run: Run,
  commit: string,
  onto: string,
  files: string[],
): Promise<string[]> {
  const marked = new Set<string>();
  for (const pattern of ["^(<{7}|>{7}|\\|{7})( |\r?$)", "^={7}\r?$"]) {
    const found = await filesMatching(run, pattern, commit, files);
    const had = [
      ...(await filesMatching(run, pattern, onto, found)),
      ...(await filesMatching(run, pattern, run.head, found)),
    ];
    for (const file of found) if (!had.includes(file)) marked.add(file);
  }
  return [...marked];
}

/** The files to which the commit adds one of the secrets that the server knows, and that the base does not have. */
export async function withSecrets(run: Run, commit: string, base: string): Promise<string[]> {
  const { git } = run.workspace;
  const patch = await git.run([
    "diff-tree",
    "-p",
    "-U0",
    "--text",
    "--no-ext-diff",
    "--no-textconv",
    base,
    commit,
  ]);
  const values = new Set(run.scrubber.findTelling(patch).map(({ start, end }) => patch.slice(start, end)));
  const files = new Set<string>();
  for (const input of values) {
    // On its input, since arguments can be seen by every user of the machine.
    const holding = (tree: string): Promise<string | null> =>
      git.ask(["grep", "-l", "-F", "-f", "-", tree], { input });
    if (await holding(base)) continue;
    for (const line of (await holding(commit))?.split("\n") ?? []) files.add(line.slice(commit.length + 1));
  }
  return [...files];
}

/** Those of the changed files that the project stores through a filter, such as Git LFS or git-crypt. */
export async function filteredFiles({ workspace, repository, base, head }: Run): Promise<string[]> {
  const files = await repository.changedFiles(base, head);
  const input = files.map((file) => `${file}\0`).join("");
  const fields = await workspace.git.list(["check-attr", "-z", "--stdin", "--cached", "filter"], { input });
  return files.filter((_, i) => !["unspecified", "unset"].includes(fields[3 * i + 2] ?? "unset"));
}
