// How a file writes its dates, amounts, currencies, statuses and types. Each is settled once, from all of its rows.
import { type Cell, each } from "../files/table.ts";
import { CURRENCIES } from "../money.ts";
import { currenciesOf } from "../signs.ts";
import { isAmbiguous, type Mark } from "./amounts.ts";
import { type Decision, type Decisions, type Field, only } from "./choices.ts";
import { DATE_FIELDS, MONEY_FIELDS } from "./columns.ts";
import { type Days, type Order, ORDERS } from "./dates.ts";
import { kindInHeader, nameOf, signInHeader } from "./headers.ts";
import type { Reading } from "./lines.ts";
import type { LedgerRow } from "./records.ts";
import {
  bare,
  CANCELLED,
  DONE,
  DOUBTFUL_TYPE,
  PAID_OR_NOT,
  PLAIN_STATUS,
  SIDES,
  STATUSES,
  TYPES,
  UNITS,
} from "./vocabulary.ts";

/** A column with more unknown words than this is not what it was taken for. */
const WORDS_ASKED = 8;

export type Status = NonNullable<ReturnType<typeof STATUSES.get>>;
/** `entry` is the owner's word that it is of the file's own kind. */
export type Type = NonNullable<ReturnType<typeof TYPES.get>> | "entry";

export function headerOf({ table, columns }: Reading, field: Field): string {
  return String(table.header.cells[columns[field] ?? -1] ?? "");
}

const amountHeader = (reading: Reading): string => headerOf(reading, "amount") || headerOf(reading, "net");
const titlesOf = ({ table }: Reading): string[] => table.titles.flatMap(({ cells }) => cells.map(String));

export function zerosLeftOff(reading: Reading): number {
  const texts = [amountHeader(reading), ...titlesOf(reading)];
  return UNITS.find(([unit]) => texts.some((text) => unit.test(text)))?.[1] ?? 0;
}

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
    for (const field of MONEY_FIELDS)
      for (const written of record.amounts[field] ?? []) {
        if (!written || written.typed) continue;
        if (written.marks.length === 1 && !shown.has(written.marks[0]))
          shown.set(written.marks[0], record.example(field));
        if (!ambiguous && isAmbiguous(written, currencyOf(record) ?? "USD"))
          ambiguous = record.example(field);
      }
  });
  if (shown.size === 0 && !ambiguous) return ".";
  const example = ambiguous ?? [...shown.values()].at(-1);
  return decisions.settle<Mark>("decimal", [".", ","], only(shown.keys()), { example });
}

function signsOf({ amounts }: LedgerRow): string[] {
  return MONEY_FIELDS.flatMap((field) => amounts[field] ?? [])
    .map((written) => written?.sign ?? "")
    .filter(Boolean);
}

/** A row's currency is in its column, or else in its amounts, or else in the header. Null if these disagree. */
export function currencyReader(records: LedgerRow[], reading: Reading): (record: LedgerRow) => string | null {
  const { home, decisions } = reading;
  const headerSign = signInHeader(amountHeader(reading));
  const settled = new Map<string, string | null>();
  const settle = (sign: string, record: LedgerRow): string | null => {
    if (!sign) {
      // Some files name the currency in a title, or on the first row only.
      const isForeign = (written: string): boolean => written !== "" && !currenciesOf(written).includes(home);
      const foreign =
        titlesOf(reading).map(signInHeader).some(isForeign) ||
        records.some((other) => [other.text("currency"), ...signsOf(other)].some(isForeign));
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
    if (signs.length === 0 && headerSign) signs.push(headerSign);
    const sign = record.text("currency") || (signs[0] ?? "");
    if (!settled.has(sign)) settled.set(sign, settle(sign, record));
    const currency = settled.get(sign);
    return currency && signs.every((other) => currenciesOf(other).includes(currency)) ? currency : null;
  };
}

/** Asks once about each word. Null when there have been too many. */
function asker<T extends string>(
  field: "status" | "type",
  options: T[],
  decisions: Decisions,
): (record: LedgerRow, text?: string) => T | null {
  const settled = new Map<string, T>();
  return (record, text = record.text(field)) => {
    const word = bare(text) || text;
    if (!settled.has(word) && settled.size < WORDS_ASKED) {
      const about = { about: text.slice(0, 60), example: record.example(field) };
      settled.set(word, decisions.settle(field, options, undefined, about));
    }
    return settled.get(word) ?? null;
  };
}

/** Null for a word that is not understood, and undefined if the row has none about its payment. */
export function statusReader(
  records: LedgerRow[],
  reading: Reading,
): (record: LedgerRow) => Status | null | undefined {
  const { table, columns, decisions } = reading;
  const ask = asker("status", ["unpaid", "paid", "void"], decisions);
  const header = headerOf(reading, "status");
  const isKorean = /\p{sc=Hangul}/u.test(header);
  const read = (record: LedgerRow, text: string, onlyCrosses: boolean): Status | null | undefined => {
    if (!text) return undefined;
    if (CANCELLED.includes(bare(header))) return ask(record, `${header}: ${text}`);
    if (/^[✓✔☑✅]\uFE0F?$/u.test(text) || (isKorean && /^[o○]$/i.test(text))) return "paid";
    // An X ticks a box, or is the opposite of a tick.
    if (/^x$/i.test(text)) return isKorean ? "unpaid" : onlyCrosses ? "paid" : ask(record, text);
    // QuickBooks writes "Overdue 12 days" and "Due in 3 days".
    return STATUSES.get(bare(text.replace(/^(overdue|due)\s.*/i, "$1"))) ?? ask(record, text);
  };
  const readerAt = (index = -1): ((record: LedgerRow) => Status | null | undefined) => {
    const textOf = ({ row }: LedgerRow): string => String(row.cells[index] ?? "");
    const onlyCrosses = records.every((record) => /^x?$/i.test(textOf(record)));
    return (record) => read(record, textOf(record), onlyCrosses);
  };
  const own = readerAt(columns.status);
  if (!PLAIN_STATUS.includes(nameOf(header))) return own;

  // A list of jobs has the work's status, and beside it a column such as "Paid?".
  const beside = table.header.cells.findIndex(
    (cell, index) => PAID_OR_NOT.includes(nameOf(String(cell))) && !Object.values(columns).includes(index),
  );
  const other = readerAt(beside);
  const isSaidElsewhere = beside >= 0 || (columns.paid ?? columns.due ?? columns.paidOn) !== undefined;
  return (record) => {
    const word = bare(record.text("status"));
    const known = STATUSES.get(word);
    if (known === "void" || known === "partial") return known;
    const said = other(record);
    return said !== undefined || (isSaidElsewhere && DONE.includes(word)) ? said : own(record);
  };
}

/** Null for a word that is not understood. */
export function typeReader(
  records: LedgerRow[],
  { kind, table, columns, decisions }: Reading,
): (record: LedgerRow) => Type | null {
  const words = records.map((record) => bare(record.text("type")));
  // They may also be categories, or ways to pay.
  const areTypes = words.filter((word) => TYPES.has(word) || SIDES.has(word)).length * 3 >= words.length;
  // Beside expenses, a payment could be one more, or settle one, or be a customer's.
  const isPaymentUnclear = kind === "expenses" && words.some((word) => TYPES.get(word) === "cost");
  const ask = asker("type", ["entry", "credit", "other"], decisions);
  // One list of everything may tell its sales from its costs by nothing but a category such as Income.
  const isIncome = (record: LedgerRow): boolean => TYPES.get(bare(record.text("category"))) === "sale";
  const isMixed =
    (columns.type ?? columns.side ?? columns.credit ?? columns.dueOn ?? kindInHeader(table.header)) ===
      undefined &&
    records.some(isIncome) &&
    !records.some(({ written }) => written.some(({ negative }) => negative));
  return (record) => {
    if (isMixed)
      return isIncome(record) === (kind === "invoices") ? "entry" : ask(record, record.text("category"));
    const text = record.text("type");
    const known = TYPES.get(bare(text));
    if (known === "payment" && isPaymentUnclear) return ask(record);
    return known ?? (text && (areTypes || DOUBTFUL_TYPE.test(text)) ? ask(record) : "entry");
  };
}
