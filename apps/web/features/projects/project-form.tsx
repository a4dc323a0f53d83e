import type { RefusalCode } from "@jarvis/api";
import { useMutation } from "@tanstack/react-query";
import { type ReactNode, useEffect, useRef } from "react";
import { Button } from "@/components/button";
import { Choice } from "@/components/choice";
import { AS_CODE, Form, Input, TextArea } from "@/components/form";
import { Notice } from "@/components/notice";
import { Section } from "@/components/page";
import { Pairs, withoutBlanks } from "@/components/pairs";
import { errorText, refusalCode } from "@/lib/errors";
import { fieldErrors } from "@/lib/field-errors";
import { useLocale, useMessages } from "@/lib/i18n";
import { keysOf, lookUp } from "@/lib/keys";
import { LIMITS } from "@/lib/limits";
import { common } from "@/lib/messages";
import { SHOWS_ERRORS } from "@/lib/trpc";
import type { Project } from "@/lib/types";
import { useDraftWithSecrets } from "@/lib/use-draft";
import { AgentFields } from "./agent-fields";
import type { Draft, Editing } from "./draft";
import { messages } from "./messages";

const REFUSED: Partial<Record<RefusalCode, string>> = {
  no_such_branch: "baseBranch",
  code_stays_here: "allowHosted",
  secret_needs_value: "secrets",
};
const LIMIT_FIELDS = { maxMinutes: 1440, maxCostUsd: 10_000, silenceMinutes: 1440 } as const;

interface Props {
  draftName: string;
  initial: Draft;
  project?: Project;
  installed?: string[];
  save: (draft: Draft) => Promise<unknown>;
  onCancel: () => void;
}

export function ProjectForm({ draftName, initial, project, installed, save, onCancel }: Props): ReactNode {
  const t = useMessages(messages);
  const c = useMessages(common);
  const locale = useLocale();
  const form = useRef<HTMLFormElement>(null);
  const [draft, store, finish] = useDraftWithSecrets(draftName, initial);
  const saving = useMutation({ ...SHOWS_ERRORS, mutationFn: save, onSuccess: finish });
  const { error } = saving;
  const isSent = saving.isPending || saving.isSuccess;
  const editing: Editing = {
    draft: (isSent && saving.variables) || draft,
    errors: fieldErrors(error, locale, REFUSED),
    update(change) {
      if (error) saving.reset();
      store(change);
    },
  };
  useEffect(() => {
    if (error) form.current?.querySelector("[role=alert]")?.scrollIntoView({ block: "center" });
  }, [error]);
  const submit = (): void => {
    // Blank rows go from the form too, so that an error's index names the row on the screen.
    const secrets = withoutBlanks(draft.secrets);
    store({ secrets });
    saving.mutate({ ...draft, secrets });
  };

  return (
    <Form ref={form} onSubmit={submit} className="flex flex-col gap-5">
      <Card title={t.repository}>
        <RepositoryFields {...editing} />
      </Card>
      <Card title={t.agent}>
        <AgentFields {...editing} installed={installed} />
        <Pairs
          field="secrets"
          texts={t.secrets}
          stored={project?.secrets ?? []}
          pairs={editing.draft.secrets}
          errors={editing.errors}
          onChange={(secrets) => editing.update({ secrets })}
        />
      </Card>
      <Card title={t.safeguards}>
        <Safeguards {...editing} />
      </Card>
      {error &&
        !lookUp(REFUSED, refusalCode(error) ?? "") &&
        !(editing.errors.maxCostUsd ?? editing.errors.maxMinutes ?? editing.errors.silenceMinutes) && (
          <Notice tone="bad">{errorText(error, locale)}</Notice>
        )}
      <div className="flex justify-end gap-2">
        <Button
          onClick={() => {
            finish();
            onCancel();
          }}
        >
          {c.cancel}
        </Button>
        <Button type="submit" look="primary" busy={isSent}>
          {project ? c.save : t.add}
        </Button>
      </div>
    </Form>
  );
}

function Card({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <Section title={title}>
      <div className="flex flex-col gap-4 card p-4">{children}</div>
    </Section>
  );
}

function RepositoryFields({ draft, update, errors }: Editing): ReactNode {
  const t = useMessages(messages);
  return (
    <>
      <div className="grid gap-3 sm:grid-cols-2">
        <Input
          label={t.name}
          required
          autoComplete="off"
          maxLength={LIMITS.name}
          value={draft.name}
          error={errors.name}
          onChange={(name) => update({ name })}
        />
        <Input
          {...AS_CODE}
          label={t.baseBranch}
          required
          value={draft.baseBranch}
          error={errors.baseBranch}
          onChange={(baseBranch) => update({ baseBranch })}
        />
      </div>
      {(["setup", "checks", "standards"] as const).map((field) => (
        <TextArea
          {...AS_CODE}
          key={field}
          label={t[field]}
          hint={t[`${field}Hint`]}
          rows={draft[field].split("\n").length}
          className="[&>textarea]:field-sizing-content"
          value={draft[field]}
          error={errors[field]}
          onChange={(text) => update({ [field]: text })}
        />
      ))}
      <Choice checked={draft.isDefault} onChange={(isDefault) => update({ isDefault })}>
        {t.isDefault} <span className="block text-xs text-muted">{t.isDefaultHint}</span>
      </Choice>
    </>
  );
}

function Safeguards({ draft, update, errors }: Editing): ReactNode {
  const t = useMessages(messages);
  return (
    <>
      <Choice checked={draft.sandbox} onChange={(sandbox) => update({ sandbox })}>
        {t.sandbox} <span className="block text-xs text-muted">{t.sandboxHint}</span>
      </Choice>
      {!draft.sandbox && <Notice tone="bad">{t.sandboxOff}</Notice>}
      <Choice
        checked={draft.mergeWithoutAsking}
        onChange={(mergeWithoutAsking) => update({ mergeWithoutAsking })}
      >
        {t.mergeWithoutAsking} <span className="block text-xs text-muted">{t.mergeWithoutAskingHint}</span>
      </Choice>
      <div className="grid gap-3 sm:grid-cols-3">
        {keysOf(LIMIT_FIELDS).map((field) => (
          <Input
            key={field}
            label={t[field]}
            hint={t[`${field}Hint`]}
            type="number"
            required
            min={0}
            max={LIMIT_FIELDS[field]}
            step="any"
            value={draft[field]}
            error={errors[field]}
            onChange={(text) => update({ [field]: text })}
          />
        ))}
      </div>
    </>
  );
}
