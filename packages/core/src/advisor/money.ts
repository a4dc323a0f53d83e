// An amount is a whole number of its currency's minor units, and is never added to one in another currency.
import { z } from "zod";
import type { Language } from "../text/language.ts";

export const CURRENCIES: ReadonlySet<string> = new Set(Intl.supportedValuesOf("currency"));

export const currencyCode = z
  .string()
  .max(3)
  .toUpperCase()
  .refine((code) => CURRENCIES.has(code), "must be a currency's code, such as EUR");

// From ISO 4217. Intl's digits change between versions of Node, and stored amounts would change with them.
const NO_DECIMALS = "BIF CLP DJF GNF ISK JPY KMF KRW PYG RWF UGX VND VUV XAF XOF XPF";
const THREE_DECIMALS = "BHD IQD JOD KWD LYD OMR TND";

export function digitsOf(currency: string): number {
  return NO_DECIMALS.includes(currency) ? 0 : THREE_DECIMALS.includes(currency) ? 3 : 2;
}

/** From the digits on either side of the decimal mark. A half is rounded up, as a spreadsheet shows it. */
export function minorUnits(whole: string, fraction: string, digits: number): number {
  const roundsUp = (fraction[digits] ?? "0") >= "5";
  return Number(whole + fraction.slice(0, digits).padEnd(digits, "0")) + Number(roundsUp);
}

export function formatMoney(amount: number, currency: string, language: Language): string {
  const digits = digitsOf(currency);
  const format = new Intl.NumberFormat(language, {
    style: "currency",
    currency,
    minimumFractionDigits: digits,
  });
  // Given as text, a number is formatted exactly.
  return format.format(`${amount}e-${digits}` as `${number}`);
}

export function sum(amounts: number[]): number {
  return amounts.reduce((total, amount) => total + amount, 0);
}
