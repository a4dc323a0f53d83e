import { setImmediate } from "node:timers/promises";
import { LIMITS } from "../../limits.ts";
import { Refusal } from "../../refusal.ts";

/** A number is a spreadsheet's own, which needs no decimal mark. Text is trimmed, and an empty cell is "". */
export type Cell = string | number;

export interface Row {
  /** In the file, from 1. */
  line: number;
  cells: Cell[];
}

const BETWEEN_PAUSES = 500;
const MAX_CELLS = 10_000_000;

/** A file's rows, without the blank ones, up to the limits. */
export class Rows {
  readonly all: Row[] = [];
  private cells = 0;

  add(line: number, cells: Cell[]): void {
    const width = cells.findLastIndex((cell) => cell !== "") + 1;
    if (width === 0) return;
    this.cells += cells.length;
    if (this.all.length >= LIMITS.ledgerRows || width > LIMITS.ledgerColumns || this.cells > MAX_CELLS)
      throw new Refusal("too_many_rows");
    this.all.push({ line, cells });
  }
}

/** A loop that lets requests in as it goes. */
export async function each<T>(items: Iterable<T>, visit: (item: T) => void): Promise<void> {
  let count = 0;
  for (const item of items) {
    visit(item);
    if (++count % BETWEEN_PAUSES === 0) await setImmediate();
  }
}
