"use client";

import { ListChecks } from "lucide-react";
import Link from "next/link";
import type { ReactNode } from "react";
import { SampleBadge } from "@/components/badge";
import { Button, buttonClass } from "@/components/button";
import { Notice } from "@/components/notice";
import { Page } from "@/components/page";
import { Empty, Paged } from "@/components/states";
import { Tabs } from "@/components/tabs";
import { ChecklistBadge } from "@/features/debate/badges";
import { useMessages } from "@/lib/i18n";
import { keysOf } from "@/lib/keys";
import { PAGED, trpc } from "@/lib/trpc";
import type { Task } from "@/lib/types";
import { setUrlFilters, useUrlFilter } from "@/lib/use-url-filter";
import { messages } from "./messages";
import { BulkActions, TaskRow } from "./task-row";

export function TasksScreen(): ReactNode {
  const t = useMessages(messages);
  const [asked, setStatus] = useUrlFilter("status");
  const [postId] = useUrlFilter("post");
  const [id] = useUrlFilter("task");
  const tab = keysOf(t.empty).find((status) => status === asked) ?? (id ? "all" : "awaiting_approval");
  const query = trpc.devTasks.list.useInfiniteQuery(
    { status: tab === "all" ? undefined : tab, postId: postId || undefined, id: id || undefined, limit: 100 },
    PAGED,
  );
  const counts = query.data?.pages[0]?.counts;
  const tabs = keysOf(t.statuses).map(
    (status) => [status, [t.statuses[status], counts?.[status]].join(" ").trim()] as const,
  );

  return (
    <Page
      title={t.tasks}
      action={
        <Tabs<typeof tab>
          label={t.status}
          value={tab}
          onChange={setStatus}
          options={[...tabs, ["all", t.all]]}
        />
      }
    >
      {(postId || id) && (
        <Notice
          action={
            <Button small onClick={() => setUrlFilters({ post: "", task: "" })}>
              {t.showAll}
            </Button>
          }
        >
          {id ? t.oneTask : t.onePost}
        </Notice>
      )}
      <Paged
        query={query}
        empty={
          <Empty icon={ListChecks} title={t.empty[tab]} text={t.emptyText}>
            <Link href="/" className={buttonClass()}>
              {t.toBoard}
            </Link>
          </Empty>
        }
      >
        {(items) => (
          <div className="flex flex-col gap-4">
            {byDiscussion(items).map((tasks) => (
              <Group key={groupOf(tasks[0])} tasks={tasks} />
            ))}
          </div>
        )}
      </Paged>
    </Page>
  );
}

function groupOf(task: Task | undefined): string {
  return task?.post?.id ?? `title:${task?.postTitle ?? ""}`;
}

/** The newest discussion first, and each one's tasks in the order in which they were proposed. */
function byDiscussion(newestFirst: Task[]): Task[][] {
  const groups = new Map<string, Task[]>();
  for (const task of newestFirst) groups.set(groupOf(task), [task, ...(groups.get(groupOf(task)) ?? [])]);
  return [...groups.values()];
}

function Group({ tasks }: { tasks: Task[] }): ReactNode {
  const t = useMessages(messages);
  const post = tasks[0]?.post;
  return (
    <section className="overflow-hidden card">
      <header className="flex min-h-11 flex-wrap items-center gap-2 border-b bg-raised/50 px-4 py-2">
        <h2 className="text-[13px] font-semibold">
          {post ? (
            <Link href={`/posts/${post.id}`} prefetch={false} className="hover:underline">
              {post.title}
            </Link>
          ) : (
            tasks[0]?.postTitle || t.noDiscussion
          )}
        </h2>
        {post?.sample && <SampleBadge />}
        {tasks.some((task) => task.source === "checklist") && <ChecklistBadge />}
        <div className="ml-auto">
          <BulkActions tasks={tasks} />
        </div>
      </header>
      <ul className="divide-y">
        {tasks.map((task) => (
          <TaskRow key={task.id} task={task} />
        ))}
      </ul>
    </section>
  );
}
