// Which rows are records, and which are the headings, totals and repeated headers around them.
import { type Cell, each, type Row } from "../files/table.ts";
import { readAmount, type Written } from "./amounts.ts";
import type { Field } from "./choices.ts";
import { type Columns, isHeader, kindInName, MONEY_FIELDS } from "./columns.ts";
import { isDate } from "./dates.ts";
import type { Reading } from "./lines.ts";
import { CARRIED_BALANCE, TOTAL } from "./vocabulary.ts";

/** A row that was saved with another separator, and so is one cell. */
const WHOLE_ROW = /\d[-./]\d+[-./]\d+[,;\t|].*\d/;

export type MoneyField = (typeof MONEY_FIELDS)[number];

export class LedgerRow {
  /** Those that are not blank. Null for one that is not an amount. */
  readonly amounts: Partial<Record<MoneyField, Written | null>> = {};

  constructor(
    readonly row: Row,
    private readonly columns: Columns,
    /** What a grouped report says above it. */
    readonly heading: string,
  ) {
    for (const field of MONEY_FIELDS)
      if (this.cell(field) !== "") this.amounts[field] = readAmount(this.cell(field));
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

export async function findRecords({ table, kind, columns, readDate, report }: Reading): Promise<LedgerRow[]> {
  const { header, rows } = table;
  const records: LedgerRow[] = [];
  let heading = "";
  let otherHeader: number | undefined;
  await each(rows, (row) => {
    const record = new LedgerRow(row, columns, heading);
    const filled = row.cells.filter((cell) => cell !== "").map(String);
    const isDated = isDate(readDate(record.cell("date")));
    if (!isDated && records.length > 0 && !Object.values(record.amounts).some(Boolean) && isHeader(filled)) {
      const isSame = row.cells.every((cell, i) => cell === "" || cell === header.cells[i]);
      const title = heading === records.at(-1)?.heading ? "" : heading;
      otherHeader = isSame && (kindInName(title) ?? kind) === kind ? undefined : row.line;
    }
    if (otherHeader !== undefined)
      return report.reject(row.line, { fault: "other_table", field: "date" }, String(otherHeader));
    if (!isDated && filled.every((cell) => header.cells.includes(cell)))
      return report.passOver(row, "heading");
    if (isTotal(record, filled, isDated)) return report.passOver(row, "total");
    if (!isHeading(record, filled, isDated)) return void records.push(record);
    heading = filled[0] ?? "";
    report.passOver(row, "heading");
  });
  return records;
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
  return !Object.values(record.amounts).some(Boolean) && !WHOLE_ROW.test(filled[0]?.slice(0, 500) ?? "");
}
