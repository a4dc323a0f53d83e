// What the figures count, with a link to each.
import type { ReactNode } from "react";
import { LinkList } from "@/components/page";
import { cronPath } from "@/features/crons/paths";
import { VerdictBadge } from "@/features/debate/badges";
import { OutcomeBadge } from "@/features/decisions/outcome";
import { projectPath } from "@/features/projects/paths";
import { taskPath } from "@/features/tasks/paths";
import { useMessages } from "@/lib/i18n";
import type { Report, Series } from "./measures";
import { messages } from "./messages";

export function Lists({ report: { figures } }: { report: Report }): ReactNode {
  const t = useMessages(messages);
  const { done, failed, decided, checked, failingJobs, projects } = figures;
  const heading = (title: string, { length }: unknown[], { total }: Series): string =>
    total !== null && total > length ? t.latestOf(title, length, total) : title;
  const taskLinks = (tasks: typeof done): { title: string; href: string }[] =>
    tasks.map(({ id, title }) => ({ title, href: taskPath(id) }));
  return (
    <div className="gap-6 *:break-inside-avoid *:not-last:mb-6 empty:hidden md:columns-2">
      <LinkList title={heading(t.finished, done, figures.tasksDone)} links={taskLinks(done)} />
      <LinkList
        title={heading(t.decided, decided, figures.decisions)}
        links={decided.map((decision) => ({
          ...{ title: decision.title, href: `/posts/${decision.id}`, detail: decision.summary },
          aside: <VerdictBadge {...decision} />,
        }))}
      />
      <LinkList
        title={heading(t.measures.outcomes, checked, figures.outcomes)}
        links={checked.map((decision) => ({
          ...{ title: decision.title, href: `/posts/${decision.id}` },
          aside: <OutcomeBadge {...decision} />,
        }))}
      />
      <LinkList
        title={heading(t.measures.tasksFailed, failed, figures.tasksFailed)}
        links={taskLinks(failed)}
      />
      <LinkList
        title={t.failingJobs}
        links={failingJobs.map(({ id, title, failures }) => ({
          title,
          href: id === null ? "/crons" : cronPath(id),
          aside: t.failures(failures),
        }))}
      />
      <LinkList
        title={t.measures.commits}
        links={projects.map(({ id, title, commits, latest }) => ({
          ...{ title, href: projectPath(id) },
          ...{ aside: t.commits(commits), detail: latest.join(" · ") },
        }))}
      />
    </div>
  );
}
