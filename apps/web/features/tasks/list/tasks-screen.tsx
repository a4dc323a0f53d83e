"use client";

import Link from "next/link";
import type { ReactNode } from "react";
import { Button, buttonClass } from "@/components/button";
import { Notice } from "@/components/notice";
import { Page } from "@/components/page";
import { Tabs } from "@/components/tabs";
import { useMessages } from "@/lib/i18n";
import { keysOf } from "@/lib/keys";
import { trpc } from "@/lib/trpc";
import { useUrlFilter } from "@/lib/use-url-filter";
import { messages } from "../messages";
import { taskPath } from "../paths";
import { DescribeBox } from "./describe-box";
import { Kanban } from "./kanban";
import { TaskList } from "./task-list";

const NAMED_BUILDS = 3;

export function TasksScreen(): ReactNode {
  const t = useMessages(messages);
  const [asked, setView] = useUrlFilter("view");
  const [postId, setPost] = useUrlFilter("post");
  const view = asked === "kanban" ? asked : "list";
  const View = view === "kanban" ? Kanban : TaskList;
  return (
    <Page
      wide={view === "kanban" ? "full" : true}
      title={t.tasks}
      action={
        <Tabs
          label={t.view}
          value={view}
          onChange={(chosen) => setView(chosen === "list" ? "" : chosen)}
          options={keysOf(t.views).map((name) => [name, t.views[name]])}
        />
      }
    >
      <div className="-mt-2 flex flex-col gap-3">
        <DescribeBox />
        <NoProjects />
        {view === "list" && <BuildsInNeed />}
        {postId && (
          <Notice
            action={
              <Button small onClick={() => setPost("")}>
                {t.showAll}
              </Button>
            }
          >
            {t.onePost}
          </Notice>
        )}
        <View postId={postId || undefined} />
      </div>
    </Page>
  );
}

function NoProjects(): ReactNode {
  const t = useMessages(messages);
  const add = (
    <Link href="/projects/new" prefetch={false} className={buttonClass("plain", true)}>
      {t.addProject}
    </Link>
  );
  return trpc.projects.list.useQuery().data?.length === 0 && <Notice action={add}>{t.noProjects}</Notice>;
}

/** The list opens on the tasks that await approval, which these are not among. */
function BuildsInNeed(): ReactNode {
  const t = useMessages(messages);
  const builds = trpc.inbox.needsYou.useQuery().data?.builds ?? [];
  return (
    builds.length > 0 && (
      <Notice tone="accent">
        <span className="flex flex-wrap gap-x-3">
          <span className="font-medium">{t.buildsNeedYou(builds.length)}</span>
          {builds.slice(0, NAMED_BUILDS).map(({ id, task }) => (
            <Link key={id} href={taskPath(task.id)} prefetch={false} className="max-w-64 truncate link">
              {task.title}
            </Link>
          ))}
          {builds.length > NAMED_BUILDS && (
            <Link href="/" prefetch={false} className="link">
              +{builds.length - NAMED_BUILDS}
            </Link>
          )}
        </span>
      </Notice>
    )
  );
}
