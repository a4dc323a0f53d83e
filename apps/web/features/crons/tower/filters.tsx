import { useSearchParams } from "next/navigation";
import type { ReactNode } from "react";
import { Select } from "@/components/form";
import { useNow } from "@/components/time";
import { UrlSearch, useUrlSearch } from "@/components/url-search";
import { words as agentWords } from "@/features/agents/words";
import { hasWords } from "@/lib/has-words";
import { useMessages } from "@/lib/i18n";
import { keysOf } from "@/lib/keys";
import type { Cron } from "@/lib/types";
import { setUrlFilters } from "@/lib/use-url-filter";
import { stateOf } from "../state";
import { words } from "../words";
import { messages } from "./messages";

interface Facet {
  name: string;
  label: string;
  any: string;
  options: Record<string, string>;
  /** The option that the URL names, or the empty string. */
  value: string;
  has: (cron: Cron, option: string) => boolean;
}

function useFacets(): Facet[] {
  const t = useMessages(messages);
  const w = useMessages(words);
  const { teams } = useMessages(agentWords);
  const params = useSearchParams();
  const now = useNow();
  const facets: Omit<Facet, "value">[] = [
    {
      name: "state",
      label: t.state,
      any: t.anyState,
      options: w.states,
      has: (cron, state) => (state === "running" ? cron.running : stateOf(cron, now) === state),
    },
    {
      name: "team",
      label: w.team,
      any: t.anyTeam,
      options: { ...teams, none: w.noTeam },
      has: (cron, team) => (cron.team ?? "none") === team,
    },
    {
      name: "kind",
      label: w.kind,
      any: t.anyKind,
      options: w.kinds,
      has: (cron, kind) => cron.kind === kind,
    },
  ];
  return facets.map((facet) => ({
    ...facet,
    value: keysOf(facet.options).find((option) => option === params.get(facet.name)) ?? "",
  }));
}

export function useFiltered(crons: Cron[]): Cron[] {
  const facets = useFacets();
  const query = useUrlSearch();
  return crons.filter(
    (cron) =>
      facets.every(({ value, has }) => !value || has(cron, value)) &&
      hasWords(`${cron.name} ${cron.id} ${cron.description}`, query),
  );
}

export function clearFilters(): void {
  setUrlFilters({ q: "", state: "", team: "", kind: "" });
}

/** Its children stand beside the search box. */
export function Filters({ children }: { children: ReactNode }): ReactNode {
  const t = useMessages(messages);
  return (
    <search className="flex flex-wrap gap-2">
      <div className="flex flex-[1_1_20rem] items-center gap-2">
        {children}
        <UrlSearch label={t.search} placeholder={t.search} className="flex-1" />
      </div>
      <div className="grid flex-[1_1_20rem] grid-cols-3 gap-2 lg:max-w-md">
        {useFacets().map(({ name, label, any, options, value }) => (
          <Select
            key={name}
            hideLabel
            label={label}
            value={value}
            options={[["", any], ...Object.entries(options)]}
            onChange={(next) => setUrlFilters({ [name]: next })}
          />
        ))}
      </div>
    </search>
  );
}
