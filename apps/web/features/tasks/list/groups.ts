import type { Task } from "@/lib/types";

export interface Group {
  key: string;
  post: Task["post"];
  title: string | null;
  tasks: Task[];
}

/** The newest discussion first, and each one's tasks in the order in which they were proposed. */
export function byDiscussion(newestFirst: Task[]): Group[] {
  const groups = new Map<string, Group>();
  for (const task of newestFirst) {
    const { post, postTitle } = task;
    const key = post?.id ?? `title:${postTitle ?? ""}`;
    const group = groups.get(key) ?? { key, post, title: post?.title ?? postTitle, tasks: [] };
    // Loose tasks have no order of their own, and the one just added should be in view.
    if (group.title) group.tasks.unshift(task);
    else group.tasks.push(task);
    groups.set(key, group);
  }
  return [...groups.values()];
}
