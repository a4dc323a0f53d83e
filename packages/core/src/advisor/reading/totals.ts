// A total that has no label, or has a date, is known by its being the sum of the rows above it.
import { readAmount } from "./amounts.ts";
import type { Decisions } from "./choices.ts";
import type { Line } from "./lines.ts";
import type { LedgerRow } from "./records.ts";
import { TOTAL } from "./vocabulary.ts";

export class RunningTotals {
  private sums = { all: 0, sinceLast: 0, ofNumber: 0 };
  private rows = 0;
  private previous: LedgerRow | undefined;
  private answer: "total" | "entry" | undefined;

  constructor(private readonly decisions: Decisions) {}

  isTotal(line: Line): boolean {
    const { all, sinceLast, ofNumber } = this.sums;
    const [number, amount] = [line.record.text("number"), line.amount ?? 0];
    const goesOn = number === this.previous?.text("number");
    const isSum = number
      ? goesOn && line.amount === ofNumber
      : line.amount === all || line.amount === sinceLast;
    if (isSum && this.looksLikeTotal(line)) {
      this.sums.sinceLast = 0;
      return true;
    }
    this.sums = {
      all: all + amount,
      sinceLast: sinceLast + amount,
      ofNumber: (goesOn ? ofNumber : 0) + amount,
    };
    [this.rows, this.previous] = [this.rows + 1, line.record];
    return false;
  }

  private looksLikeTotal({ record, date }: Line): boolean {
    const { cells, line } = record.row;
    const words = cells
      .map(String)
      .filter((cell) => cell && cell !== record.text("currency") && !readAmount(cell));
    const label = words.find((word) => TOTAL.test(word) && !this.previous?.row.cells.includes(word));
    const number = record.text("number");
    if (label === undefined) return date === null && !number && words.length === 0;
    if (!number && this.rows < 2) return false;
    if (!/\s/.test(label)) return true;
    // "Total October" is one, and "Total Tools" is a supplier.
    const example = { line, text: label.slice(0, 100) };
    this.answer ??= this.decisions.settle<"total" | "entry">("total", ["total", "entry"], undefined, {
      example,
    });
    return this.answer === "total";
  }
}
