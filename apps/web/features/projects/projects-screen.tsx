"use client";

import { FolderGit2, Plus } from "lucide-react";
import Link from "next/link";
import type { ReactNode } from "react";
import { Badge } from "@/components/badge";
import { buttonClass } from "@/components/button";
import { Page } from "@/components/page";
import { Empty, Loaded } from "@/components/states";
import { useMessages } from "@/lib/i18n";
import { trpc } from "@/lib/trpc";
import type { Project } from "@/lib/types";
import { TestBadge } from "./agent-test";
import { messages } from "./messages";
import { projectPath } from "./paths";

export function ProjectsScreen(): ReactNode {
  const t = useMessages(messages);
  const query = trpc.projects.list.useQuery();
  const add = (
    <Link href="/projects/new" className={buttonClass("primary")}>
      <Plus size={14} />
      {t.add}
    </Link>
  );
  return (
    <Page title={t.projects} action={Boolean(query.data?.length) && add}>
      <Loaded query={query}>
        {(projects) =>
          projects.length === 0 ? (
            <Empty icon={FolderGit2} title={t.empty} text={t.emptyText}>
              {add}
            </Empty>
          ) : (
            <ul className="divide-y overflow-hidden card">
              {projects.map((project) => (
                <Row key={project.id} project={project} />
              ))}
            </ul>
          )
        }
      </Loaded>
    </Page>
  );
}

function Row({ project }: { project: Project }): ReactNode {
  const t = useMessages(messages);
  const { id, name, path, baseBranch, agent, checks } = project;
  return (
    <li>
      <Link
        href={projectPath(id)}
        prefetch={false}
        className="block px-4 py-2.5 -outline-offset-2 hover:bg-raised/50"
      >
        <div className="flex flex-wrap items-center gap-x-2 gap-y-1">
          <h2 className="font-medium">{name}</h2>
          {project.isDefault && <Badge tone="accent">{t.badges.isDefault}</Badge>}
          {project.mergeWithoutAsking && <Badge tone="warn">{t.badges.merges}</Badge>}
          {!project.sandbox && <Badge tone="bad">{t.badges.noSandbox}</Badge>}
          <span className="ml-auto flex">
            <TestBadge test={project.test} />
          </span>
        </div>
        <p className="mt-0.5 text-[13px] text-muted">
          <code className="text-xs max-sm:block">{path}</code>
          <span className="max-sm:hidden"> · </span>
          {baseBranch} · {t.agents[agent.kind]} · {t.checkCount(checks.length)}
        </p>
      </Link>
    </li>
  );
}
