import { clsx } from "clsx";
import Link from "next/link";
import type { ComponentProps, ReactNode } from "react";
import { Badge, PriorityBadge } from "@/components/badge";
import { Time } from "@/components/time";
import { useMessages } from "@/lib/i18n";
import type { Task } from "@/lib/types";
import { Decide } from "./decide";
import { messages } from "./messages";
import { taskPath } from "./paths";
import { ProjectName, TaskPlan } from "./plan";
import { isAwaiting } from "./rules";
import { StatusBadge } from "./status";
import { TaskMenu } from "./task-menu";
import { TaskText } from "./task-text";

export function TaskTitle({ task }: { task: Task }): ReactNode {
  return (
    <h3 className="text-[13px] font-medium">
      <Link href={taskPath(task.id)} prefetch={false} className="hover:underline">
        {task.title}
      </Link>
    </h3>
  );
}

interface Props extends ComponentProps<"li"> {
  task: Task;
  /** Once it is decided, its title is enough. */
  brief?: boolean;
  /** What stands before the title. */
  lead?: ReactNode;
}

export function TaskRow({ task, brief, lead, className, ...rest }: Props): ReactNode {
  const t = useMessages(messages);
  const awaiting = isAwaiting(task);
  return (
    <li {...rest} className={clsx("@container flex gap-2.5 py-1.5 pr-2 pl-4", className)}>
      {lead}
      <div className="grid min-w-0 flex-1 grid-cols-[minmax(0,1fr)_auto_auto] items-start gap-x-1">
        <div className="flex min-h-7 flex-wrap items-center gap-x-2 gap-y-0.5 py-0.5">
          <TaskTitle task={task} />
          {(awaiting || task.priority !== "medium") && <PriorityBadge priority={task.priority} />}
          {!awaiting && <StatusBadge task={task} />}
          {task.outsideWork && <Badge>{t.outsideWork}</Badge>}
          {task.rejectionNote && <q className="text-[13px] text-muted">{task.rejectionNote}</q>}
        </div>
        {awaiting ? (
          <div className="flex flex-wrap items-center justify-end gap-1 @max-2xl:order-last @max-2xl:col-span-full @max-2xl:my-1">
            <div className="mr-auto @2xl:px-2">
              <TaskPlan task={task} />
            </div>
            <Decide task={task} />
          </div>
        ) : (
          <div className="flex h-7 items-center gap-3 px-2 text-xs text-muted @max-lg:hidden">
            {task.project && <ProjectName name={task.project.name} />}
            <span className="min-w-18 text-right">
              <Time
                at={
                  task.completedAt ?? task.rejectedAt ?? task.startedAt ?? task.approvedAt ?? task.createdAt
                }
              />
            </span>
          </div>
        )}
        <div className="col-start-3 flex">
          <TaskMenu small task={task} />
        </div>
        {(awaiting || !brief) && (
          <TaskText task={task} className="col-span-full pr-2 pb-1 text-[13px] text-muted" />
        )}
      </div>
    </li>
  );
}
