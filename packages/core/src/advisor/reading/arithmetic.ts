// What the figures of a table show about its columns, where their headers could mean several things.
import type { Row } from "../files/table.ts";
import { readAmount, valueOf } from "./amounts.ts";

/** In thousandths, as all sizes here are. */
const HIGHEST_TAX_RATE = 27_000;
const ROUNDING = 10;

/** With the first mark that fits, since the file's is not settled yet. NaN if the cell has no amount. */
export function sizeAt({ cells }: Row, index: number): number {
  const written = readAmount(cells[index] ?? "");
  return (written && valueOf(written, written.marks[0] ?? ".", "KWD"))?.amount ?? NaN;
}

export function mostly<T>(items: T[], test: (item: T) => boolean): boolean {
  return items.filter(test).length * 2 > items.length;
}

export function addsUp(rows: Row[], net: number, tax: number, gross: number): boolean {
  return mostly(
    rows,
    (row) => Math.abs(sizeAt(row, net) + sizeAt(row, tax) - sizeAt(row, gross)) <= ROUNDING,
  );
}

/** Whether it grows from row to row by what another column has. */
export function isRunningTotal(rows: Row[], index: number): boolean {
  const steps = rows.flatMap((row, i) => {
    const before = sizeAt(rows[i - 1] ?? row, index);
    const step = sizeAt(row, index) - before;
    // What is due also goes from nothing to a row's amount.
    return before && step ? { row, step } : [];
  });
  const growsBy = (other: number): boolean =>
    other !== index && mostly(steps, ({ row, step }) => sizeAt(row, other) === step);
  return steps.length > 1 && (steps[0]?.row.cells ?? []).some((_, other) => growsBy(other));
}

/** A rate, as 19 or a spreadsheet's 0.19, stays the same where the amount doubles. An amount of tax does not. */
export function looksLikeRate(taxed: Row[], tax: number, amount: number): boolean {
  const rates = new Set(taxed.map((row) => sizeAt(row, tax)));
  const isFlat = (rate: number): boolean => {
    const amounts = taxed.flatMap((row) => (sizeAt(row, tax) === rate ? Math.abs(sizeAt(row, amount)) : []));
    return Math.max(...amounts) >= 2 * Math.min(...amounts);
  };
  return rates.size <= 3 && Math.max(...rates) <= HIGHEST_TAX_RATE && [...rates].some(isFlat);
}
