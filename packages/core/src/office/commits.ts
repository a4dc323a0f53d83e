import { z } from "zod";
import { commitView, readCommits } from "../builds/commits.ts";
import type { Reader } from "../context.ts";

const SHOWN = 10;

const projectLink = z.object({ id: z.string(), name: z.string() });

export const recentCommits = z.object({
  /** Of all the projects' base branches, newest first. */
  commits: z.array(commitView.extend({ project: projectLink })),
  unreadable: z.array(projectLink),
});

export async function readRecentCommits(r: Reader): Promise<z.output<typeof recentCommits>> {
  const found: z.output<typeof recentCommits> = { commits: [], unreadable: [] };
  for (const row of await r.db.project.findMany({ orderBy: { seq: "asc" } })) {
    const project = { id: row.id, name: row.name };
    const commits = await readCommits(row, SHOWN);
    if (commits) found.commits.push(...commits.map((commit) => ({ ...commit, project })));
    else found.unreadable.push(project);
  }
  return { ...found, commits: found.commits.sort((a, b) => b.at.localeCompare(a.at)).slice(0, SHOWN) };
}
