import type { ReactNode } from "react";
import { LinkList } from "@/components/page";
import { Loaded } from "@/components/states";
import { Time } from "@/components/time";
import { messages as taskMessages } from "@/features/tasks/messages";
import { taskPath } from "@/features/tasks/paths";
import { useMessages } from "@/lib/i18n";
import { trpc } from "@/lib/trpc";
import { messages } from "./messages";

export function Related({ postId }: { postId: string }): ReactNode {
  const t = useMessages(messages);
  const { statuses } = useMessages(taskMessages);
  const query = trpc.board.related.useQuery({ postId });
  return (
    <Loaded query={query}>
      {({ posts, tasks }) => (
        <>
          <LinkList
            title={t.relatedPosts}
            links={posts.map(({ id, title, createdAt }) => ({
              href: `/posts/${id}`,
              title,
              aside: <Time at={createdAt} />,
            }))}
          />
          <LinkList
            title={t.relatedTasks}
            links={tasks.map(({ id, title, status }) => ({
              href: taskPath(id),
              title,
              detail: statuses[status],
            }))}
          />
        </>
      )}
    </Loaded>
  );
}
