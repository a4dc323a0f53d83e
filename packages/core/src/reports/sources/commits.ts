// The commits on each project's base branch, by when they were committed. Merges are not counted.
import type { Project } from "@jarvis/db";
import { type Logged, readLog } from "../../builds/commits.ts";
import type { Reader } from "../../context.ts";
import { Git } from "../../git/git.ts";
import { LIMITS } from "../../limits.ts";
import { clipLine } from "../../text/clip.ts";
import type { Figures, Period } from "../shapes.ts";
import { Tally } from "../tally.ts";
import { inTime } from "./in-time.ts";

const MAX_COMMITS = 20_000;
const SUBJECTS = 5;

interface History {
  /** Newest first. */
  commits: Logged[];
  /** Why the commits before the last of them are missing, if they are. */
  cut: "too_large" | "shallow" | null;
}

export async function countCommits(
  r: Reader,
  period: Period,
  deadline: AbortSignal,
): Promise<Pick<Figures, "commits" | "projects">> {
  const all = await r.db.project.findMany({ orderBy: { seq: "asc" } });
  const tally = new Tally(period);
  // Two projects may be one repository, or clones of one.
  const counted = new Set<string>();
  const tidy = (text: string): string => clipLine(r.scrubber.scrub(text), LIMITS.title);
  const projects = await Promise.all(
    all.map(async (project) => {
      const source = project.name;
      try {
        const history = await inTime(historyOf(project, period), deadline);
        if (!history) tally.lacks({ reason: "too_large", source });
        const { commits = [], cut } = history ?? {};
        if (cut) tally.lacks({ reason: cut, source }, [-Infinity, commits.at(-1)?.time ?? Infinity]);
        const within = commits.filter(({ commit, time }) => tally.add(time, counted.has(commit) ? 0 : 1));
        for (const { commit } of commits) counted.add(commit);
        const latest = within.slice(0, SUBJECTS).map(({ subject }) => tidy(subject));
        return within.length > 0 ? [{ id: project.id, title: source, commits: within.length, latest }] : [];
      } catch (error) {
        tally.lacks({ reason: "unreadable", source, detail: tidy((error as Error).message) });
        return [];
      }
    }),
  );
  return { commits: all.length > 0 ? tally.series : undefined, projects: projects.flat() };
}

async function historyOf(project: Project, { before }: Period): Promise<History> {
  const since = `--max-age=${Date.parse(before.from) / 1000}`;
  const commits = await readLog(project, ["--no-merges", `--max-count=${MAX_COMMITS}`, since]);
  if (commits.length === MAX_COMMITS) return { commits, cut: "too_large" };
  const isShallow =
    commits.some(({ isRoot }) => isRoot) &&
    (await new Git(project.path).run(["rev-parse", "--is-shallow-repository"])) === "true";
  return { commits, cut: isShallow ? "shallow" : null };
}
