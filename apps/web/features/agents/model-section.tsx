import { useQuery } from "@tanstack/react-query";
import { type ReactNode, useId, useState } from "react";
import { Button } from "@/components/button";
import { Form, Input, Select } from "@/components/form";
import { Section } from "@/components/page";
import { Loaded } from "@/components/states";
import { toast } from "@/components/toast";
import { useMessages } from "@/lib/i18n";
import { common } from "@/lib/messages";
import { trpc } from "@/lib/trpc";
import type { Profile, Provider } from "@/lib/types";
import { messages } from "./messages";

export function ModelSection({ profile }: { profile: Profile }): ReactNode {
  const t = useMessages(messages);
  const providers = trpc.models.providers.useQuery();
  return (
    <Section title={t.model}>
      <Loaded query={providers}>
        {(all) => {
          const offered = all.filter(({ id, connected }) => connected || id === profile.own?.provider);
          return offered.length > 0 ? (
            <ModelForm profile={profile} providers={offered} />
          ) : (
            <p className="card p-3 text-[13px] text-muted">{t.noProviders}</p>
          );
        }}
      </Loaded>
    </Section>
  );
}

function ModelForm({ profile, providers }: { profile: Profile; providers: Provider[] }): ReactNode {
  const t = useMessages(messages);
  const { save, saved } = useMessages(common);
  const { client } = trpc.useUtils();
  const listId = useId();
  const [changed, setOwn] = useState<Profile["own"]>();
  const own = changed === undefined ? profile.own : changed;
  const provider = providers.find(({ id }) => id === own?.provider);
  const setModel = trpc.agents.setModel.useMutation({ onSuccess: () => void toast.success(saved) });
  // Only suggestions, fetched once the owner starts to choose. Any name can be typed.
  const listed = useQuery({
    queryKey: [["models-on-offer"], provider?.id],
    queryFn: () => provider && client.models.list.mutate({ id: provider.id, baseUrl: provider.baseUrl }),
    enabled: changed !== undefined && provider?.connected === true,
  });
  const choose = (id: string): void => {
    const chosen = providers.find((candidate) => candidate.id === id);
    setOwn(chosen ? { provider: chosen.id, model: chosen.models.reasoning } : null);
  };

  return (
    <Form onSubmit={() => setModel.mutate({ id: profile.id, own })} className="flex flex-col gap-3 card p-3">
      <Select
        label={t.provider}
        value={own?.provider ?? ""}
        onChange={choose}
        options={[
          ["", t.companyModel],
          ...providers.map(
            ({ id, label, connected }) => [id, connected ? label : t.disconnected(label)] as const,
          ),
        ]}
      />
      {own && (
        <Input
          label={t.modelName}
          hint={t.ownModelHint}
          required
          list={listId}
          value={own.model}
          onChange={(model) => setOwn({ ...own, model })}
        />
      )}
      <datalist id={listId}>
        {listed.data?.models.map((model) => (
          <option key={model} value={model} />
        ))}
      </datalist>
      {(own?.provider !== profile.own?.provider || own?.model !== profile.own?.model) && (
        <Button type="submit" busy={setModel.isPending} className="self-end">
          {save}
        </Button>
      )}
    </Form>
  );
}
