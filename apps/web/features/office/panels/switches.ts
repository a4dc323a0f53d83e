// What the owner has opened or turned off, which this browser remembers.
import { useState } from "react";

const PREFIX = "jarvis-office:";

export function isSet(name: string): boolean {
  return localStorage.getItem(PREFIX + name) !== null;
}

/** For components that first render in the browser. */
export function useSwitch(name: string): [boolean, (set: boolean) => void] {
  const [set, setSet] = useState(() => isSet(name));
  const change = (next: boolean): void => {
    setSet(next);
    if (next) localStorage.setItem(PREFIX + name, "");
    else localStorage.removeItem(PREFIX + name);
  };
  return [set, change];
}
