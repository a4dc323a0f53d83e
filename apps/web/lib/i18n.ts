import { createContext, use } from "react";

export type Locale = "en" | "ko";

export const LocaleContext = createContext<Locale>("en");

/** A feature's text. The type checker holds the Korean to the shape of the English. */
export function catalogue<T>(en: T, ko: NoInfer<T>): Record<Locale, T> {
  return { en, ko };
}

export function useLocale(): Locale {
  return use(LocaleContext);
}

export function useMessages<T>(messages: Record<Locale, T>): T {
  return messages[useLocale()];
}

/** An English count with its noun. */
export function count(n: number, noun: string): string {
  return `${n.toLocaleString("en")} ${noun}${n === 1 ? "" : "s"}`;
}
