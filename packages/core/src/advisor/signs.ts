import { remembering } from "../remembering.ts";
import { CURRENCIES } from "./money.ts";

/** What people write and Intl does not, and the signs that Intl gives to more currencies than use them alone. */
const WRITTEN: Record<string, string> = {
  ...{ "£": "GBP", "₩": "KRW", 원: "KRW", "\\": "KRW JPY", 円: "JPY", 元: "CNY", RMB: "CNY", "¥": "JPY CNY" },
  ...{
    US$: "USD",
    "JP¥": "JPY",
    AU$: "AUD",
    C$: "CAD",
    S$: "SGD",
    FR: "CHF",
    SFR: "CHF",
    KD: "KWD",
    BD: "BHD",
  },
  ...{
    RS: "INR PKR LKR NPR MUR",
    EURO: "EUR",
    EUROS: "EUR",
    유로: "EUR",
    엔: "JPY",
    POUNDS: "GBP",
    WON: "KRW",
  },
};

const signs = remembering((): Map<string, string[]> => {
  const found = new Map<string, string[]>();
  for (const currency of CURRENCIES) {
    const signsOfIt = (["symbol", "narrowSymbol"] as const).map((currencyDisplay) => {
      const parts = new Intl.NumberFormat("en", {
        style: "currency",
        currency,
        currencyDisplay,
      }).formatToParts(0);
      return parts.find(({ type }) => type === "currency")?.value.toUpperCase() ?? currency;
    });
    for (const sign of new Set(signsOfIt)) found.set(sign, [...(found.get(sign) ?? []), currency]);
  }
  for (const [sign, codes] of Object.entries(WRITTEN)) found.set(sign, codes.split(" "));
  for (const word of ["DOLLAR", "DOLLARS", "달러"]) found.set(word, found.get("$") ?? []);
  return found;
});

/** The currencies that a sign or a code can stand for. None, if it is neither. */
export function currenciesOf(written: string): string[] {
  const sign = written.normalize("NFKC").toUpperCase().replace(/\.$/, "");
  if (CURRENCIES.has(sign)) return [sign];
  return sign ? (signs().get(sign) ?? []) : [];
}
