// The figures in words, for a model. Every amount that it may use is in them.
import { type CurrencyFigures, type Figures, RECENT_DAYS } from "./figures.ts";
import { formatMoney, sum } from "./money.ts";

export function describeFigures({ today, currencies }: Figures): string {
  return currencies
    .map(
      (figures) => `In ${figures.currency}, on ${today}:\n${linesOf(figures, moneyIn(figures)).join("\n")}`,
    )
    .join("\n\n");
}

/** The amounts that `describeFigures` gives for a currency. */
export function amountsIn(figures: CurrencyFigures): number[] {
  const amounts: number[] = [];
  linesOf(figures, (amount) => String(amounts.push(amount)));
  return amounts;
}

function moneyIn({ currency }: CurrencyFigures): (amount: number) => string {
  return (amount) => formatMoney(amount, currency, "en");
}

function linesOf(figures: CurrencyFigures, money: (amount: number) => string): string[] {
  const {
    invoiced,
    expenses,
    outstanding,
    overdue,
    unpaidBills,
    ages,
    debtors,
    months,
    recent,
    before,
    categories,
  } = figures;
  const list = (title: string, items: string[]): string =>
    items.length > 0 ? `${title}: ${items.join("; ")}.` : "";
  const flow = ({ cashIn, cashOut }: typeof recent): string =>
    `in ${money(cashIn)}, out ${money(cashOut)}, net ${money(cashIn - cashOut)}`;
  const whole = {
    cashIn: sum(months.map(({ cashIn }) => cashIn)),
    cashOut: sum(months.map(({ cashOut }) => cashOut)),
  };
  return [
    invoiced.count > 0
      ? `Owed to the business: ${money(outstanding.amount)} in ${outstanding.count} invoices, of which overdue: ${money(overdue.amount)} in ${overdue.count}.`
      : "No invoices have been uploaded, so cash in is unknown.",
    expenses.count > 0
      ? `Unpaid bills: ${money(unpaidBills.amount)}.`
      : "No expenses have been uploaded, so cash out is unknown.",
    list(
      "By days overdue",
      ages
        .filter(({ amount }) => amount !== 0)
        .map(({ age, amount }) => `${age.replace("_", " ")} ${money(amount)}`),
    ),
    list(
      "Largest debtors",
      debtors.map(({ name, amount, overdue, oldestDays }) => {
        const late = overdue > 0 ? `${money(overdue)} overdue, by up to ${oldestDays} days` : "none overdue";
        return `${name || "unnamed"} ${money(amount)} (${late})`;
      }),
    ),
    `Cash in the last ${RECENT_DAYS} days: ${flow(recent)}. In the ${RECENT_DAYS} before: ${flow(before)}.`,
    `Cash in the ${months.length} months below: ${flow(whole)}. The bank balance is unknown.`,
    list(
      `Spend by category over those months (the last ${RECENT_DAYS} days, and the ${RECENT_DAYS} before)`,
      categories.map(
        ({ name, amount, recent, before }) =>
          `${name === "" ? "uncategorised" : (name ?? "all others")} ${money(amount)} (${money(recent)}, ${money(before)})`,
      ),
    ),
    list(
      "Cash by month",
      months.map((month) => `${month.month} ${flow(month)}`),
    ),
  ].filter(Boolean);
}
