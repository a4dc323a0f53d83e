import type { Query } from "@/components/states";
import { trpc } from "@/lib/trpc";
import type { Build, TaskWithLog } from "@/lib/types";

export function useTaskWithBuilds(id: string): Query<{ task: TaskWithLog; builds: Build[] }> {
  const task = trpc.devTasks.get.useQuery({ id });
  const builds = trpc.builds.list.useQuery({ taskId: id }, { meta: { subject: `task:${id}` } });
  return {
    data: task.data && builds.data && { task: task.data, builds: builds.data },
    error: task.error ?? builds.error,
    refetch: () => Promise.all([task.refetch(), builds.refetch()]),
  };
}
