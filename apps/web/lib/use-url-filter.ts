import { useSearchParams } from "next/navigation";

/** A filter that lives in the URL. The empty string means that it is not set. */
export function useUrlFilter(name: string): [string, (value: string) => void] {
  const value = useSearchParams().get(name) ?? "";
  const set = (next: string): void => {
    const url = new URL(location.href);
    if (next) url.searchParams.set(name, next);
    else url.searchParams.delete(name);
    history.pushState(null, "", url);
  };
  return [value, set];
}
