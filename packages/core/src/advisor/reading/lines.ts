// A record's values, or the fault that keeps it out.
import { type Cell, each } from "../files/table.ts";
import { currenciesOf } from "../signs.ts";
import { valueOf } from "./amounts.ts";
import type { Decisions, Kind } from "./choices.ts";
import { type Columns, type DATE_FIELDS, signInHeader } from "./columns.ts";
import type { Days } from "./dates.ts";
import { currencyReader, settleMark, settleOrder, type Status, statusReader } from "./notation.ts";
import type { Table } from "./open.ts";
import { findRecords, type LedgerRow, type MoneyField } from "./records.ts";
import { BadRow, type Report } from "./report.ts";
import { bare, CREDIT_NUMBER_HEADERS, SIDES, TOTAL, TYPES } from "./vocabulary.ts";

export interface Reading {
  table: Table;
  kind: Kind;
  columns: Columns;
  /** The business's currency. */
  home: string;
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
  paid: number | null;
  due: number | null;
  status: Status | null;
  isCredit: boolean;
}

export interface Lines {
  lines: Line[];
  /** The bad rows. The rest of an invoice that has one is left out too. */
  bad: LedgerRow[];
}

export async function readLines(reading: Reading): Promise<Lines> {
  const { table, columns, readDate, report } = reading;
  const records = await ofThisKind(await findRecords(table, columns, readDate, report), reading);
  const readLine = await lineReader(records, reading);
  const found: Lines = { lines: [], bad: [] };
  const totals = new RunningTotals();
  await each(records, (record) => {
    try {
      const line = readLine(record);
      if (totals.isTotal(line)) report.passOver(record.row, "total");
      else found.lines.push(line);
    } catch (error) {
      if (!(error instanceof BadRow)) throw error;
      report.reject(record.row.line, error, record.text(error.field));
      found.bad.push(record);
    }
  });
  return found;
}

const typeOf = (record: LedgerRow): ReturnType<typeof TYPES.get> => TYPES.get(bare(record.text("type")));

/** A list of transactions also has payments and quotes, and a cash book has both kinds. */
async function ofThisKind(records: LedgerRow[], { kind, report }: Reading): Promise<LedgerRow[]> {
  const types = new Set(records.map(typeOf));
  // Among expenses alone, "Invoice" is a supplier's.
  const others =
    kind === "invoices"
      ? ["other", "cost", types.has("sale") && "payment"]
      : ["other", "paidSale", types.has("cost") && "sale"];
  const kept: LedgerRow[] = [];
  await each(records, (record) => {
    if (others.includes(typeOf(record) ?? "")) report.passOver(record.row, "other_type");
    else kept.push(record);
  });
  return kept;
}

async function lineReader(records: LedgerRow[], reading: Reading): Promise<(record: LedgerRow) => Line> {
  const { table, columns, home, readDate, decisions, report } = reading;
  const headerOf = (index: number | undefined): Cell => table.header.cells[index ?? -1] ?? "";
  const currencyOf = currencyReader(
    records,
    signInHeader(headerOf(columns.amount ?? columns.net)),
    home,
    decisions,
  );
  const statusOf = statusReader(decisions);
  const order = await settleOrder(records, readDate, decisions);
  const mark = await settleMark(records, currencyOf, decisions);
  const allCredits = CREDIT_NUMBER_HEADERS.includes(bare(String(headerOf(columns.number))));

  return (record) => {
    if (hasSplitCell(record, reading)) throw new BadRow("too_many_cells", "amount");
    const currency = currencyOf(record);
    if (!currency) {
      const isUnknown = record.text("currency") && currenciesOf(record.text("currency")).length === 0;
      throw isUnknown ? new BadRow("not_a_currency", "currency") : new BadRow("two_currencies", "amount");
    }
    const day = (field: (typeof DATE_FIELDS)[number]): string | null => {
      if (/^[-–—]?$|^n\/a$/i.test(record.text(field))) return null;
      const found = readDate(record.cell(field))[order];
      if (!found) throw new BadRow("not_a_date", field);
      return found;
    };
    const money = (field: MoneyField): number | null => {
      const written = record.amounts[field];
      if (written === undefined) return null;
      const value = written && valueOf(written, mark, currency);
      if (!value) throw new BadRow("not_an_amount", field);
      if (value.rounded) report.rounded++;
      return value.amount;
    };
    const status = record.text("status") ? statusOf(record) : undefined;
    if (status === null) throw new BadRow("unknown_word", "status");
    const side = record.text("side") ? SIDES.get(bare(record.text("side"))) : null;
    if (side === undefined) throw new BadRow("unknown_word", "side");

    const before = money("net");
    const net = before === null ? null : before + (money("tax") ?? 0);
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
      paid: money("paid"),
      due: money("due"),
      date: day("date"),
      dueOn: day("dueOn"),
      paidOn: day("paidOn"),
      status: status ?? (typeOf(record) === "paidSale" ? "paid" : null),
      isCredit: allCredits || typeOf(record) === "credit",
    };
  };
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

/** Knows a total that has no label, or has a date, by its being the sum of the rows above it. */
class RunningTotals {
  private all = 0;
  private sinceLast = 0;
  private rows = 0;

  isTotal({ record, date, amount }: Line): boolean {
    const name = record.text("party") || record.text("description");
    const couldBe =
      !record.text("number") &&
      (date === null ? !name : this.rows > 1 && TOTAL.test(name) && !/\s/.test(name));
    const isTotal = couldBe && (amount === this.all || amount === this.sinceLast);
    this.sinceLast = isTotal ? 0 : this.sinceLast + (amount ?? 0);
    if (!isTotal) [this.all, this.rows] = [this.all + (amount ?? 0), this.rows + 1];
    return isTotal;
  }
}
