import type { Project } from "@jarvis/db";
import { z } from "zod";
import { iso } from "../clock.ts";
import { Repository } from "../git/repository.ts";
import { TASK_TRAILER } from "./merge.ts";

export const commitView = z.object({
  commit: z.string(),
  subject: z.string(),
  at: z.string(),
  taskId: z.string().nullable(),
});

/** The latest of the base branch, newest first. Null if git cannot read it. */
export async function readCommits(
  { path, baseBranch }: Project,
  most: number,
): Promise<z.output<typeof commitView>[] | null> {
  const format = `--format=%H%x09%ct%x09%(trailers:key=${TASK_TRAILER},valueonly,separator=%x2C)%x09%s`;
  const tip = `refs/heads/${baseBranch}`;
  const log = await new Repository(path).ask(["log", "--first-parent", `-${most}`, format, tip, "--"]);
  return (
    log?.split("\n").map((line) => {
      const [commit = "", seconds, taskId, ...subject] = line.split("\t");
      return { commit, subject: subject.join(" "), at: iso(Number(seconds) * 1000), taskId: taskId || null };
    }) ?? null
  );
}
