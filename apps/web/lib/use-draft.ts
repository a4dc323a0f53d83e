import { useState } from "react";

const PREFIX = "jarvis-draft:";

/**
 * State that survives a reload. For components that first render in the browser, after their data has come.
 * The third thing returned finishes with the draft: it forgets it, and calls `onFinish`.
 */
export function useDraft<T extends object>(
  name: string,
  empty: T,
  onFinish?: () => void,
): [T, (change: Partial<T>) => void, () => void] {
  const key = PREFIX + name;
  const [draft, setDraft] = useState<T>(() => ({
    ...empty,
    ...(JSON.parse(localStorage.getItem(key) ?? "{}") as Partial<T>),
  }));
  const update = (change: Partial<T>): void => {
    const next = { ...draft, ...change };
    setDraft(next);
    localStorage.setItem(key, JSON.stringify(next));
  };
  const finish = (): void => {
    setDraft(empty);
    localStorage.removeItem(key);
    onFinish?.();
  };
  return [draft, update, finish];
}

/** A draft whose secrets' values are only ever in memory. */
export function useDraftWithSecrets<T extends { secrets: { name: string; value: string }[] }>(
  name: string,
  initial: T,
): ReturnType<typeof useDraft<T>> {
  const [stored, store, finish] = useDraft(name, initial);
  const [secrets, setSecrets] = useState(stored.secrets);
  const update = (change: Partial<T>): void => {
    const next = change.secrets ?? secrets;
    setSecrets(next);
    store({ ...change, secrets: next.map((secret) => ({ name: secret.name, value: "" })) });
  };
  return [{ ...stored, secrets }, update, finish];
}

export function hasDraft(name: string): boolean {
  return localStorage.getItem(PREFIX + name) !== null;
}

export function clearDrafts(): void {
  for (const key of Object.keys(localStorage)) {
    if (key.startsWith(PREFIX)) localStorage.removeItem(key);
  }
}
