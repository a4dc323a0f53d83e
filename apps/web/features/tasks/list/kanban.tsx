import { clsx } from "clsx";
import { ListChecks } from "lucide-react";
import type { ReactNode } from "react";
import { PriorityBadge, SampleBadge } from "@/components/badge";
import { Button } from "@/components/button";
import { Empty, Loaded } from "@/components/states";
import { useMessages } from "@/lib/i18n";
import { trpc } from "@/lib/trpc";
import type { Task } from "@/lib/types";
import { setUrlFilters } from "@/lib/use-url-filter";
import { Decide } from "../decide";
import { messages } from "../messages";
import { ProjectName, TaskPlan } from "../plan";
import { hasOpenBuild, isAwaiting } from "../rules";
import { StatusBadge } from "../status";
import { TaskMenu } from "../task-menu";
import { TaskTitle } from "../task-row";
import { TaskText } from "../task-text";
import { byDiscussion, type Group } from "./groups";
import { GroupTitle } from "./task-list";
import { type Marks, Triage } from "./triage";

const STATUSES = ["awaiting_approval", "approved", "in_progress", "failed", "done", "rejected"] as const;
const IN_A_COLUMN = 30;
const WIDTHS: Partial<Record<Task["status"], string>> = {
  awaiting_approval: "min-w-64 flex-4",
  in_progress: "min-w-64 flex-4 md:min-w-56",
};

interface Column {
  status: Task["status"];
  total: number;
  groups: Group[];
}

export function Kanban({ postId }: { postId?: string }): ReactNode {
  const t = useMessages(messages);
  const queries = trpc.useQueries((api) =>
    STATUSES.map((status) => api.devTasks.list({ status, postId, limit: IN_A_COLUMN })),
  );
  const columns = STATUSES.flatMap((status, i): Column[] => {
    const page = queries[i]?.data;
    return page ? [{ status, total: page.counts[status] ?? 0, groups: byDiscussion(page.items) }] : [];
  });
  const all = {
    data: columns.length === STATUSES.length ? columns : undefined,
    error: queries.find(({ error }) => error)?.error ?? null,
    refetch: () => Promise.all(queries.map((query) => query.refetch())),
  };
  const tasks = columns.flatMap(({ groups }) => groups.flatMap((group) => group.tasks));
  return (
    <div>
      <Loaded query={all}>
        {() =>
          tasks.length === 0 ? (
            <Empty icon={ListChecks} title={t.empty.all} text={t.emptyText} />
          ) : (
            <Triage tasks={tasks}>
              {(marks) => (
                <div className="relative flex snap-x items-start gap-2 overflow-x-auto pb-2">
                  {columns.map((column) => (
                    <Lane key={column.status} column={column} marks={marks} />
                  ))}
                </div>
              )}
            </Triage>
          )
        }
      </Loaded>
    </div>
  );
}

function Lane({ column: { status, total, groups }, marks }: { column: Column; marks: Marks }): ReactNode {
  const t = useMessages(messages);
  return (
    <section
      aria-label={t.statuses[status]}
      className={clsx(
        "snap-start rounded-lg bg-raised p-1.5",
        total === 0 ? "shrink-0" : (WIDTHS[status] ?? "min-w-64 flex-3 md:min-w-40"),
      )}
    >
      <h2 className="px-1.5 py-1 text-[13px] font-semibold">
        {t.statuses[status]} <span className="ml-1 font-normal text-muted tabular-nums">{total}</span>
      </h2>
      {groups.map((group) => (
        <div key={group.key}>
          <p className="flex items-center gap-1.5 px-1.5 pt-2 pb-1 text-xs text-muted">
            <span className="truncate">
              <GroupTitle group={group} />
            </span>
            {group.post?.sample && <SampleBadge />}
          </p>
          <ul className="flex flex-col gap-1.5">
            {group.tasks.map((task) => (
              <Card key={task.id} task={task} marks={marks} />
            ))}
          </ul>
        </div>
      ))}
      {total > IN_A_COLUMN && (
        <Button
          look="quiet"
          small
          className="mt-1.5 w-full"
          onClick={() => setUrlFilters({ view: "", status })}
        >
          {t.moreInList(total)}
        </Button>
      )}
    </section>
  );
}

function Card({ task, marks }: { task: Task; marks: Marks }): ReactNode {
  const { className, ...item } = marks.item(task);
  const awaiting = isAwaiting(task);
  return (
    <li {...item} className={clsx("flex flex-col gap-1 card px-2.5 pt-1 pb-2", className)}>
      <div className="flex items-start gap-2">
        {marks.checkbox(task)}
        <div className="min-w-0 flex-1 pt-1">
          <TaskTitle task={task} />
        </div>
        <div className="-mr-1.5 -ml-2">
          <TaskMenu small task={task} />
        </div>
      </div>
      {awaiting ? (
        <>
          <TaskText task={task} className="text-xs text-muted" />
          <TaskPlan task={task} />
          <div className="flex items-center justify-between gap-2">
            <PriorityBadge priority={task.priority} />
            <Decide task={task} />
          </div>
        </>
      ) : (
        <div className="flex flex-wrap items-center gap-x-2">
          {hasOpenBuild(task) || (task.build?.reverts && task.build.state === "merged") ? (
            <StatusBadge task={task} />
          ) : (
            <PriorityBadge priority={task.priority} />
          )}
          {task.project && <ProjectName name={task.project.name} />}
        </div>
      )}
    </li>
  );
}
