import { useSearchParams } from "next/navigation";

/** The empty string removes a parameter. `replace` is for text as it is typed, which Back should not step through. */
export function setUrlFilters(values: Record<string, string>, replace: boolean = false): void {
  const url = new URL(location.href);
  for (const [name, value] of Object.entries(values)) {
    if (value) url.searchParams.set(name, value);
    else url.searchParams.delete(name);
  }
  history[replace ? "replaceState" : "pushState"](null, "", url);
}

/** A filter that lives in the URL. The empty string means that it is not set. */
export function useUrlFilter(name: string): [string, (value: string) => void] {
  return [useSearchParams().get(name) ?? "", (value) => setUrlFilters({ [name]: value })];
}
