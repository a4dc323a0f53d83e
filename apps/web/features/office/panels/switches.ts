// What the owner has opened or turned off, which this browser remembers.
import { useSyncExternalStore } from "react";

const PREFIX = "jarvis-office:";

export function isSet(name: string): boolean {
  return localStorage.getItem(PREFIX + name) !== null;
}

function subscribe(listener: () => void): () => void {
  addEventListener("storage", listener);
  return () => removeEventListener("storage", listener);
}

/** For components that first render in the browser. */
export function useSwitch(name: string): [boolean, (set: boolean) => void] {
  const change = (next: boolean): void => {
    if (next) localStorage.setItem(PREFIX + name, "");
    else localStorage.removeItem(PREFIX + name);
    // The browser tells only the other tabs.
    dispatchEvent(new Event("storage"));
  };
  return [useSyncExternalStore(subscribe, () => isSet(name)), change];
}
