import type { Project } from "@jarvis/db";
import { z } from "zod";
import { iso } from "../clock.ts";
import { Git } from "../git/git.ts";
import { TASK_TRAILER } from "./merge.ts";

export const commitView = z.object({
  commit: z.string(),
  subject: z.string(),
  at: z.string(),
  taskId: z.string().nullable(),
});

export interface Logged {
  commit: string;
  time: number;
  /** It has no parent here: it is the first, or the last that a shallow clone has. */
  isRoot: boolean;
  taskId: string | null;
  subject: string;
}

/** What `git log` picks from the base branch with these options, newest first. Throws if git cannot read it. */
export async function readLog({ path, baseBranch }: Project, options: string[]): Promise<Logged[]> {
  const task = `%(trailers:key=${TASK_TRAILER},valueonly,separator=%x2C)`;
  const format = `--format=%H%x09%ct%x09%p%x09${task}%x09%<(500,trunc)%s`;
  const log = await new Git(path).list(["log", "-z", format, ...options, `refs/heads/${baseBranch}`, "--"]);
  return log.map((entry) => {
    const [commit = "", seconds, parents, taskId, ...words] = entry.split("\t");
    const subject = words.join(" ").trimEnd();
    return { commit, time: Number(seconds) * 1000, isRoot: !parents, taskId: taskId || null, subject };
  });
}

/** The latest of the base branch, newest first. Null if they cannot be read. */
export function readCommits(project: Project, most: number): Promise<z.output<typeof commitView>[] | null> {
  return (
    readLog(project, ["--first-parent", `-${most}`])
      .then((log) => log.map((commit) => commitView.parse({ ...commit, at: iso(commit.time) })))
      // Git also accepts dates that JavaScript does not.
      .catch(() => null)
  );
}
