"use client";

import { useParams, useRouter } from "next/navigation";
import type { ReactNode } from "react";
import { Badge, PriorityBadge, SampleBadge } from "@/components/badge";
import { Fold } from "@/components/fold";
import { Markdown } from "@/components/markdown/markdown";
import { BackLink, PageTitle, Section, WithAside } from "@/components/page";
import { Loaded } from "@/components/states";
import { BuildNow } from "@/features/builds/build-now";
import { Changes } from "@/features/builds/diff/changes";
import { BranchGraph } from "@/features/builds/graph";
import { messages as buildMessages } from "@/features/builds/messages";
import { Notes } from "@/features/builds/notes";
import { Steps } from "@/features/builds/steps";
import { NotFound } from "@/features/shell/dead-ends";
import { errorCode } from "@/lib/errors";
import { useMessages } from "@/lib/i18n";
import type { Build, TaskWithLog } from "@/lib/types";
import { messages as taskMessages } from "../messages";
import { isAwaiting } from "../rules";
import { StatusBadge } from "../status";
import { TaskMenu } from "../task-menu";
import { TaskText } from "../task-text";
import { Commentary } from "./commentary";
import { Facts } from "./facts";
import { ChangedFiles, History } from "./history";
import { Impact } from "./impact";
import { TaskNow } from "./task-now";
import { useTaskWithBuilds } from "./use-task";

export function TaskScreen(): ReactNode {
  const id = decodeURIComponent(useParams<{ id: string }>().id);
  const query = useTaskWithBuilds(id);
  if (errorCode(query.error) === "NOT_FOUND") return <NotFound />;
  return (
    <div className="mx-auto max-w-6xl">
      <Loaded query={query}>{(data) => <TaskPage key={id} {...data} />}</Loaded>
    </div>
  );
}

function TaskPage({ task, builds }: { task: TaskWithLog; builds: Build[] }): ReactNode {
  const b = useMessages(buildMessages);
  const { tasks, outsideWork } = useMessages(taskMessages);
  const router = useRouter();
  const build = builds.find(({ endedAt, attempt }) => !endedAt || attempt === task.attempts.length + 1);
  // A task whose build failed can still be finished by hand.
  const isOverruled =
    build?.endedAt && build.state !== "merged" && !build.reverts && task.status !== "failed";
  const hasChanges = build && build.headCommit !== build.baseCommit;
  const isInReview = build?.reason === "review";
  const { detail, doneWhen } = task;
  // What is being decided shows the text itself.
  const showsText = !isAwaiting(task) && !isInReview && (detail || doneWhen);

  return (
    <article className="flex flex-col gap-5">
      <PageTitle>{task.title}</PageTitle>
      <header>
        <div className="flex items-center justify-between gap-2">
          <BackLink href="/dev-tasks">{tasks}</BackLink>
          <TaskMenu task={task} onDeleted={() => router.replace("/dev-tasks")} />
        </div>
        <h1 className="mt-2 text-xl font-semibold tracking-tight">{task.title}</h1>
        <p className="mt-1.5 flex flex-wrap items-center gap-2">
          <StatusBadge task={task} />
          {build?.reverts && build.state === "merged" && <Badge>{b.reverted}</Badge>}
          <PriorityBadge priority={task.priority} />
          {task.outsideWork && <Badge>{outsideWork}</Badge>}
          {task.post?.sample && <SampleBadge />}
        </p>
      </header>
      {build && !isOverruled ? (
        <BuildNow task={task} build={build} builds={builds} />
      ) : (
        <TaskNow task={task} />
      )}
      <WithAside
        aside={
          <>
            <Facts task={task} builds={builds} />
            {build?.project && !build.endedAt && (
              <BranchGraph projectId={build.project.id} taskId={task.id} />
            )}
            <Impact task={task} />
          </>
        }
      >
        {build && build.steps.length > 0 && (
          <Section title={b.steps}>
            <Steps build={build} />
          </Section>
        )}
        {build && <Notes build={build} />}
        {(showsText || build?.spec) && (
          <Section title={b.task}>
            <div className="divide-y card">
              {showsText && (
                <TaskText task={{ detail, doneWhen }} className="flex flex-col gap-2 px-4 py-3 text-[13px]" />
              )}
              {build?.spec && (
                <Fold title={b.approvedSpec}>
                  <Markdown>{build.spec}</Markdown>
                </Fold>
              )}
            </div>
          </Section>
        )}
        <Commentary id={task.id} />
        <History task={task} build={build} builds={builds} />
        {hasChanges ? !isInReview && <Changes build={build} /> : <ChangedFiles files={task.changedFiles} />}
      </WithAside>
    </article>
  );
}
