import type { ReactNode } from "react";
import { ActionDialog } from "@/components/dialog";
import { FieldError, Input, TextArea } from "@/components/form";
import { errorText } from "@/lib/errors";
import { fieldErrors } from "@/lib/field-errors";
import { useLocale, useMessages } from "@/lib/i18n";
import { LIMITS } from "@/lib/limits";
import { common } from "@/lib/messages";
import { SHOWS_ERRORS, trpc } from "@/lib/trpc";
import { useDraft } from "@/lib/use-draft";
import type { OwnQuestion } from "../types";
import { messages } from "./messages";
import { type Subject, SubjectFields } from "./subject-fields";

type Field = "question" | "keyPoints" | "terms" | "followUp" | "followUpPoints";

function draftOf(own: OwnQuestion | undefined): Subject & Record<Field, string> {
  return {
    category: own?.category ?? "system-design",
    level: own?.level ?? "mid",
    question: own?.question ?? "",
    keyPoints: own?.keyPoints.join("\n") ?? "",
    terms: own?.terms.join(", ") ?? "",
    followUp: own?.followUp ?? "",
    followUpPoints: own?.followUpPoints.join("\n") ?? "",
  };
}

export function QuestionDialog({ own, onClose }: { own?: OwnQuestion; onClose: () => void }): ReactNode {
  const t = useMessages(messages).questions;
  const locale = useLocale();
  const [draft, update, finish] = useDraft(`interview:question:${own?.id ?? ""}`, draftOf(own), onClose);
  const save = trpc.interview.saveQuestion.useMutation({ ...SHOWS_ERRORS, onSuccess: finish });
  const errors = Object.entries(fieldErrors(save.error, locale, { question_exists: "question" }));
  const field = (
    name: Field,
  ): { label: string; value: string; error?: string; onChange: (value: string) => void } => ({
    label: t[name],
    value: draft[name],
    // A list's fault may be in one of its items.
    error: errors.find(([path]) => path.split(".")[0] === name)?.[1],
    onChange: (value) => update({ [name]: value }),
  });
  const submit = (): void =>
    save.mutate({
      ...{ ...draft, id: own?.id, terms: draft.terms.split(/[,;，、]/) },
      ...{ keyPoints: draft.keyPoints.split("\n"), followUpPoints: draft.followUpPoints.split("\n") },
    });
  return (
    <ActionDialog
      wide
      title={own ? t.edit : t.add}
      action={useMessages(common).save}
      busy={save.isPending}
      onAction={submit}
      onCancel={finish}
      onClose={onClose}
    >
      <SubjectFields value={draft} onChange={update} />
      <TextArea {...field("question")} hint={t.questionHint} rows={3} required maxLength={LIMITS.question} />
      <TextArea {...field("keyPoints")} hint={t.perLine} rows={4} required />
      <Input {...field("terms")} hint={t.termsHint} />
      <TextArea {...field("followUp")} rows={2} maxLength={LIMITS.question} />
      <TextArea {...field("followUpPoints")} rows={2} />
      {save.error && errors.length === 0 && <FieldError>{errorText(save.error, locale)}</FieldError>}
    </ActionDialog>
  );
}
