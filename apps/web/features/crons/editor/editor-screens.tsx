"use client";

import { type ReactNode, useState } from "react";
import { Tabs } from "@/components/tabs";
import { useCompany } from "@/lib/company";
import { useMessages } from "@/lib/i18n";
import { SHOWS_ERRORS, trpc } from "@/lib/trpc";
import { setUrlFilters, useUrlFilter } from "@/lib/use-url-filter";
import { cronPath } from "../paths";
import { type Defined, WithCron } from "../with-cron";
import { words } from "../words";
import { draftOf, emptyDraft, inputOf } from "./draft";
import { Editor } from "./editor";
import { messages } from "./messages";

const KINDS = ["shell", "http", "prompt", "ping"] as const;

export function NewCronScreen(): ReactNode {
  const t = useMessages(messages);
  const w = useMessages(words);
  const { settings, agents } = useCompany();
  const [asked] = useUrlFilter("kind");
  const kind = KINDS.find((known) => known === asked) ?? "shell";
  const create = trpc.crons.create.useMutation({ ...SHOWS_ERRORS, gcTime: 0 });
  return (
    <Editor
      title={t.newJob}
      back={["/crons", w.jobs]}
      kind={kind}
      draftName="job"
      initial={emptyDraft(settings.timeZone, agents.find(({ firedAt }) => !firedAt)?.id ?? "")}
      save={async (draft) => (await create.mutateAsync(inputOf(kind, draft))).id}
    >
      <Tabs
        label={w.kind}
        value={kind}
        options={KINDS.map((option) => [option, w.kinds[option]])}
        onChange={(next) => setUrlFilters({ kind: next }, true)}
      />
    </Editor>
  );
}

export function EditCronScreen(): ReactNode {
  return <WithCron>{(job) => <EditCron {...job} />}</WithCron>;
}

function EditCron(current: Defined): ReactNode {
  const t = useMessages(messages);
  // The revision that the edit started from, even if another tab changes the job meanwhile.
  const [job] = useState(current);
  const { id, kind, name } = job.cron;
  const { revision } = job.definition;
  const initial = draftOf(job);
  const edit = trpc.crons.edit.useMutation({ ...SHOWS_ERRORS, gcTime: 0 });
  return (
    <Editor
      title={t.editJob(name)}
      back={[cronPath(id), name]}
      kind={kind}
      job={job}
      draftName={`job:${id}:${revision}`}
      initial={initial}
      save={async (draft) => {
        // A host's schedule that could not be read shows as blank, and must not be erased by a change of name.
        const schedule = draft.schedule === initial.schedule ? undefined : draft.schedule;
        await edit.mutateAsync({
          id,
          revision,
          ...(kind === "host" ? { name: draft.name, schedule } : inputOf(kind, draft)),
        });
        return id;
      }}
    />
  );
}
