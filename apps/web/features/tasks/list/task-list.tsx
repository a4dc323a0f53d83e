import { ListChecks } from "lucide-react";
import Link from "next/link";
import type { ReactNode } from "react";
import { SampleBadge } from "@/components/badge";
import { Empty, Paged } from "@/components/states";
import { Tabs } from "@/components/tabs";
import { ChecklistBadge } from "@/features/debate/badges";
import { useMessages } from "@/lib/i18n";
import { keysOf } from "@/lib/keys";
import { PAGED, trpc } from "@/lib/trpc";
import { useUrlFilter } from "@/lib/use-url-filter";
import { BulkActions } from "../decide";
import { messages } from "../messages";
import { isAwaiting } from "../rules";
import { TaskRow } from "../task-row";
import { byDiscussion, type Group } from "./groups";
import { type Marks, Triage } from "./triage";

export function TaskList({ postId }: { postId?: string }): ReactNode {
  const t = useMessages(messages);
  const [asked, setStatus] = useUrlFilter("status");
  const tab = keysOf(t.empty).find((status) => status === asked) ?? "awaiting_approval";
  const query = trpc.devTasks.list.useInfiniteQuery(
    { status: tab === "all" ? undefined : tab, postId, limit: 100 },
    PAGED,
  );
  const counts = query.data?.pages[0]?.counts;
  const tabs = keysOf(t.statuses).map(
    (status) => [status, [t.statuses[status], counts?.[status]].join(" ").trim()] as const,
  );
  return (
    <div className="flex flex-col gap-3">
      <Tabs<typeof tab>
        label={t.status}
        value={tab}
        onChange={setStatus}
        options={[...tabs, ["all", t.all]]}
      />
      <Paged query={query} empty={<Empty icon={ListChecks} title={t.empty[tab]} text={t.emptyText} />}>
        {(items) => {
          const groups = byDiscussion(items);
          return (
            <Triage tasks={groups.flatMap(({ tasks }) => tasks)}>
              {(marks) => (
                <div className="divide-y overflow-hidden card">
                  {groups.map((group) => (
                    <Discussion
                      key={group.key}
                      group={group}
                      marks={marks}
                      indents={items.some(isAwaiting)}
                    />
                  ))}
                </div>
              )}
            </Triage>
          );
        }}
      </Paged>
    </div>
  );
}

export function GroupTitle({ group: { post, title } }: { group: Group }): ReactNode {
  const t = useMessages(messages);
  if (!post) return title || t.noDiscussion;
  return (
    <Link href={`/posts/${post.id}`} prefetch={false} className="hover:underline">
      {title}
    </Link>
  );
}

function Discussion({ group, marks, indents }: { group: Group; marks: Marks; indents: boolean }): ReactNode {
  const { post, tasks } = group;
  return (
    <section>
      <header className="flex min-h-9 flex-wrap items-center gap-x-2 gap-y-1 border-b bg-raised/50 py-1 pr-2 pl-4">
        <h2 className="text-[13px] font-semibold">
          <GroupTitle group={group} />
        </h2>
        <span className="text-xs text-muted tabular-nums">{tasks.length}</span>
        {post?.sample && <SampleBadge />}
        {tasks.some((task) => task.source === "checklist") && <ChecklistBadge />}
        <div className="ml-auto">
          <BulkActions tasks={tasks} />
        </div>
      </header>
      <ul className="divide-y">
        {tasks.map((task) => (
          <TaskRow
            key={task.id}
            {...marks.item(task)}
            brief
            task={task}
            lead={indents && <div className="flex w-3.5 shrink-0">{marks.checkbox(task)}</div>}
          />
        ))}
      </ul>
    </section>
  );
}
