// The figures of one currency, from its entries.
import { DateTime } from "luxon";
import { DAY } from "../clock.ts";
import { AGES, type CurrencyFigures, RECENT_DAYS } from "./figures.ts";
import type { Entry } from "./ledger.ts";
import { digitsOf, sum } from "./money.ts";
import { bare } from "./reading/vocabulary.ts";

const MONTHS = 12;
const LISTED = 8;

type Total = CurrencyFigures["invoiced"];
type Flow = CurrencyFigures["recent"];
interface Category {
  name: string;
  byMonth: Map<string, number>;
  recent: number;
  before: number;
}

const none = (): Total => ({ count: 0, amount: 0 });
const noFlow = (): Flow => ({ cashIn: 0, cashOut: 0 });

/** A credit note lessens an amount, and is not one more invoice. */
function add(total: Total, amount: number): void {
  total.amount += amount;
  if (amount > 0) total.count++;
}

function within<T>(map: Map<string, T>, key: string, make: () => T): T {
  const value = map.get(key) ?? make();
  map.set(key, value);
  return value;
}

export class Tally {
  private readonly totals = {
    invoiced: none(),
    expenses: none(),
    outstanding: none(),
    overdue: none(),
    unpaidBills: none(),
  };
  private readonly ages = (Object.keys(AGES) as (keyof typeof AGES)[]).map((age) => ({ age, ...none() }));
  private readonly periods = { recent: noFlow(), before: noFlow() };
  private readonly months = new Map<string, Flow & { undated: number }>();
  private readonly debtors = new Map<string, CurrencyFigures["debtors"][number]>();
  private readonly categories = new Map<string, Category>();

  constructor(
    private readonly currency: string,
    private readonly today: string,
    private readonly termsDays: number,
  ) {}

  add(entry: Entry): void {
    if (entry.amount === 0) return;
    if (entry.kind === "invoices") this.addInvoice(entry);
    else this.addExpense(entry);
    const { paid, paidOn, date, kind } = entry;
    const [month, period] = [this.monthOf(paidOn ?? date), this.periodOf(paidOn ?? date)];
    for (const flow of [month, period && this.periods[period]])
      if (flow) flow[kind === "invoices" ? "cashIn" : "cashOut"] += paid;
    if (month && kind === "invoices" && paid > 0 && !paidOn) month.undated++;
  }

  private addInvoice({ amount, paid, party, date, dueOn }: Entry): void {
    add(this.totals.invoiced, amount);
    const open = amount - paid;
    if (open === 0) return;
    const late = dueOn ? this.daysSince(dueOn) : this.daysSince(date) - this.termsDays;
    const fresh = { name: party, ...none(), overdue: 0, oldestDays: 0 };
    const debtor = within(this.debtors, bare(party), () => fresh);
    const band = this.ages.find(({ age }) => late <= AGES[age]);
    for (const total of [this.totals.outstanding, debtor, band]) if (total) add(total, open);
    if (late <= 0) return;
    add(this.totals.overdue, open);
    debtor.overdue += open;
    if (open > 0) debtor.oldestDays = Math.max(debtor.oldestDays, late);
  }

  private addExpense({ amount, paid, date, categories }: Entry): void {
    add(this.totals.expenses, amount);
    add(this.totals.unpaidBills, amount - paid);
    if (!this.monthOf(date)) return;
    const [month, period] = [date.slice(0, 7), this.periodOf(date)];
    for (const [name, share] of categories) {
      const category = within(this.categories, bare(name), () => ({
        name,
        byMonth: new Map<string, number>(),
        recent: 0,
        before: 0,
      }));
      category.byMonth.set(month, (category.byMonth.get(month) ?? 0) + share);
      if (period) category[period] += share;
    }
  }

  private daysSince(day: string): number {
    return (Date.parse(this.today) - Date.parse(day)) / DAY;
  }

  /** A day that has not come is in no month. */
  private monthOf(day: string): (Flow & { undated: number }) | undefined {
    return day > this.today
      ? undefined
      : within(this.months, day.slice(0, 7), () => ({ ...noFlow(), undated: 0 }));
  }

  private periodOf(day: string): "recent" | "before" | undefined {
    return (["recent", "before"] as const)[Math.floor(this.daysSince(day) / RECENT_DAYS)];
  }

  figures(): CurrencyFigures {
    const known = [...this.months.keys()].sort();
    const last = DateTime.fromISO(known.at(-1) ?? this.today, { zone: "utc" });
    const months = Array.from({ length: MONTHS }, (_, i) =>
      last.minus({ months: MONTHS - 1 - i }).toFormat("yyyy-MM"),
    )
      .filter((month) => month >= (known[0] ?? "9"))
      .map((month) => ({ month, ...noFlow(), undated: 0, ...this.months.get(month) }));
    const largest = <T extends { name: string; amount: number }>(items: T[]): T[] =>
      items.sort((a, b) => b.amount - a.amount || Number(a.name > b.name) - Number(a.name < b.name));

    const categories = largest(
      [...this.categories.values()]
        .map(({ byMonth, ...rest }) => ({
          ...rest,
          amount: sum(months.map(({ month }) => byMonth.get(month) ?? 0)),
        }))
        .filter(({ amount }) => amount !== 0),
    );
    const smaller = categories.splice(LISTED);
    const ofSmaller = (field: "amount" | "recent" | "before"): number =>
      sum(smaller.map((category) => category[field]));
    const others = {
      name: null,
      amount: ofSmaller("amount"),
      recent: ofSmaller("recent"),
      before: ofSmaller("before"),
    };
    return {
      ...{ currency: this.currency, digits: digitsOf(this.currency), ...this.totals, ...this.periods },
      ages: this.ages,
      debtors: largest([...this.debtors.values()].filter(({ amount }) => amount > 0)).slice(0, LISTED),
      months: months.map(({ month, cashIn, cashOut }) => ({ month, cashIn, cashOut })),
      undatedPayments: sum(months.map(({ undated }) => undated)),
      categories: smaller.length > 0 ? [...categories, others] : categories,
    };
  }
}
