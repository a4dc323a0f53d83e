import type { Inputs } from "@jarvis/api";
import { SlidersHorizontal } from "lucide-react";
import { useSearchParams } from "next/navigation";
import { type ReactNode, useState } from "react";
import { Button } from "@/components/button";
import { Select } from "@/components/form";
import { UrlSearch } from "@/components/url-search";
import { useCompany } from "@/lib/company";
import { useMessages } from "@/lib/i18n";
import { keysOf, lookUp } from "@/lib/keys";
import { LIMITS } from "@/lib/limits";
import { common } from "@/lib/messages";
import { trpc } from "@/lib/trpc";
import { setUrlFilters } from "@/lib/use-url-filter";
import { messages } from "./messages";

const NAMES = ["status", "type", "priority", "tag", "author"] as const;

export type Filter = Pick<Inputs["board"]["search"], (typeof NAMES)[number]>;

/** What the URL asks of the feed. A value that is not one is passed over. */
export function useFilter(): { filter: Filter; query: string; count: number } {
  const params = useSearchParams();
  const text = (name: string): string | undefined => params.get(name)?.slice(0, LIMITS.title) || undefined;
  const filter = {
    status: keysOf(messages.en.statuses).find((status) => status === text("status")),
    type: text("type"),
    priority: keysOf(common.en.priorities).find((priority) => priority === text("priority")),
    tag: text("tag"),
    author: text("author"),
  };
  return {
    filter,
    query: params.get("q")?.slice(0, LIMITS.query) ?? "",
    count: NAMES.filter((name) => filter[name]).length,
  };
}

export function clearFilters(): void {
  setUrlFilters(Object.fromEntries(NAMES.map((name) => [name, ""])));
}

export function Filters(): ReactNode {
  const t = useMessages(messages);
  const { types, priorities, priority } = useMessages(common);
  const { nameOf } = useCompany();
  const { filter, count } = useFilter();
  const [opened, setOpened] = useState(false);
  const stats = trpc.board.stats.useQuery().data;

  const facet = (name: "types" | "tags" | "authors", label: (value: string) => string): [string, string][] =>
    (stats?.[name] ?? []).map(({ value, posts }) => [value, `${label(value)} (${posts})`]);
  const selects: Record<keyof Filter, [label: string, options: [string, string][]]> = {
    status: [t.status, Object.entries(t.statuses)],
    type: [t.type, facet("types", (type) => lookUp(types, type) ?? type)],
    priority: [priority, Object.entries(priorities)],
    tag: [t.tag, facet("tags", String)],
    author: [t.author, facet("authors", nameOf)],
  };
  const shown = opened || count > 0;

  return (
    <search className="mb-3 flex flex-col gap-3">
      <div className="flex items-center gap-2">
        <UrlSearch label={t.search} placeholder={t.searchHint} className="flex-1" />
        {count > 0 ? (
          <Button className="min-h-9" onClick={clearFilters}>
            {t.clearFilters(count)}
          </Button>
        ) : (
          <Button
            className="min-h-9"
            icon={SlidersHorizontal}
            aria-expanded={shown}
            onClick={() => setOpened(!opened)}
          >
            {t.filters}
          </Button>
        )}
      </div>
      {shown && (
        <div className="grid grid-cols-2 gap-2 sm:grid-cols-5">
          {NAMES.map((name) => {
            const [label, options] = selects[name];
            const value = filter[name] ?? "";
            const unlisted =
              value && !options.some(([option]) => option === value) ? [[value, value] as const] : [];
            return (
              <Select
                key={name}
                label={label}
                value={value}
                options={[["", t.any], ...unlisted, ...options]}
                onChange={(next) => setUrlFilters({ [name]: next })}
              />
            );
          })}
        </div>
      )}
    </search>
  );
}
