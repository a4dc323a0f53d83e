import { ArrowUp, Cpu, Plus } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Button } from "@/components/button";
import { ActionDialog, Dialog } from "@/components/dialog";
import { Notice } from "@/components/notice";
import { Section } from "@/components/page";
import { Empty, Loaded } from "@/components/states";
import { TroubleText } from "@/features/trouble/trouble";
import { compact } from "@/lib/format";
import { useLocale, useMessages } from "@/lib/i18n";
import { common } from "@/lib/messages";
import { trpc } from "@/lib/trpc";
import type { Provider } from "@/lib/types";
import { messages } from "./messages";
import { ProviderForm } from "./provider-form";

export function ProvidersSection(): ReactNode {
  const t = useMessages(messages);
  const { save, cancel } = useMessages(common);
  const query = trpc.models.providers.useQuery();
  const reorder = trpc.settings.update.useMutation();
  const [form, setForm] = useState<{ title: string; choices: Provider[] } | null>(null);
  const connected = query.data?.filter((provider) => provider.connected) ?? [];
  const unused = query.data?.filter((provider) => !provider.connected) ?? [];
  const close = (): void => setForm(null);
  const moveUp = ({ id }: Provider, place: number): void => {
    const others = connected.map((provider) => provider.id).filter((other) => other !== id);
    reorder.mutate({ providerOrder: others.toSpliced(place - 1, 0, id) });
  };
  const add = unused.length > 0 && (
    <Button
      small
      icon={Plus}
      look={connected.length > 0 ? "plain" : "primary"}
      onClick={() => setForm({ title: t.add, choices: unused })}
    >
      {t.add}
    </Button>
  );

  return (
    <Section
      title={t.models}
      note={connected.length > 1 ? t.order : undefined}
      action={connected.length > 0 && add}
    >
      <Loaded query={query}>
        {() =>
          connected.length === 0 ? (
            <Empty icon={Cpu} title={t.empty} text={t.emptyText}>
              {add}
            </Empty>
          ) : (
            <ol className="divide-y card">
              {connected.map((provider, place) => (
                <ProviderRow key={provider.id} provider={provider}>
                  {place > 0 && (
                    <Button
                      look="quiet"
                      small
                      icon={ArrowUp}
                      aria-label={t.up(provider.label)}
                      title={t.up(provider.label)}
                      onClick={() => moveUp(provider, place)}
                    />
                  )}
                  <Button small onClick={() => setForm({ title: provider.label, choices: [provider] })}>
                    {t.edit}
                  </Button>
                </ProviderRow>
              ))}
            </ol>
          )
        }
      </Loaded>
      {form && (
        <Dialog wide title={form.title} onClose={close}>
          <ProviderForm choices={form.choices} saveLabel={save} cancelLabel={cancel} onDone={close} />
        </Dialog>
      )}
    </Section>
  );
}

function ProviderRow({ provider, children }: { provider: Provider; children: ReactNode }): ReactNode {
  const t = useMessages(messages);
  const { setBy } = useMessages(common);
  const locale = useLocale();
  const [removing, setRemoving] = useState(false);
  const remove = trpc.models.remove.useMutation();
  const { id, label, models, pacedAt, pausedUntil } = provider;
  const variables = Object.values(provider.variables);
  const problem = provider.problem ?? (provider.missing && ({ reason: "no_model", detail: null } as const));

  return (
    <li className="flex flex-col gap-2 px-4 py-3">
      <div className="flex flex-wrap items-start gap-2">
        <div className="min-w-0 flex-1 basis-64">
          <h3 className="font-medium">{label}</h3>
          <p className="text-[13px]">{[...new Set([models.fast, models.reasoning])].join(", ")}</p>
          <p className="mt-0.5 text-xs text-muted">
            {t.limits(compact(provider.contextTokens, locale), provider.concurrency)}
            {pacedAt !== null && ` · ${t.paced(compact(pacedAt, locale))}`}
            {provider.private && ` · ${t.private}`}
          </p>
          {variables.length > 0 && <p className="text-xs text-muted">{setBy(variables.join(", "))}</p>}
        </div>
        <div className="flex gap-1">
          {provider.removable && (
            <Button look="quiet" small onClick={() => setRemoving(true)}>
              {t.remove}
            </Button>
          )}
          {children}
        </div>
      </div>
      {problem && (
        <Notice tone="bad">
          <TroubleText {...problem} />
        </Notice>
      )}
      {pausedUntil && (
        <Notice tone="warn">
          <TroubleText reason="rate_limited" detail={null} state="pending" dueAt={pausedUntil} />
        </Notice>
      )}
      {removing && (
        <ActionDialog
          title={t.removeTitle(label)}
          action={t.remove}
          busy={remove.isPending}
          onAction={() => remove.mutate({ id })}
          onClose={() => setRemoving(false)}
        >
          <p className="text-muted">{t.removeText}</p>
        </ActionDialog>
      )}
    </li>
  );
}
