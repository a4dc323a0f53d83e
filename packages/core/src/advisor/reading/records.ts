// Which rows are records, and which are the headings, totals and repeated headers around them.
import { type Cell, each, type Row } from "../files/table.ts";
import { readAmount, type Written } from "./amounts.ts";
import type { Field } from "./choices.ts";
import { type Columns, type Further, MONEY_FIELDS, type MoneyField } from "./columns.ts";
import { isDate } from "./dates.ts";
import { isHeader, kindInName, otherFlow } from "./headers.ts";
import type { Reading } from "./lines.ts";
import { CARRIED_BALANCE, TOTAL } from "./vocabulary.ts";

/** A row that was saved with another separator, and so is one cell. */
const WHOLE_ROW = /\d[-./]\d+[-./]\d+[,;\t|].*\d/;

export class LedgerRow {
  /** Those that are not blank, from each of a field's columns. Null for one that is not an amount. */
  readonly amounts: Partial<Record<MoneyField, (Written | null)[]>> = {};

  constructor(
    readonly row: Row,
    private readonly columns: Columns,
    further: Further,
    /** What a grouped report says above it. */
    readonly heading: string,
  ) {
    for (const field of MONEY_FIELDS) {
      if (columns[field] === undefined) continue;
      const cells = [this.cell(field), ...(further[field] ?? []).map((index) => row.cells[index] ?? "")];
      const filled = cells.filter((cell) => cell !== "");
      if (filled.length > 0) this.amounts[field] = filled.map(readAmount);
    }
    const own = this.amounts.amount ?? this.amounts.net;
    for (const index of further.less ?? []) {
      const cell = row.cells[index] ?? "";
      const written = readAmount(cell);
      if (cell !== "") own?.push(written && { ...written, negative: !own[0]?.negative });
    }
  }

  /** All of its amounts that can be read. */
  get written(): Written[] {
    return Object.values(this.amounts)
      .flat()
      .filter((amount) => amount !== null);
  }

  /** Its cells of text, without its date and its currency. */
  get words(): string[] {
    const others = ["", this.text("date"), this.text("currency")];
    return this.row.cells.map(String).filter((cell) => !others.includes(cell) && !readAmount(cell));
  }

  cell(field: Field): Cell {
    const index = this.columns[field];
    return index === undefined ? "" : (this.row.cells[index] ?? "");
  }

  text(field: Field): string {
    return String(this.cell(field));
  }

  example(field: Field): { line: number; text: string } {
    return { line: this.row.line, text: this.text(field).slice(0, 100) };
  }
}

export async function findRecords({
  table,
  kind,
  columns,
  further,
  readDate,
  report,
}: Reading): Promise<{ records: LedgerRow[]; totals: LedgerRow[] }> {
  const { header, rows } = table;
  const records: LedgerRow[] = [];
  const totals: LedgerRow[] = [];
  const other = otherFlow(header, kind);
  let heading = "";
  let otherHeader: number | undefined;
  await each(rows, (row) => {
    const record = new LedgerRow(row, columns, further, heading);
    const filled = row.cells.filter((cell) => cell !== "").map(String);
    const isDated = isDate(readDate(record.cell("date")));
    if (!isDated && records.length > 0 && record.written.length === 0 && isHeader(filled)) {
      const isSame = row.cells.every((cell, i) => cell === "" || cell === header.cells[i]);
      const title = heading === records.at(-1)?.heading ? "" : heading;
      otherHeader = isSame && (kindInName(title) ?? kind) === kind ? undefined : row.line;
    }
    if (otherHeader !== undefined)
      return report.reject(row.line, { fault: "other_table", field: "date" }, String(otherHeader));
    if (!isDated && filled.every((cell) => header.cells.includes(cell)))
      return report.passOver(row, "heading");
    if (isTotal(record, filled, isDated)) {
      if (!filled.some((cell) => CARRIED_BALANCE.test(cell))) totals.push(record);
      return report.passOver(row, "total");
    }
    if (Object.keys(record.amounts).length === 0 && readAmount(row.cells[other] ?? ""))
      return report.passOver(row, "other_direction");
    if (!isHeading(record, filled, isDated)) return void records.push(record);
    heading = filled[0] ?? "";
    report.passOver(row, "heading");
  });
  return { records, totals };
}

/** With a date or a number, even one that cannot be read, or with no amount, it is a customer such as Total Tools. */
function isTotal(record: LedgerRow, filled: string[], isDated: boolean): boolean {
  const has = (field: Field): boolean => /\d/.test(record.text(field)) && !TOTAL.test(record.text(field));
  if (has("number") || Object.keys(record.amounts).length === 0) return false;
  if (filled.some((cell) => CARRIED_BALANCE.test(cell))) return true;
  return !isDated && !has("date") && filled.some((cell) => TOTAL.test(cell));
}

function isHeading(record: LedgerRow, filled: string[], isDated: boolean): boolean {
  if (filled.length > 1)
    return !isDated && !/\d/.test(record.text("number")) && Object.keys(record.amounts).length === 0;
  return record.written.length === 0 && !WHOLE_ROW.test(filled[0]?.slice(0, 500) ?? "");
}
