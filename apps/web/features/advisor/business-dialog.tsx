import type { ReactNode } from "react";
import { ActionDialog } from "@/components/dialog";
import { Input, Select, TextArea } from "@/components/form";
import { useCompany } from "@/lib/company";
import { useLocale, useMessages } from "@/lib/i18n";
import { LIMITS } from "@/lib/limits";
import { common } from "@/lib/messages";
import { trpc } from "@/lib/trpc";
import { useDraft } from "@/lib/use-draft";
import { messages } from "./messages";
import { currencyName } from "./money";
import type { Advisor } from "./types";

type Schedule = NonNullable<Advisor["business"]>["schedule"];

export function BusinessDialog({
  business,
  onClose,
}: Pick<Advisor, "business"> & { onClose: () => void }): ReactNode {
  const t = useMessages(messages);
  const { save: saveLabel } = useMessages(common);
  const locale = useLocale();
  const { company } = useCompany().settings;
  const { description = company, currency = "", termsDays = 30, schedule = "off" } = business ?? {};
  const [draft, update, finish] = useDraft(
    "business",
    { description, currency, schedule, terms: String(termsDays) },
    onClose,
  );
  const save = trpc.advisor.saveBusiness.useMutation({ onSuccess: finish });
  const currencies = Intl.supportedValuesOf("currency").map(
    (code) => [code, currencyName(code, locale)] as const,
  );
  return (
    <ActionDialog
      title={t.business}
      action={saveLabel}
      busy={save.isPending}
      onAction={() => save.mutate({ ...draft, termsDays: Number(draft.terms), language: locale })}
      onCancel={finish}
      onClose={onClose}
    >
      <TextArea
        label={t.description}
        hint={t.descriptionHint}
        rows={4}
        maxLength={LIMITS.company}
        value={draft.description}
        onChange={(description) => update({ description })}
      />
      <Select
        label={t.currency}
        hint={t.currencyHint}
        required
        options={[["", ""], ...currencies]}
        value={draft.currency}
        onChange={(currency) => update({ currency })}
      />
      <Input
        label={t.terms}
        hint={t.termsHint}
        type="number"
        required
        min={0}
        max={365}
        value={draft.terms}
        onChange={(terms) => update({ terms })}
      />
      <Select
        label={t.schedule}
        hint={t.scheduleHint}
        options={Object.entries(t.schedules)}
        value={draft.schedule}
        onChange={(value) => update({ schedule: value as Schedule })}
      />
    </ActionDialog>
  );
}
