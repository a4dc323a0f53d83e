import type { ReactNode } from "react";
import { Choice } from "@/components/choice";
import { AS_CODE, Input, Select, TextArea } from "@/components/form";
import { Notice } from "@/components/notice";
import { useCompany } from "@/lib/company";
import { useMessages } from "@/lib/i18n";
import { LIMITS } from "@/lib/limits";
import type { Draft, Editing } from "./draft";
import { messages } from "./messages";

const METHODS: Draft["method"][] = ["GET", "HEAD", "POST", "PUT", "PATCH", "DELETE"];

/** What a job of this kind cannot do without. */
export function KindFields({ kind, draft, update, errors }: Editing): ReactNode {
  const t = useMessages(messages);
  const { agents, settings } = useCompany();
  const text = { required: true, rows: 4, maxLength: LIMITS.command };
  if (kind === "shell")
    return (
      <TextArea
        {...text}
        {...AS_CODE}
        label={t.command}
        hint={t.commandHint}
        value={draft.command}
        error={errors.command}
        onChange={(command) => update({ command })}
      />
    );
  if (kind === "http") {
    return (
      <div className="grid gap-3 sm:grid-cols-[7rem_1fr]">
        <Select
          label={t.method}
          value={draft.method}
          options={METHODS.map((method) => [method, method])}
          onChange={(method) => update({ method: method as Draft["method"] })}
        />
        <Input
          {...AS_CODE}
          label={t.url}
          hint={t.urlHint}
          required
          inputMode="url"
          placeholder="https://"
          value={draft.url}
          error={errors.url}
          onChange={(url) => update({ url })}
        />
      </div>
    );
  }
  if (kind !== "prompt") return null;
  const choices = agents.filter(({ id, firedAt }) => !firedAt || id === draft.agentId);
  return (
    <>
      <Select
        label={t.agent}
        value={draft.agentId}
        error={errors.agentId}
        options={choices.map(({ id, name, role }) => [id, `${name} · ${role}`])}
        onChange={(agentId) => update({ agentId })}
      />
      <TextArea
        {...text}
        label={t.prompt}
        hint={t.promptHint}
        value={draft.prompt}
        error={errors.prompt}
        onChange={(prompt) => update({ prompt })}
      />
      <Choice checked={draft.post} onChange={(post) => update({ post })}>
        {t.post}
      </Choice>
      <Notice tone="warn">
        {t.spends} {!settings.hasModel && t.noModel}
      </Notice>
    </>
  );
}
