import { type ReactNode, useEffect, useState } from "react";
import { LIMITS } from "@/lib/limits";
import { setUrlFilters, useUrlFilter } from "@/lib/use-url-filter";
import { Input } from "./form";

/** What is typed in the page's `UrlSearch`. */
export function useUrlSearch(): string {
  return useUrlFilter("q")[0].slice(0, LIMITS.query);
}

/** A search box whose text lives in the URL, as `q`. */
export function UrlSearch(props: { label: string; placeholder: string; className?: string }): ReactNode {
  const query = useUrlSearch();
  // The URL follows a keystroke a moment late, which would break an IME's composition. While typing, this leads.
  const [typed, setTyped] = useState<string | null>(null);
  useEffect(() => {
    const followUrl = (): void => setTyped(null);
    addEventListener("popstate", followUrl);
    return () => removeEventListener("popstate", followUrl);
  }, []);
  return (
    <Input
      {...props}
      type="search"
      hideLabel
      maxLength={LIMITS.query}
      value={typed ?? query}
      onBlur={() => setTyped(null)}
      onChange={(text) => {
        setTyped(text);
        setUrlFilters({ q: text }, new URLSearchParams(location.search).has("q"));
      }}
    />
  );
}
