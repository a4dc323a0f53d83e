// A total that has no label, or has a date, is known by its being the sum of the rows above it.
import { DAY } from "../../clock.ts";
import type { Decisions } from "./choices.ts";
import type { Line } from "./lines.ts";
import type { LedgerRow } from "./records.ts";
import { TOTAL } from "./vocabulary.ts";

export class RunningTotals {
  private sums = { all: 0, sinceLast: 0, ofNumber: 0 };
  private rows = 0;
  private rowsSinceLast = 0;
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
      this.sums.sinceLast = this.rowsSinceLast = 0;
      return true;
    }
    this.sums = {
      all: all + amount,
      sinceLast: sinceLast + amount,
      ofNumber: (goesOn ? ofNumber : 0) + amount,
    };
    if (amount !== 0) this.rowsSinceLast++;
    [this.rows, this.previous] = [this.rows + 1, line.record];
    return false;
  }

  private looksLikeTotal({ record, date, amount }: Line): boolean {
    const { words, row } = record;
    const label = words.find((word) => TOTAL.test(word) && !this.previous?.row.cells.includes(word));
    const number = record.text("number");
    if (label === undefined && date === null && !number && words.length === 0) return true;
    if (label === undefined ? number || !amount || !this.isUnlikely(date) : !number && this.rows < 2)
      return false;
    if (label !== undefined && !/\s/.test(label)) return true;
    // "Total October" is one, and "Total Tools" is a supplier.
    const example = { line: row.line, text: (label ?? words[0] ?? record.text("amount")).slice(0, 100) };
    this.answer ??= this.decisions.settle<"total" | "entry">("total", ["total", "entry"], undefined, {
      example,
    });
    return this.answer === "total";
  }

  /** One amount is often the sum of two others by chance, but not at the end of a month. */
  private isUnlikely(date: string | null): boolean {
    const endsMonth = date === null || new Date(Date.parse(date) + DAY).getUTCDate() === 1;
    return this.rowsSinceLast >= (endsMonth ? 2 : 3);
  }
}
