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

/** From a share of 0 to 1. */
export function percent(share: number): string {
  return `${Math.round(share * 100)}%`;
}
