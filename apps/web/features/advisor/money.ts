import type { Locale } from "@/lib/i18n";

/** From minor units. Given as text, a number is formatted exactly. */
export function money(
  amount: number,
  { currency, digits }: { currency: string; digits: number },
  locale: Locale,
): string {
  const format = new Intl.NumberFormat(locale, {
    style: "currency",
    currency,
    minimumFractionDigits: digits,
  });
  return format.format(`${amount}e-${digits}` as `${number}`);
}

export function currencyName(code: string, locale: Locale): string {
  return `${code} · ${new Intl.DisplayNames(locale, { type: "currency" }).of(code) ?? ""}`;
}
