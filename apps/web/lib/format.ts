import type { Locale } from "./i18n";

/** Model calls cost fractions of a cent, so small sums keep more digits. */
export function dollars(amount: number): string {
  const digits = amount > 0 && amount < 0.01 ? { maximumSignificantDigits: 2 } : {};
  return amount.toLocaleString("en-US", { style: "currency", currency: "USD", ...digits });
}

export function compact(amount: number, locale: Locale): string {
  return amount.toLocaleString(locale, { notation: "compact" });
}

/** A calendar date, which is the same in every time zone. */
export function calendarDate(day: string, locale: Locale): string {
  return new Date(day).toLocaleDateString(locale, { dateStyle: "medium", timeZone: "UTC" });
}

export function relativeTime(ms: number, locale: Locale): string {
  const format = new Intl.RelativeTimeFormat(locale, { style: "short", numeric: "auto" });
  const minutes = Math.round(ms / 60_000);
  if (minutes === 0) return format.format(0, "second");
  if (Math.abs(minutes) < 90) return format.format(minutes, "minute");
  const hours = Math.round(minutes / 60);
  return Math.abs(hours) < 48 ? format.format(hours, "hour") : format.format(Math.round(hours / 24), "day");
}

/** "Jan 4, 09:30:00", in the given zone. */
export function clockTime(at: string, locale: Locale, timeZone: string): string {
  const clock = { hour: "2-digit", minute: "2-digit", second: "2-digit", hourCycle: "h23" } as const;
  return new Date(at).toLocaleString(locale, { month: "short", day: "numeric", ...clock, timeZone });
}

const UNITS = [
  ["day", 86_400],
  ["hour", 3600],
  ["minute", 60],
  ["second", 1],
] as const;

/** "340ms", "1.2s" or "3m 20s": at most two units, and those next to each other. */
export function duration(ms: number, locale: Locale, unitDisplay: "narrow" | "long" = "narrow"): string {
  const say = (amount: number, unit: string): string =>
    amount.toLocaleString(locale, { style: "unit", unit, unitDisplay, maximumFractionDigits: 1 });
  if (ms < 1000) return say(Math.round(ms), "millisecond");
  if (ms < 10_000) return say(ms / 1000, "second");
  const seconds = Math.round(ms / 1000);
  const first = UNITS.findIndex(([, size]) => seconds >= size);
  return UNITS.slice(first, first + 2)
    .map(
      ([unit, size], i) =>
        [Math.floor((seconds % (UNITS[first + i - 1]?.[1] ?? Infinity)) / size), unit] as const,
    )
    .flatMap(([amount, unit]) => (amount > 0 ? say(amount, unit) : []))
    .join(" ");
}

/** From a share of 0 to 1. */
export function percent(share: number): string {
  return `${Math.round(share * 100)}%`;
}
