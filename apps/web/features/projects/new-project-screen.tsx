"use client";

import type { Outputs } from "@jarvis/api";
import { useRouter } from "next/navigation";
import { type ReactNode, useState } from "react";
import { Button } from "@/components/button";
import { AS_CODE, Form, Input } from "@/components/form";
import { BackLink, PageTitle } from "@/components/page";
import { Loaded } from "@/components/states";
import { errorText } from "@/lib/errors";
import { fieldErrors } from "@/lib/field-errors";
import { useLocale, useMessages } from "@/lib/i18n";
import { SHOWS_ERRORS, trpc } from "@/lib/trpc";
import { setUrlFilters, useUrlFilter } from "@/lib/use-url-filter";
import { usableBy } from "./agent-fields";
import { type Draft, EMPTY_DRAFT, inputOf } from "./draft";
import { messages } from "./messages";
import { projectPath } from "./paths";
import { ProjectForm } from "./project-form";

const REFUSED = { not_a_repository: "path", project_in_data_folder: "path", no_such_branch: "path" };

export function NewProjectScreen(): ReactNode {
  const t = useMessages(messages);
  const locale = useLocale();
  const [path] = useUrlFilter("path");
  const [typed, setTyped] = useState(path);
  const query = trpc.projects.inspect.useQuery({ path }, { enabled: path !== "", gcTime: 0 });
  const isAsked = path !== "" && typed.trim() === path;
  const found = isAsked && query.data;
  const error =
    isAsked &&
    query.error &&
    (fieldErrors(query.error, locale, REFUSED).path ?? errorText(query.error, locale));
  return (
    <div className="mx-auto flex max-w-2xl flex-col gap-5">
      <PageTitle>{t.addTitle}</PageTitle>
      <header>
        <BackLink href="/projects">{t.projects}</BackLink>
        <h1 className="mt-2 text-xl font-semibold tracking-tight">{t.addTitle}</h1>
      </header>
      <Form
        className="card p-4"
        onSubmit={() => (isAsked ? void query.refetch() : setUrlFilters({ path: typed.trim() }, true))}
      >
        <Input
          {...AS_CODE}
          autoFocus
          label={t.path}
          hint={found ? t.suggested : t.pathHint}
          placeholder="~/code/shop"
          required
          value={typed}
          error={error || undefined}
          onChange={setTyped}
          beside={
            !found && (
              <Button type="submit" look="primary" className="min-h-9" busy={query.isFetching}>
                {t.inspect}
              </Button>
            )
          }
        />
      </Form>
      {found && <Suggested key={found.path} found={found} />}
    </div>
  );
}

function Suggested({ found }: { found: Outputs["projects"]["inspect"] }): ReactNode {
  const router = useRouter();
  const projects = trpc.projects.list.useQuery();
  const providers = trpc.models.providers.useQuery();
  const add = trpc.projects.add.useMutation(SHOWS_ERRORS);
  const { path, name, baseBranch, setup, checks, standards, agents } = found;
  const kind = agents[0] ?? "opencode";
  const initial: Draft = {
    ...{ ...EMPTY_DRAFT, name, baseBranch, setup, kind },
    checks: checks.join("\n"),
    standards: standards.join("\n"),
    credentials: usableBy(kind, providers.data)[0]?.id ?? "login",
    isDefault: projects.data?.length === 0,
  };
  const save = async (draft: Draft): Promise<void> =>
    router.push(projectPath((await add.mutateAsync({ ...inputOf(draft), path })).id));
  return (
    <Loaded query={{ ...projects, data: providers.isPending ? undefined : projects.data }}>
      {() => (
        <ProjectForm
          draftName={`project:${path}`}
          initial={initial}
          installed={agents}
          save={save}
          onCancel={() => router.push("/projects")}
        />
      )}
    </Loaded>
  );
}
