// What the page, the recommendations and the debates all read. It is stored whole, by the write that changes it.
import { z } from "zod";
import { storedAs } from "../settings/stored.ts";

/** The most days overdue in each band. */
export const AGES = { not_due: 0, "1-30": 30, "31-60": 60, "61-90": 90, "90+": Infinity };
/** The recent days that are compared with as many before them. */
export const RECENT_DAYS = 90;

const money = z.int();
const flow = z.object({ cashIn: money, cashOut: money });
const total = z.object({ count: z.int(), amount: money });

const currencyFigures = z.object({
  currency: z.string(),
  /** The decimals of a minor unit. */
  digits: z.int(),
  /** Of all time. Credit notes and refunds are taken off. */
  invoiced: total,
  expenses: total,
  outstanding: total,
  overdue: total,
  unpaidBills: total,
  ages: z.array(total.extend({ age: z.enum(["not_due", "1-30", "31-60", "61-90", "90+"]) })),
  debtors: z.array(total.extend({ name: z.string(), overdue: money, oldestDays: z.int() })),
  /** Up to twelve, ending with the last in which anything happened. */
  months: z.array(flow.extend({ month: z.string() })),
  recent: flow,
  before: flow,
  /** Payments in `months` that have no date, and are counted on the invoice's. */
  undatedPayments: z.int(),
  /** Over `months`. The name is null for all the smaller ones together, and "" for expenses that have none. */
  categories: z.array(z.object({ name: z.string().nullable(), amount: money, recent: money, before: money })),
});
export type CurrencyFigures = z.output<typeof currencyFigures>;

export const figures = z.object({
  today: z.string(),
  sample: z.boolean(),
  /** The business's own first. Empty if there is no ledger. */
  currencies: z.array(currencyFigures),
});
export type Figures = z.output<typeof figures>;

/** `basis` names all that they were counted from. */
const stored = figures.extend({ basis: z.string() });

/** Those of another shape count as none, and are counted again. */
export const { read: readStoredFigures, save: saveFigures } = storedAs(
  "advisor.figures",
  stored.nullable().catch(null),
);
