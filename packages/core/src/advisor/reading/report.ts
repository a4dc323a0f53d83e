import { z } from "zod";
import { clipLine } from "../../text/clip.ts";
import type { Row } from "../files/table.ts";
import { digitsOf } from "../money.ts";
import { type Field, FIELDS } from "./choices.ts";

const LISTED = 100;

const fault = z.enum([
  ...["missing", "not_a_date", "not_an_amount", "not_a_currency", "two_currencies", "too_many_cells"],
  ...["number_reused", "unknown_part", "exceeds_amount", "unknown_word", "with_bad_line", "other_table"],
] as const);
const passed = z.enum(["heading", "total", "other_type", "other_direction", "applied"]);

const money = z.object({ currency: z.string(), amount: z.int() });
export type Money = z.output<typeof money>;

export const report = z.object({
  badRows: z.int(),
  /** The first of them. */
  faults: z.array(z.object({ line: z.int(), fault, field: z.enum(FIELDS), text: z.string() })),
  /** Rows that are rightly left out, with the first of their lines and their sum in each currency. */
  passedOver: z.array(
    z.object({
      reason: passed,
      count: z.int(),
      lines: z.array(z.int()),
      sums: z.array(money.extend({ digits: z.int() })),
    }),
  ),
  /** Amounts that had more decimals than their currency. */
  rounded: z.int(),
});
type Shape = z.output<typeof report>;

/** Thrown while a row is read, and listed by its line. */
export class BadRow extends Error {
  constructor(
    readonly fault: Shape["faults"][number]["fault"],
    readonly field: Field,
  ) {
    super(fault);
  }
}

/** Every row that does not become part of an entry is accounted for here. */
export class Report implements Shape {
  badRows = 0;
  faults: Shape["faults"] = [];
  passedOver: Shape["passedOver"] = [];
  rounded = 0;

  reject(line: number, { fault, field }: Pick<BadRow, "fault" | "field">, text: string): void {
    if (this.badRows++ < LISTED) this.faults.push({ line, fault, field, text: clipLine(text, 80) });
  }

  passOver({ line }: Row, reason: z.output<typeof passed>, money?: Money | null): void {
    let group = this.passedOver.find((other) => other.reason === reason);
    if (!group) this.passedOver.push((group = { reason, count: 0, lines: [], sums: [] }));
    if (group.count++ < 10) group.lines.push(line);
    if (!money) return;
    const { currency, amount } = money;
    const total = group.sums.find((other) => other.currency === currency);
    if (total) total.amount += amount;
    else group.sums.push({ currency, amount, digits: digitsOf(currency) });
  }
}
