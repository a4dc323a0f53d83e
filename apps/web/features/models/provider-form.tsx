import { List, PlugZap } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Button } from "@/components/button";
import { Choice } from "@/components/choice";
import { Form, Input, Select } from "@/components/form";
import { Notice } from "@/components/notice";
import { TroubleText } from "@/features/trouble/trouble";
import { errorText } from "@/lib/errors";
import { useLocale, useMessages } from "@/lib/i18n";
import { common } from "@/lib/messages";
import { trpc } from "@/lib/trpc";
import type { Provider } from "@/lib/types";
import { messages } from "./messages";
import { type Probe, useProviderDraft } from "./use-provider-draft";

interface Ending {
  saveLabel: string;
  cancelLabel: string;
  onDone: () => void;
}

export function ProviderForm({ choices, ...ending }: Ending & { choices: Provider[] }): ReactNode {
  const t = useMessages(messages);
  const [id, setId] = useState<string | undefined>(choices[0]?.id);
  const provider = choices.find((choice) => choice.id === id);
  return (
    <div className="flex flex-col gap-3">
      {choices.length > 1 && (
        <Select
          label={t.provider}
          value={id}
          onChange={setId}
          options={choices.map((choice) => [choice.id, choice.label])}
        />
      )}
      {provider && <Fields key={provider.id} provider={provider} {...ending} />}
    </div>
  );
}

function Fields({ provider, saveLabel, cancelLabel, onDone }: Ending & { provider: Provider }): ReactNode {
  const t = useMessages(messages);
  const { setBy } = useMessages(common);
  const locale = useLocale();
  const { fields, update, draft, models, probe } = useProviderDraft(provider);
  const save = trpc.models.save.useMutation({ onSuccess: onDone });
  const field = (
    name: Exclude<keyof typeof fields, "private">,
    variable?: string,
  ): { value: string; onChange: (value: string) => void; hint?: string } => ({
    value: fields[name],
    onChange: (value) => update({ [name]: value }),
    ...(variable && { disabled: true, hint: setBy(variable) }),
  });
  const { variables, hosted, hasKey } = provider;
  const keyHint =
    hasKey && fields.baseUrl === provider.baseUrl ? t.keyKept : hosted ? t.keyPrivate : t.keyOptional;

  return (
    <Form onSubmit={() => save.mutate(draft)} className="flex flex-col gap-3">
      {(!hosted || variables.baseUrl) && (
        <Input
          label={t.address}
          type="url"
          required
          placeholder="http://localhost:8000/v1"
          {...field("baseUrl", variables.baseUrl)}
        />
      )}
      {provider.cli ? (
        <Notice>{t.cliNote}</Notice>
      ) : (
        <Input
          label={t.apiKey}
          hint={keyHint}
          type="password"
          autoComplete="new-password"
          required={hosted && !hasKey}
          {...field("apiKey", variables.apiKey)}
        />
      )}
      <div className="grid gap-3 sm:grid-cols-2">
        <ModelField
          label={t.fast}
          hint={t.fastHint}
          blank={t.choose}
          models={models}
          required
          {...field("fastModel", variables.model)}
        />
        <ModelField
          label={t.reasoning}
          hint={t.reasoningHint}
          blank={t.sameAsPanel}
          models={models}
          {...field("reasoningModel", variables.model)}
        />
      </div>
      <Choice checked={fields.private} onChange={(checked) => update({ private: checked })}>
        {t.private}
        <span className="block text-xs text-muted">{t.privateHint}</span>
      </Choice>
      <details>
        <summary className="w-fit text-[13px] text-muted">{t.advanced}</summary>
        <div className="mt-2 grid gap-3 sm:grid-cols-3">
          <Input label={t.context} hint={t.contextHint} type="number" {...field("contextTokens")} />
          <Input label={t.concurrency} type="number" {...field("concurrency")} />
          <Input
            label={t.tokensPerMinute}
            type="number"
            placeholder={t.automatic}
            {...field("tokensPerMinute")}
          />
        </div>
      </details>
      <div className="flex flex-wrap gap-2">
        <Button
          icon={PlugZap}
          disabled={probe.isPending}
          busy={probe.isPending && probe.variables === "test"}
          onClick={() => probe.mutate("test")}
        >
          {t.test}
        </Button>
        <Button
          icon={List}
          disabled={probe.isPending}
          busy={probe.isPending && probe.variables === "list"}
          onClick={() => probe.mutate("list")}
        >
          {t.loadModels}
        </Button>
      </div>
      {probe.error && <Notice tone="bad">{errorText(probe.error, locale)}</Notice>}
      {probe.data && <ProbeResult probe={probe.data} />}
      <div className="mt-1 flex justify-end gap-2 border-t pt-4">
        <Button look="quiet" onClick={onDone}>
          {cancelLabel}
        </Button>
        <Button type="submit" look="primary" busy={save.isPending}>
          {saveLabel}
        </Button>
      </div>
    </Form>
  );
}

interface ModelFieldProps {
  label: string;
  hint?: string;
  blank: string;
  models: string[];
  required?: boolean;
  value: string;
  onChange: (value: string) => void;
}

/** Typed by hand until the provider's list has been fetched, and then chosen from it. */
function ModelField({ blank, models, ...field }: ModelFieldProps): ReactNode {
  if (models.length === 0) return <Input placeholder={blank} spellCheck={false} {...field} />;
  const ids = [...new Set([field.value, ...models])].filter(Boolean).sort();
  return <Select {...field} options={[["", blank], ...ids.map((id) => [id, id] as const)]} />;
}

function ProbeResult({ probe }: { probe: Probe }): ReactNode {
  const t = useMessages(messages);
  if (probe.problem) {
    return (
      <Notice tone="bad">
        <TroubleText {...probe.problem} />
      </Notice>
    );
  }
  if (probe.kind === "list") return <Notice>{t.found(probe.models.length)}</Notice>;
  return (
    <Notice tone="good">{t.works(probe.models.join(", "), Math.max(probe.ms / 1000, 0.1).toFixed(1))}</Notice>
  );
}
