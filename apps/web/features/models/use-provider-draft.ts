import type { Inputs, Outputs } from "@jarvis/api";
import { useMutation, type UseMutationResult } from "@tanstack/react-query";
import { useState } from "react";
import { READ_ONLY, trpc } from "@/lib/trpc";
import type { Provider } from "@/lib/types";

type Draft = Inputs["models"]["save"];
type Fields = Record<Exclude<keyof Draft, "id" | "private">, string> & { private: boolean };

export type Probe =
  ({ kind: "list" } & Outputs["models"]["list"]) | ({ kind: "test" } & Outputs["models"]["test"]);

interface ProviderDraft {
  fields: Fields;
  update: (change: Partial<Fields>) => void;
  draft: Draft;
  /** The provider's own list, once it has been fetched. */
  models: string[];
  probe: UseMutationResult<Probe, Error, Probe["kind"]>;
}

/** The state of a provider's form. A key is never stored in the browser, so this is no saved draft. */
export function useProviderDraft(provider: Provider): ProviderDraft {
  const { client } = trpc.useUtils();
  const [models, setModels] = useState<string[]>([]);
  const [fields, setFields] = useState<Fields>({
    baseUrl: provider.baseUrl,
    apiKey: "",
    fastModel: provider.models.fast,
    reasoningModel:
      provider.models.reasoning === provider.models.fast && !provider.hosted ? "" : provider.models.reasoning,
    contextTokens: String(provider.contextTokens),
    concurrency: String(provider.concurrency),
    tokensPerMinute: String(provider.tokensPerMinute ?? ""),
    private: provider.private,
  });
  const number = (text: string): number | undefined => (text ? Number(text) : undefined);
  const draft: Draft = {
    ...fields,
    id: provider.id,
    baseUrl: fields.baseUrl.trim() || undefined,
    contextTokens: number(fields.contextTokens),
    concurrency: number(fields.concurrency),
    tokensPerMinute: number(fields.tokensPerMinute),
  };

  const probe = useMutation({
    ...READ_ONLY,
    async mutationFn(kind: Probe["kind"]): Promise<Probe> {
      const list = await client.models.list.mutate(draft);
      setModels(list.models);
      // A local server's few models are all candidates. A hosted list is long, and the choice is the owner's.
      const fastModel =
        fields.fastModel || (provider.hosted ? "" : (list.models.find((id) => !id.includes("embed")) ?? ""));
      setFields((current) => ({ ...current, fastModel: current.fastModel || fastModel }));
      if (kind === "list" || !fastModel) return { kind: "list", ...list };
      return { kind, ...(await client.models.test.mutate({ ...draft, fastModel })) };
    },
  });

  const update = (change: Partial<Fields>): void => {
    // A result speaks only for the values that were tested.
    probe.reset();
    // The mark was given to the server at the old address.
    setFields({ ...fields, ...(change.baseUrl !== undefined && { private: false }), ...change });
  };
  return { fields, update, draft, models, probe };
}
