import Link from "next/link";
import { type ReactNode, useEffect, useEffectEvent } from "react";
import { PriorityBadge, SampleBadge } from "@/components/badge";
import { Loaded } from "@/components/states";
import { BuildNow } from "@/features/builds/build-now";
import { TaskNow } from "@/features/tasks/page/task-now";
import { useTaskWithBuilds } from "@/features/tasks/page/use-task";
import { taskPath } from "@/features/tasks/paths";
import { useCompany } from "@/lib/company";
import { trpc } from "@/lib/trpc";
import type { Waiting } from "@/lib/types";

/** `onDone` is called once the task no longer waits, whoever saw to it. */
export function ApprovalPanel({ item, onDone }: { item: Waiting; onDone: () => void }): ReactNode {
  const { nameOf } = useCompany();
  const query = useTaskWithBuilds(item.taskId);
  const parked = query.data?.builds.find(({ state }) => state === "parked");
  const utils = trpc.useUtils();
  const { data: state } = trpc.office.state.useQuery();
  const leaveIfDone = useEffectEvent(() => {
    if (!utils.office.state.getData()?.waiting.some(({ taskId }) => taskId === item.taskId)) onDone();
  });
  // On the way out, since the state that ends the wait may also be what takes this panel down.
  useEffect(() => () => leaveIfDone(), [state]);

  return (
    <Loaded query={query}>
      {({ task, builds }) => (
        <div key={task.id} className="flex flex-col gap-3">
          <div>
            <h3 className="font-medium">
              <Link href={taskPath(task.id)} prefetch={false} className="hover:underline">
                {task.title}
              </Link>
            </h3>
            <p className="mt-1 flex flex-wrap items-center gap-2 text-xs text-muted">
              {nameOf(item.agentId)} <PriorityBadge priority={task.priority} />
              {task.post?.sample && <SampleBadge />}
            </p>
          </div>
          <div
            className={
              parked?.reason === "review"
                ? undefined
                : "-mx-3 -mb-3 *:rounded-t-none *:border-x-0 *:border-b-0"
            }
          >
            {parked ? <BuildNow task={task} build={parked} builds={builds} /> : <TaskNow task={task} />}
          </div>
        </div>
      )}
    </Loaded>
  );
}
