"use client";

import { Trash2 } from "lucide-react";
import { useParams, useRouter } from "next/navigation";
import { type ReactNode, useState } from "react";
import { Button } from "@/components/button";
import { ActionDialog } from "@/components/dialog";
import { BackLink, PageTitle } from "@/components/page";
import { Loaded } from "@/components/states";
import { toast } from "@/components/toast";
import { NotFound } from "@/features/shell/dead-ends";
import { useMessages } from "@/lib/i18n";
import { common } from "@/lib/messages";
import { SHOWS_ERRORS, trpc } from "@/lib/trpc";
import type { Project } from "@/lib/types";
import { AgentTest } from "./agent-test";
import { type Draft, draftOf, inputOf } from "./draft";
import { messages } from "./messages";
import { ProjectForm } from "./project-form";

export function ProjectScreen(): ReactNode {
  const id = decodeURIComponent(useParams<{ id: string }>().id);
  const query = trpc.projects.list.useQuery();
  return (
    <div className="mx-auto max-w-2xl">
      <Loaded query={query}>
        {(projects) => {
          const project = projects.find((each) => each.id === id);
          return project ? <ProjectPage project={project} /> : <NotFound />;
        }}
      </Loaded>
    </div>
  );
}

function ProjectPage({ project }: { project: Project }): ReactNode {
  const t = useMessages(messages);
  const { saved } = useMessages(common);
  const router = useRouter();
  const [removing, setRemoving] = useState(false);
  const leave = (): void => router.push("/projects");
  const edit = trpc.projects.edit.useMutation({
    ...SHOWS_ERRORS,
    onSuccess() {
      toast.success(saved);
      scrollTo(0, 0);
    },
  });
  const remove = trpc.projects.remove.useMutation({ onSuccess: leave });
  // The form keeps the revision that it started from, and what has been typed, until its own save has landed.
  const [opened, setOpened] = useState(project);
  if (edit.isSuccess && edit.variables.revision === opened.revision && project.revision > opened.revision)
    setOpened(project);
  const { id, name } = project;
  const { revision } = opened;
  const save = (draft: Draft): Promise<void> => edit.mutateAsync({ ...inputOf(draft, opened), id, revision });
  return (
    <div className="flex flex-col gap-5">
      <PageTitle>{name}</PageTitle>
      <header>
        <div className="flex items-center justify-between gap-2">
          <BackLink href="/projects">{t.projects}</BackLink>
          <Button look="quiet" icon={Trash2} onClick={() => setRemoving(true)}>
            {t.remove}
          </Button>
        </div>
        <h1 className="mt-2 text-xl font-semibold tracking-tight">{name}</h1>
        <code className="text-xs text-muted">{project.path}</code>
      </header>
      <AgentTest project={project} />
      <ProjectForm
        key={revision}
        draftName={`project:${id}:${revision}`}
        initial={draftOf(opened)}
        project={project}
        save={save}
        onCancel={leave}
      />
      {removing && (
        <ActionDialog
          title={t.removeTitle(name)}
          action={t.remove}
          busy={remove.isPending}
          onAction={() => remove.mutate({ id })}
          onClose={() => setRemoving(false)}
        >
          <p className="text-muted">{t.removeText}</p>
        </ActionDialog>
      )}
    </div>
  );
}
