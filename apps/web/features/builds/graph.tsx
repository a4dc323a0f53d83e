// The base branch as a line of commits, with each open branch forking from the commit that it is built on.
import type { Outputs } from "@jarvis/api";
import { clsx } from "clsx";
import Link from "next/link";
import { Fragment, type ReactNode } from "react";
import { Section } from "@/components/page";
import { Loaded } from "@/components/states";
import { taskPath } from "@/features/tasks/paths";
import { useMessages } from "@/lib/i18n";
import { trpc } from "@/lib/trpc";
import { messages } from "./messages";
import { BuildBadge, shortCommit } from "./status";

type Graph = Outputs["builds"]["graph"];
type Branch = Graph["branches"][number];

const NEWEST = 3;
const ROW = "relative before:absolute before:inset-y-0 before:left-1 before:w-0.5 before:bg-edge";

export function BranchGraph({ projectId, taskId }: { projectId: string; taskId: string }): ReactNode {
  const t = useMessages(messages);
  const query = trpc.builds.graph.useQuery({ projectId });
  return (
    <Section title={t.branches} note={query.data?.baseBranch}>
      <Loaded query={query}>{(graph) => <Lines graph={graph} taskId={taskId} />}</Loaded>
    </Section>
  );
}

function Lines({ graph: { commits, branches }, taskId }: { graph: Graph; taskId: string }): ReactNode {
  const t = useMessages(messages);
  // One that has yet to be prepared will fork from the tip.
  const placeOf = ({ baseCommit }: Branch): number =>
    baseCommit ? commits.findIndex(({ commit }) => commit === baseCommit) : 0;
  const forksAt = (place: number): ReactNode[] =>
    branches
      .filter((branch) => placeOf(branch) === place)
      .map((branch) => (
        <Fork key={branch.buildId} branch={branch} all={branches} isOwn={branch.taskId === taskId} />
      ));
  const shown = [...commits.entries()].filter(
    ([i]) => i < NEWEST || branches.some((branch) => placeOf(branch) === i),
  );
  return (
    <div className="card px-3 py-2.5 text-xs">
      {branches.length === 0 && <p className="mb-1.5 text-muted">{t.noBranches}</p>}
      <ol>
        {shown.map(([place, commit], i) => {
          const skipped = place - (shown[i - 1]?.[0] ?? -1) - 1;
          return (
            <Fragment key={commit.commit}>
              {skipped > 0 && (
                <li className={clsx(ROW, "py-1 pl-5 text-muted italic")}>{t.skipped(skipped)}</li>
              )}
              {forksAt(place)}
              <li className={clsx(ROW, "flex h-6 items-center gap-2 text-muted")}>
                <span className="relative size-2.5 shrink-0 rounded-full border-2 border-muted bg-card" />
                <code>{shortCommit(commit.commit)}</code>
                {commit.taskId ? (
                  <Link
                    href={taskPath(commit.taskId)}
                    prefetch={false}
                    className="truncate text-ink hover:underline"
                  >
                    {commit.subject}
                  </Link>
                ) : (
                  <span className="truncate">{commit.subject}</span>
                )}
              </li>
            </Fragment>
          );
        })}
        {forksAt(-1)}
      </ol>
    </div>
  );
}

function Fork({ branch, all, isOwn }: { branch: Branch; all: Branch[]; isOwn: boolean }): ReactNode {
  const t = useMessages(messages);
  const others = all.filter(({ buildId }) => branch.overlaps.includes(buildId));
  return (
    <li className={clsx(ROW, "pb-2.5 pl-9")} aria-current={isOwn || undefined}>
      <span
        className={clsx(
          "absolute top-2.5 bottom-0 left-1.5 w-4.5 rounded-br-xl border-r-2 border-b-2",
          isOwn ? "border-accent" : "border-edge",
        )}
      />
      <span
        className={clsx("absolute top-1 left-4.5 size-2.5 rounded-full", isOwn ? "bg-accent" : "bg-muted")}
      />
      <Link
        href={taskPath(branch.taskId)}
        prefetch={false}
        title={branch.branch}
        className={clsx("block truncate text-[13px] hover:underline", isOwn && "font-semibold")}
      >
        {branch.title}
      </Link>
      <p className="mt-0.5 flex flex-wrap items-center gap-x-2 text-muted">
        <BuildBadge build={branch} />
        {branch.files > 0 && <span>{t.files(branch.files)}</span>}
        {branch.behind > 0 && <span>{t.behind(branch.behind)}</span>}
      </p>
      {others.length > 0 && (
        <p className="mt-0.5 line-clamp-2 text-warn">
          {t.overlaps(others.map(({ title }) => title).join(", "))}
        </p>
      )}
    </li>
  );
}
