import type { Outputs } from "@jarvis/api";
import { dollars } from "@/lib/format";
import { useLocale, useMessages } from "@/lib/i18n";
import { messages } from "./messages";

export type Report = NonNullable<Outputs["reports"]["get"]>;
export type Kind = Report["period"]["kind"];
export type Series = Report["figures"]["runs"];
export type Measure = keyof (typeof messages)["en"]["measures"];

/** A measure's amounts, and its total, which is never shown as more certain than it is. */
export function useAmounts(): {
  amount: (measure: Measure, value: number) => string;
  total: (measure: Measure, series: Series) => string;
} {
  const t = useMessages(messages);
  const locale = useLocale();
  const amount = (measure: Measure, value: number): string =>
    measure.endsWith("Usd") ? dollars(value) : value.toLocaleString(locale);
  return {
    amount,
    total(measure, { total, atLeast }) {
      if (total === null) return t.unknown;
      return atLeast ? t.atLeast(amount(measure, total)) : amount(measure, total);
    },
  };
}
