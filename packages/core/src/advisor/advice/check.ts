// Finds the amounts in a text that are not in the data.
import { amountsIn } from "../describe.ts";
import type { Figures } from "../figures.ts";
import { digitsOf } from "../money.ts";
import { readAmount, valueOf } from "../reading/amounts.ts";
import { currenciesOf } from "../signs.ts";

const SCALES: Record<string, number> = {
  ...{ k: 1e3, thousand: 1e3, m: 1e6, million: 1e6, bn: 1e9, billion: 1e9 },
  ...{ 백: 100, 천: 1e3, 만: 1e4, 십만: 1e5, 백만: 1e6, 천만: 1e7, 억: 1e8 },
};
const SCALE = String.raw`(?:[kKmM]|bn| thousand| [mb]illion)(?![a-z])|[십백천]?만|[백천억]`;
const FIGURE = String.raw`\d+(?:[.,']\d+|[\u00a0\u202f]\d{3})*`;
const PART = new RegExp(`(${FIGURE})(${SCALE})?`, "g");
/** Korean counts in parts, as in 1억 2,500만 원. */
const AMOUNT = new RegExp(
  String.raw`(?<![\w#]|[A-Za-z]-|\d[.,])(?<before>[A-Z]{0,3}\p{Sc}\s?-?|[A-Z]{3}\s?)?(?<number>(?:${FIGURE}[천만억] ?(?=\d))*${FIGURE}(?:${SCALE})?)(?<after>\s?(?:\p{Sc}(?!\d)|원|달러|유로|엔|[A-Za-z]+))?`,
  "gu",
);
/** After a number that has no currency, these say that it counts something else. */
const COUNTS =
  /^(?:[-–]\d+)?(?:\s?(?:%|percent)|[\s-]?(?:(?:calendar|working|business|open|overdue|unpaid) )?(?:days?|weeks?|months?|years?|hours?|invoices?|customers?|bills?)\b|[일건년개명주])/;
const SPELLED = /\b[a-z]+ (?:hundred|thousand|million) (?:dollars|euros|pounds|won|yen)\b/gi;

interface Mention {
  text: string;
  /** Empty if it names none. */
  currencies: string[];
  /** Its value in a currency's minor units, and how far from it an amount may be and still be written so. */
  valuesIn(currency: string): { amount: number; within: number }[];
}

export function findUnknownAmounts(text: string, { currencies }: Figures, description: string): string[] {
  // Digits in a name, as in Studio 1500, are no amount.
  const names = currencies.flatMap(({ debtors, categories }) =>
    [...debtors, ...categories].flatMap(({ name }) => name ?? []),
  );
  const plain = names
    .filter((name) => /\d/.test(name) && /\p{L}/u.test(name))
    .reduce((rest, name) => rest.replaceAll(name, "…"), text);
  const stated = mentionsIn(description);
  const isKnown = (mention: Mention): boolean =>
    currencies.some((figures) => {
      const { currency } = figures;
      const isIn = ({ currencies }: Mention): boolean =>
        currencies.length === 0 || currencies.includes(currency);
      const known = [
        ...amountsIn(figures),
        ...stated.filter(isIn).flatMap((other) => other.valuesIn(currency).map(({ amount }) => amount)),
      ];
      return (
        isIn(mention) &&
        mention
          .valuesIn(currency)
          .some(({ amount, within }) => known.some((other) => Math.abs(Math.abs(other) - amount) <= within))
      );
    });
  const unknown = mentionsIn(plain).flatMap((mention) => (isKnown(mention) ? [] : mention.text));
  return [...new Set([...unknown, ...(plain.match(SPELLED) ?? [])])];
}

function mentionsIn(text: string): Mention[] {
  return [...text.matchAll(AMOUNT)].flatMap((match) => {
    const { before = "", number = "", after = "" } = match.groups ?? {};
    // A code counts only in capitals, or "try" would be the Turkish lira.
    const [ahead, behind] = [
      before,
      /^\s?[a-z]{1,3}$/i.test(after) && !/^\s?(?:[A-Z]{3}|won)$/.test(after) ? "" : after,
    ].map((sign) => currenciesOf(sign.replace(/[\s-]/g, "")));
    const [currencies, written] = ahead?.length
      ? [ahead, before + number]
      : behind?.length
        ? [behind, number + after]
        : [[], number];
    const rest = text.slice(match.index + match[0].length - after.length);
    const isCount = /^(?:\d\d?(?:\.\d)?|(?:19|20)\d\d)$/.test(number) || COUNTS.test(rest);
    if (currencies.length === 0 && isCount) return [];
    return { text: written, currencies, valuesIn: (currency) => valuesOf(number, currency) };
  });
}

/** One for each decimal mark with which it can be read. An amount may be rounded to the last digit that is written. */
function valuesOf(number: string, currency: string): ReturnType<Mention["valuesIn"]> {
  const unit = 10 ** digitsOf(currency);
  return ([".", ","] as const).flatMap((mark) => {
    let [amount, within] = [0, 0];
    for (const [, figure = "", word = ""] of number.matchAll(PART)) {
      const written = readAmount(figure);
      // In thousandths, whatever the currency, since 1.5 million yen has a fraction.
      const value = written && valueOf(written, mark, "KWD");
      if (!value) return [];
      const scale = (SCALES[word.trim().toLowerCase()] ?? 1) * unit;
      amount += (value.amount * scale) / 1000;
      within = Math.min(scale / 10 ** (figure.split(mark)[1]?.length ?? 0) / 2, amount / 20);
    }
    return { amount, within };
  });
}
