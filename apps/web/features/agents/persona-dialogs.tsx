import { useRouter } from "next/navigation";
import { type ReactNode, useState } from "react";
import { Choice, Choices } from "@/components/choice";
import { ActionDialog } from "@/components/dialog";
import { Input, Select, TextArea } from "@/components/form";
import { Loaded } from "@/components/states";
import { LegacySelect } from "@/features/memory/legacy-select";
import { useLocale, useMessages } from "@/lib/i18n";
import { keysOf } from "@/lib/keys";
import { LIMITS } from "@/lib/limits";
import { common } from "@/lib/messages";
import { trpc } from "@/lib/trpc";
import type { Persona, Profile } from "@/lib/types";
import { useDraft } from "@/lib/use-draft";
import { messages } from "./messages";
import { words } from "./words";

/** With its topics as they are typed. */
type Draft = Omit<Persona, "topics"> & { topics: string };

const BLANK: Draft = {
  name: "",
  role: "",
  team: null,
  sceptic: false,
  lens: "",
  brief: "",
  fields: ["general"],
  topics: "",
  checks: ["goal", "cost", "measure"],
};

const toDraft = (persona: Persona): Draft => ({ ...persona, topics: persona.topics.join(", ") });
const toPersona = (draft: Draft): Persona => ({
  ...draft,
  topics: draft.topics.split(/[,;，、]/).filter((topic) => topic.trim()),
});

export function HireDialog({ onClose }: { onClose: () => void }): ReactNode {
  const t = useMessages(messages);
  const router = useRouter();
  const templates = trpc.agents.parts.useQuery().data?.templates ?? [];
  const [draft, update, clear] = useDraft("hire", BLANK);
  const [inherits, setInherits] = useState("");
  const hire = trpc.agents.hire.useMutation({
    onSuccess({ id }) {
      clear();
      router.push(`/agents/${id}`);
    },
  });
  const start = (role: string): void => {
    const template = templates.find((candidate) => candidate.role === role);
    update(template ? toDraft(template) : BLANK);
  };
  return (
    <ActionDialog
      wide
      title={t.hireTitle}
      action={t.hire}
      busy={hire.isPending || hire.isSuccess}
      onAction={() => hire.mutate({ ...toPersona(draft), inherits: inherits || undefined })}
      onClose={onClose}
    >
      <Select
        label={t.template}
        hint={t.hireNote}
        value={templates.find(({ role }) => role === draft.role)?.role ?? ""}
        onChange={start}
        options={[
          ["", t.scratch],
          ...templates.map(({ role, lens }) => [role, `${role} · ${lens}`] as const),
        ]}
      />
      <LegacySelect value={inherits} onChange={setInherits} />
      <PersonaFields draft={draft} update={update} sits />
    </ActionDialog>
  );
}

export function EditPersonaDialog({
  profile,
  onClose,
}: {
  profile: Profile;
  onClose: () => void;
}): ReactNode {
  const t = useMessages(messages);
  // The version that the edit started from, even if another tab makes a newer one meanwhile.
  const [{ id, version, persona, sits }] = useState(profile);
  const [draft, update, finish] = useDraft(`persona:${id}:${version}`, toDraft(persona), onClose);
  const edit = trpc.agents.edit.useMutation({ onSuccess: finish });
  const submit = (): void => edit.mutate({ id, version, persona: toPersona(draft) });
  return (
    <ActionDialog
      wide
      title={t.editPersona}
      action={useMessages(common).save}
      busy={edit.isPending}
      onAction={submit}
      onCancel={finish}
      onClose={onClose}
    >
      <PersonaFields draft={draft} update={update} sits={sits} />
    </ActionDialog>
  );
}

interface FieldsProps {
  draft: Draft;
  update: (change: Partial<Draft>) => void;
}

function PersonaFields({ draft, update, sits }: FieldsProps & Pick<Profile, "sits">): ReactNode {
  const t = useMessages(messages);
  const { teams, noTeam } = useMessages(words);
  const line = (field: "name" | "role" | "lens", hint?: string): ReactNode => (
    <Input
      label={t[field]}
      hint={hint}
      required
      maxLength={LIMITS.name}
      value={draft[field]}
      onChange={(text) => update({ [field]: text })}
    />
  );
  return (
    <>
      <div className="grid gap-3 sm:grid-cols-3">
        {line("name")}
        {line("role")}
        <Select
          label={t.team}
          value={draft.team ?? ""}
          options={[["", noTeam], ...Object.entries(teams)]}
          onChange={(value) => update({ team: keysOf(teams).find((team) => team === value) ?? null })}
        />
      </div>
      {sits && line("lens", t.lensHint)}
      <TextArea
        label={t.brief}
        hint={t.briefHint}
        required
        rows={5}
        maxLength={LIMITS.brief}
        value={draft.brief}
        onChange={(brief) => update({ brief })}
      />
      {sits && <SeatingFields draft={draft} update={update} />}
    </>
  );
}

function withOrWithout<T>(items: T[], item: T, included: boolean): T[] {
  return included ? [...items, item] : items.filter((other) => other !== item);
}

function SeatingFields({ draft, update }: FieldsProps): ReactNode {
  const t = useMessages(messages);
  const locale = useLocale();
  const parts = trpc.agents.parts.useQuery();
  return (
    <>
      <Input
        label={t.topics}
        hint={t.topicsHint}
        value={draft.topics}
        onChange={(topics) => update({ topics })}
      />
      <Choices legend={t.fields} className="flex flex-wrap">
        {keysOf(t.fieldNames).map((field) => (
          <Choice
            key={field}
            checked={draft.fields.includes(field)}
            onChange={(on) => update({ fields: withOrWithout(draft.fields, field, on) })}
          >
            {t.fieldNames[field]}
          </Choice>
        ))}
      </Choices>
      <Choice checked={draft.sceptic} onChange={(sceptic) => update({ sceptic })}>
        {t.takesScepticSeat}
      </Choice>
      <details>
        <summary className="text-[13px] font-medium">
          {t.checks} ({draft.checks.length})
        </summary>
        <div className="mt-2 grid gap-x-4 gap-y-1.5 sm:grid-cols-2">
          <Loaded query={parts}>
            {({ checks }) =>
              checks.map(({ id, question }) => (
                <Choice
                  key={id}
                  checked={draft.checks.includes(id)}
                  disabled={draft.checks.join() === id}
                  onChange={(on) => update({ checks: withOrWithout(draft.checks, id, on) })}
                >
                  {question[locale]}
                </Choice>
              ))
            }
          </Loaded>
        </div>
      </details>
    </>
  );
}
