import { type ReactNode, useState } from "react";
import { Choice, Choices } from "@/components/choice";
import { ActionDialog } from "@/components/dialog";
import { AS_CODE, Input, Select, TextArea } from "@/components/form";
import { Notice } from "@/components/notice";
import { Pairs, withoutBlanks } from "@/components/pairs";
import { useCompany } from "@/lib/company";
import { errorText } from "@/lib/errors";
import { fieldErrors } from "@/lib/field-errors";
import { useLocale, useMessages } from "@/lib/i18n";
import { LIMITS } from "@/lib/limits";
import { common } from "@/lib/messages";
import { trpc } from "@/lib/trpc";
import type { Skill } from "@/lib/types";
import { messages } from "./messages";
import { PasteField } from "./paste-field";
import { type Draft, placeholderIn } from "./pasted";

const EXAMPLES = { stdio: "npx -y @modelcontextprotocol/server-memory", http: "https://example.com/mcp" };

/** Without a skill it adds one. Nothing is kept as a draft, since the fields hold secrets. */
export function SkillDialog({ skill, onClose }: { skill?: Skill; onClose: () => void }): ReactNode {
  const t = useMessages(messages);
  const { save } = useMessages(common);
  const locale = useLocale();
  const [draft, setDraft] = useState<Draft>({
    name: skill?.name ?? "",
    kind: skill?.kind ?? "stdio",
    address: skill?.address ?? "",
    secrets: skill?.secrets.map(({ name }) => ({ name, value: "" })) ?? [],
  });
  const [agentIds, setAgentIds] = useState(skill?.agentIds ?? []);
  const options = { onSuccess: onClose, gcTime: 0, meta: { showsErrors: true } };
  const add = trpc.skills.add.useMutation(options);
  const edit = trpc.skills.edit.useMutation(options);
  const { error, isPending, reset } = skill ? edit : add;

  const { name, kind, address, secrets } = draft;
  const change = (changes: Partial<Draft>): void => (reset(), setDraft({ ...draft, ...changes }));
  const before = skill?.kind === kind ? skill : undefined;
  const isKept = (secret: string): boolean =>
    before?.secrets.some((each) => each.name === secret.trim()) ?? false;
  // The address that is shown has its secrets masked, so one that is untouched is not sent back.
  const keepsAddress = address === before?.address;
  const repoints =
    !keepsAddress || secrets.length !== before.secrets.length || secrets.some(({ value }) => value);

  const refused = fieldErrors(error, locale, {
    name_taken: "name",
    skill_needs_address: "address",
    skill_moved: "address",
  });
  const texts = [
    ["address", keepsAddress ? "" : address],
    ...secrets.map(({ value }, i) => [`secrets.${i}.value`, value]),
  ];
  const unfilled = texts.flatMap(([path = "", text = ""]) => {
    const placeholder = placeholderIn(text);
    return placeholder ? [[path, t.placeholder(placeholder)] as const] : [];
  });
  const errors = { ...refused, ...Object.fromEntries(unfilled) };

  function submit(): void {
    const filled = withoutBlanks(secrets);
    setDraft({ ...draft, secrets: filled });
    const server = {
      kind,
      address: keepsAddress ? undefined : address,
      secrets: filled.map((pair) => (!pair.value && isKept(pair.name) ? { name: pair.name } : pair)),
    };
    if (skill) edit.mutate({ id: skill.id, name, server, agentIds });
    else add.mutate({ name, server, agentIds });
  }

  return (
    <ActionDialog
      wide
      title={skill?.name ?? t.add}
      action={save}
      busy={isPending}
      disabled={unfilled.length > 0}
      onAction={submit}
      onClose={onClose}
    >
      {!skill && <PasteField onDraft={(pasted) => change({ ...pasted, name: pasted.name || name })} />}
      <div className="grid gap-3 sm:grid-cols-2">
        <Input
          required
          label={t.name}
          maxLength={LIMITS.name}
          value={name}
          error={errors.name}
          onChange={(name) => change({ name })}
        />
        <Select
          label={t.kind}
          value={kind}
          options={Object.entries(t.kinds)}
          onChange={(value) => change({ kind: value === "http" ? "http" : "stdio" })}
        />
      </div>
      <TextArea
        {...AS_CODE}
        required
        rows={2}
        label={t.address[kind]}
        hint={t.addressHint[kind]}
        placeholder={EXAMPLES[kind]}
        value={address}
        error={errors.address}
        onChange={(address) => change({ address })}
      />
      <Pairs
        field="secrets"
        texts={t.secrets[kind]}
        pairs={secrets}
        stored={before?.secrets}
        errors={errors}
        onChange={(secrets) => change({ secrets })}
      />
      <AgentChoices chosen={agentIds} onChange={setAgentIds} />
      {skill && repoints && <Notice>{t.resets}</Notice>}
      {error && Object.keys(refused).length === 0 && <Notice tone="bad">{errorText(error, locale)}</Notice>}
    </ActionDialog>
  );
}

function AgentChoices({
  chosen,
  onChange,
}: {
  chosen: string[];
  onChange: (ids: string[]) => void;
}): ReactNode {
  const t = useMessages(messages);
  const employed = useCompany().agents.filter(({ firedAt }) => !firedAt);
  return (
    <Choices legend={t.agents} className="grid max-h-56 overflow-y-auto rounded-md border p-3 sm:grid-cols-2">
      {employed.map(({ id, name, role }) => (
        <Choice
          key={id}
          checked={chosen.includes(id)}
          onChange={(on) => onChange(on ? [...chosen, id] : chosen.filter((other) => other !== id))}
        >
          {name} <span className="text-xs text-muted">{role}</span>
        </Choice>
      ))}
    </Choices>
  );
}
