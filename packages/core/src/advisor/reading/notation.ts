// How a file writes its dates, amounts, currencies and statuses. Each is settled once, from all of its rows.
import { type Cell, each } from "../files/table.ts";
import { CURRENCIES } from "../money.ts";
import { currenciesOf } from "../signs.ts";
import { isAmbiguous, type Mark } from "./amounts.ts";
import { type Decision, type Decisions, only } from "./choices.ts";
import { DATE_FIELDS, MONEY_FIELDS } from "./columns.ts";
import { type Days, type Order, ORDERS } from "./dates.ts";
import type { LedgerRow } from "./records.ts";
import { bare, STATUSES } from "./vocabulary.ts";

/** A column with more unknown words than this is not what it was taken for. */
const WORDS_ASKED = 8;

export type Status = NonNullable<ReturnType<typeof STATUSES.get>>;

export async function settleOrder(
  records: LedgerRow[],
  readDate: (cell: Cell) => Days,
  decisions: Decisions,
): Promise<Order> {
  const [possible, seen] = [new Set<Order>(ORDERS), new Set<Days>()];
  let example: Decision["example"] = null;
  await each(records, (record) => {
    for (const field of DATE_FIELDS) {
      const days = readDate(record.cell(field));
      if (seen.has(days) || (days.dmy === days.mdy && days.mdy === days.ymd)) continue;
      seen.add(days);
      for (const order of ORDERS) if (!days[order]) possible.delete(order);
      if (!example && new Set(Object.values(days).filter(Boolean)).size > 1) example = record.example(field);
    }
  });
  if (seen.size === 0) return "ymd";
  // Two orders that agree on every date, as they do on 05/05/2026, leave nothing to ask.
  const [first] = possible;
  const agree = [...seen].every((days) => only([...possible].map((order) => days[order])));
  const options = ORDERS.filter((order) => order !== "ymd" || [...seen].some((days) => days.ymd));
  return decisions.settle("dateOrder", options, agree ? first : undefined, { example });
}

export async function settleMark(
  records: LedgerRow[],
  currencyOf: (record: LedgerRow) => string | null,
  decisions: Decisions,
): Promise<Mark> {
  const shown = new Map<Mark | undefined, Decision["example"]>();
  let ambiguous = null as Decision["example"];
  await each(records, (record) => {
    for (const field of MONEY_FIELDS) {
      const written = record.amounts[field];
      if (!written || written.typed) continue;
      if (written.marks.length === 1 && !shown.has(written.marks[0]))
        shown.set(written.marks[0], record.example(field));
      if (!ambiguous && isAmbiguous(written, currencyOf(record) ?? "USD")) ambiguous = record.example(field);
    }
  });
  if (shown.size === 0 && !ambiguous) return ".";
  const example = ambiguous ?? [...shown.values()].at(-1);
  return decisions.settle<Mark>("decimal", [".", ","], only(shown.keys()), { example });
}

function signsOf({ amounts }: LedgerRow): string[] {
  return MONEY_FIELDS.map((field) => amounts[field]?.sign ?? "").filter(Boolean);
}

/** A row's currency is in its column, or else in its amounts, or else in the header. Null if these disagree. */
export function currencyReader(
  records: LedgerRow[],
  headerSign: string,
  home: string,
  decisions: Decisions,
): (record: LedgerRow) => string | null {
  const settled = new Map<string, string | null>();
  const settle = (sign: string, record: LedgerRow): string | null => {
    if (!sign) {
      // Some files put the sign on the first row only.
      const foreign = records.some((other) =>
        signsOf(other).some((written) => !currenciesOf(written).includes(home)),
      );
      return decisions.settle("currency", [...CURRENCIES], foreign ? undefined : home, {
        example: record.example("amount"),
      });
    }
    const options = currenciesOf(sign);
    if (options.length <= 1) return options[0] ?? null;
    const about = { about: sign, example: record.example("amount") };
    return decisions.settle("sign", options, options.includes(home) ? home : undefined, about);
  };
  return (record) => {
    const signs = signsOf(record);
    const sign = record.text("currency") || (signs[0] ?? headerSign);
    if (!settled.has(sign)) settled.set(sign, settle(sign, record));
    const currency = settled.get(sign);
    return currency && signs.every((other) => currenciesOf(other).includes(currency)) ? currency : null;
  };
}

/** Null for a word that is not understood. */
export function statusReader(decisions: Decisions): (record: LedgerRow) => Status | null {
  const settled = new Map<string, Status>();
  return (record) => {
    const text = record.text("status");
    // QuickBooks writes "Overdue 12 days" and "Due in 3 days".
    const word = bare(text.replace(/^(overdue|due)\s.*/i, "$1")) || text;
    const known = STATUSES.get(word) ?? settled.get(word);
    if (known || settled.size >= WORDS_ASKED) return known ?? null;
    const about = { about: text.slice(0, 60), example: record.example("status") };
    const status = decisions.settle("status", ["unpaid", "paid", "void"], undefined, about);
    settled.set(word, status);
    return status;
  };
}
