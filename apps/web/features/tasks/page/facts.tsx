import Link from "next/link";
import type { ReactNode } from "react";
import { FactList } from "@/components/facts";
import { Section } from "@/components/page";
import { Elapsed, Time } from "@/components/time";
import { projectPath } from "@/features/projects/paths";
import { useCompany } from "@/lib/company";
import { dollars, duration } from "@/lib/format";
import { useLocale, useMessages } from "@/lib/i18n";
import { common } from "@/lib/messages";
import type { Build, Task } from "@/lib/types";
import { messages as taskMessages } from "../messages";
import { messages } from "./messages";

const NOBODY_IN_PARTICULAR = "council";

/** The cost and the time are those of all its builds. */
export function Facts({ task, builds }: { task: Task; builds: Build[] }): ReactNode {
  const t = useMessages(messages);
  const { noProject } = useMessages(taskMessages);
  const { unpriced } = useMessages(common);
  const locale = useLocale();
  const { nameOf } = useCompany();
  const { project, post, approvedAt, completedAt, estimatedMinutes } = task;
  const costs = builds.flatMap(({ costUsd }) => costUsd ?? []);
  const activeMs = builds.reduce((sum, build) => sum + build.activeMs, 0);
  const running = builds[0]?.steps.find(({ endedAt }) => !endedAt);
  const link = (href: string, text: string): ReactNode => (
    <Link href={href} prefetch={false} className="link">
      {text}
    </Link>
  );
  return (
    <Section title={t.details}>
      <div className="card px-3 py-2.5 text-[13px]">
        <FactList
          facts={[
            [t.project, project ? link(projectPath(project.id), project.name) : noProject],
            [t.discussion, post ? link(`/posts/${post.id}`, post.title) : task.postTitle],
            [t.assignee, task.assignee !== NOBODY_IN_PARTICULAR && nameOf(task.assignee)],
            [
              t.cost,
              costs.length > 0 ? dollars(costs.reduce((sum, cost) => sum + cost)) : activeMs && unpriced,
            ],
            [
              t.time,
              running ? (
                <Elapsed
                  since={new Date(Date.parse(running.startedAt) - activeMs + running.activeMs).toISOString()}
                />
              ) : (
                activeMs && duration(activeMs, locale)
              ),
            ],
            [t.estimate, estimatedMinutes && duration(estimatedMinutes * 60_000, locale)],
            [t.created, <Time key="created" at={task.createdAt} />],
            [t.approved, approvedAt && <Time at={approvedAt} />],
            [t.ended, completedAt && <Time at={completedAt} />],
          ]}
        />
      </div>
    </Section>
  );
}
