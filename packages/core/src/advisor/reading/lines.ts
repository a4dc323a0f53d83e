// A record's values, or the fault that keeps it out.
import { DateTime } from "luxon";
import { type Cell, each } from "../files/table.ts";
import { sum } from "../money.ts";
import { currenciesOf } from "../signs.ts";
import { multiplied, taxOn, valueOf } from "./amounts.ts";
import type { Decisions, Kind } from "./choices.ts";
import type { Columns, DATE_FIELDS, Further, MoneyField } from "./columns.ts";
import { type Days, daysToPay } from "./dates.ts";
import { nameOf } from "./headers.ts";
import {
  currencyReader,
  headerOf,
  settleMark,
  settleOrder,
  type Status,
  statusReader,
  type Type,
  typeReader,
  zerosLeftOff,
} from "./notation.ts";
import type { Table } from "./open.ts";
import { findRecords, type LedgerRow } from "./records.ts";
import { BadRow, type Money, type Report } from "./report.ts";
import { RunningTotals } from "./totals.ts";
import { bare, CREDIT_NUMBER_HEADERS, DEPOSITS, DITTO, HEADERS, SIDES } from "./vocabulary.ts";

export interface Reading {
  table: Table;
  kind: Kind;
  columns: Columns;
  further: Further;
  /** The business's currency. */
  home: string;
  today: string;
  readDate: (cell: Cell) => Days;
  decisions: Decisions;
  report: Report;
}

/** Null stands for a blank cell. A later line of an invoice may leave blank what its first line has said. */
export interface Line {
  record: LedgerRow;
  date: string | null;
  dueOn: string | null;
  paidOn: string | null;
  currency: string;
  amount: number | null;
  /** With its tax. */
  net: number | null;
  tax: number;
  paid: number | null;
  due: number | null;
  status: Status | null;
  type: Type;
}

export interface Lines {
  lines: Line[];
  /** The bad rows. The rest of an invoice that has one is left out too. */
  bad: LedgerRow[];
  /** The rows of another type. */
  others: LedgerRow[];
  totals: LedgerRow[];
  /** Payments, with what is left of each. */
  unapplied: (Money & { record: LedgerRow })[];
  /** Of the amount's column, unless another is named. Null if it is blank or cannot be read. */
  moneyOf: (record: LedgerRow, field?: MoneyField) => Money | null;
}

export async function readLines(reading: Reading): Promise<Lines> {
  const { kind, report } = reading;
  const { records: all, totals } = await findRecords(reading);
  const typeOf = typeReader(all, reading);
  const [records, others] = await byKind(all, typeOf, reading);
  const { readLine, moneyOf } = await lineReader(records, reading);
  const found: Lines = { lines: [], bad: [], others, totals, unapplied: [], moneyOf };
  const due = HEADERS.due.includes(nameOf(headerOf(reading, "amount"))) ? "amount" : "due";
  await each(others, (record) => {
    const [type, open] = [typeOf(record), moneyOf(record, due)];
    const isPayment = kind === "invoices" ? type === "payment" : type === "other" && (open?.amount ?? 0) < 0;
    if (isPayment && open?.amount) found.unapplied.push({ ...open, record });
    else report.passOver(record.row, "other_type", moneyOf(record));
  });
  const running = new RunningTotals(reading.decisions);
  await each(records, (record) => {
    try {
      const line = readLine(record, typeOf(record));
      if (running.isTotal(line)) report.passOver(record.row, "total");
      else found.lines.push(line);
    } catch (error) {
      if (!(error instanceof BadRow)) throw error;
      report.reject(record.row.line, error, record.text(error.field));
      found.bad.push(record);
    }
  });
  return found;
}

/** A list of transactions also has payments and quotes, and a cash book has both kinds. */
async function byKind(
  records: LedgerRow[],
  typeOf: (record: LedgerRow) => Type | null,
  { kind }: Reading,
): Promise<[own: LedgerRow[], others: LedgerRow[]]> {
  const types = new Set(records.map(typeOf));
  // Among expenses alone, "Invoice" is a supplier's.
  const others =
    kind === "invoices"
      ? ["other", "cost", types.has("sale") && "payment"]
      : ["other", "paidSale", types.has("cost") && "sale"];
  const parted: [LedgerRow[], LedgerRow[]] = [[], []];
  await each(records, (record) => parted[others.includes(typeOf(record) ?? "") ? 1 : 0].push(record));
  return parted;
}

async function lineReader(
  records: LedgerRow[],
  reading: Reading,
): Promise<Pick<Lines, "moneyOf"> & { readLine: (record: LedgerRow, type: Type | null) => Line }> {
  const { columns, further, readDate, decisions, report } = reading;
  const currencyOf = currencyReader(records, reading);
  const statusOf = statusReader(records, reading);
  const zeros = zerosLeftOff(reading);
  const order = await settleOrder(records, readDate, decisions);
  const mark = await settleMark(records, currencyOf, decisions);
  const allCredits = CREDIT_NUMBER_HEADERS.includes(bare(headerOf(reading, "number")));
  const paidIsDeposit = DEPOSITS.includes(nameOf(headerOf(reading, "paid")));

  const main = columns.amount === undefined ? "net" : "amount";

  /** One for each of the field's columns that is not blank. */
  const valuesOf = (record: LedgerRow, field: MoneyField, currency: string): ReturnType<typeof valueOf>[] =>
    (record.amounts[field] ?? []).map((written, i) => {
      const value = written && valueOf(written, mark, currency, zeros);
      const quantity = record.row.cells[further.times?.[0] ?? -1] ?? "";
      if (!value || i > 0 || field !== main || quantity === "") return value;
      return multiplied(value.amount, quantity, mark);
    });
  const moneyOf: Lines["moneyOf"] = (record, field = main) => {
    const currency = currencyOf(record);
    const values = currency ? valuesOf(record, field, currency) : [];
    const amounts = values.flatMap((value) => value?.amount ?? []);
    return currency && amounts.length > 0 && !values.includes(null)
      ? { currency, amount: sum(amounts) }
      : null;
  };

  const readLine = (record: LedgerRow, type: Type | null): Line => {
    if (hasSplitCell(record, reading)) throw new BadRow("too_many_cells", "amount");
    const currency = currencyOf(record);
    if (!currency) {
      const isUnknown = record.text("currency") && currenciesOf(record.text("currency")).length === 0;
      throw isUnknown ? new BadRow("not_a_currency", "currency") : new BadRow("two_currencies", "amount");
    }
    const day = (field: (typeof DATE_FIELDS)[number]): string | null => {
      if (/^[-–—]?$|^n\/a$/i.test(record.text(field))) return null;
      if (field === "date" && DITTO.test(record.text(field))) return null;
      const days = field === "dueOn" ? daysToPay(record.cell(field)) : null;
      if (days !== null)
        return DateTime.fromISO(day("date") ?? "", { zone: "utc" })
          .plus({ days })
          .toISODate();
      const found = readDate(record.cell(field))[order];
      if (!found) throw new BadRow("not_a_date", field);
      return found;
    };
    const money = (field: MoneyField): number | null => {
      const parts = valuesOf(record, field, currency).map((value) => {
        if (!value) throw new BadRow("not_an_amount", field);
        if (value.rounded) report.rounded++;
        return value.amount;
      });
      return parts.length > 0 ? sum(parts) : null;
    };
    const status = statusOf(record);
    if (status === null) throw new BadRow("unknown_word", "status");
    if (type === null) throw new BadRow("unknown_word", "type");
    const side = record.text("side") ? SIDES.get(bare(record.text("side"))) : null;
    if (side === undefined) throw new BadRow("unknown_word", "side");

    const before = money("net");
    const rate = record.row.cells[further.rate?.[0] ?? -1] ?? "";
    const tax = before === null ? 0 : (money("tax") ?? taxOn(before, rate));
    if (tax === null) throw new BadRow("not_an_amount", "tax");
    const net = before === null ? null : before + tax;
    let amount = columns.amount === undefined ? net : money("amount");
    const credit = money("credit");
    if (columns.credit !== undefined && (amount ?? credit) !== null)
      amount = Math.abs(amount ?? 0) - Math.abs(credit ?? 0);
    if (side && amount !== null) amount = side === "debit" ? Math.abs(amount) : -Math.abs(amount);
    return {
      record,
      currency,
      amount,
      net,
      tax,
      paid: paidIsDeposit && day("paidOn") ? null : money("paid"),
      due: money("due"),
      date: day("date"),
      dueOn: day("dueOn"),
      paidOn: day("paidOn"),
      status: status ?? (type === "paidSale" ? "paid" : null),
      type: allCredits ? "credit" : type,
    };
  };
  return { readLine, moneyOf };
}

/** An unquoted separator, as in 1,234.50, moves every later cell along. */
function hasSplitCell({ row: { cells } }: LedgerRow, { table, columns }: Reading): boolean {
  const width = table.header.cells.length;
  if (cells.length <= width) return false;
  const afterAmount = String(cells[(columns.amount ?? width) + 1] ?? "");
  return (
    cells.slice(width).some((cell) => cell !== "") ||
    (/^\d{2,3}(?:\.\d+)?$/.test(afterAmount) && /^\D*\d+$/.test(String(cells[columns.amount ?? width])))
  );
}
