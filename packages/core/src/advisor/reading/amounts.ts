// An amount as it is written. Its value waits for two things that one cell cannot tell: the mark and the currency.
import { remembering } from "../../remembering.ts";
import type { Cell } from "../files/table.ts";
import { digitsOf, minorUnits } from "../money.ts";
import { currenciesOf } from "../signs.ts";

export type Mark = "." | ",";

export interface Written {
  negative: boolean;
  /** A currency's sign or code, or "". */
  sign: string;
  /** The digits, with their marks. */
  figure: string;
  /** The decimal marks with which it is a number. */
  marks: Mark[];
  /** A spreadsheet's own number, which says nothing about the text around it. */
  typed: boolean;
}

/** In minor units. Sums stay far below 2^53, up to which a number holds every integer. */
const MAX_AMOUNT = 1e13;

/** In threes, or in twos before the last three as in India. */
const grouped = (mark: string): string =>
  String.raw`[1-9]\d{0,2}(?:[${mark} ']\d{3})+|[1-9]\d?(?:[${mark} ]\d\d)+[${mark} ]\d{3}`;
const SHAPES: Record<Mark, RegExp> = {
  ".": new RegExp(String.raw`^(\d*|${grouped(",")})(?:\.(\d+))?$`),
  ",": new RegExp(String.raw`^(\d*|${grouped(".")})(?:,(\d+))?$`),
};
const MARKS: Mark[] = [".", ","];
const PARTS = /^(\D*?)((?:(?<!\p{L})[.,])?\d(?:[\d.,' ]*\d)?)(\D*)$/u;

/** Null if it is not an amount. */
export function readAmount(cell: Cell): Written | null {
  if (typeof cell === "number") return typedAmount(cell);
  return cell.length > 50 ? null : writtenAmount(cell);
}

const writtenAmount = remembering((cell: string): Written | null => {
  if (/^-?\d(?:\.\d+)?E[+-]\d+$/i.test(cell)) return typedAmount(Number(cell));
  const text = cell
    .normalize("NFKC")
    .replace(/[−–—△▲]/g, "-")
    .replace(/[’`]/g, "'")
    // 120.- is a whole amount, a dash alone is a zero, and an apostrophe keeps Excel from reading a formula.
    .replace(/(?<=\d)[.,]--?(?!\d)|^'/, "")
    .replace(/^(\D*)-(\W*)$/, "$10$2");
  const [, before = "", figure, after = ""] = PARTS.exec(text) ?? [];
  if (figure === undefined) return null;
  const around = before + after.replace(/^\s*DR$/i, "").replace(/^\s*CR$/i, "-");
  const sign = around.replace(/[-+()\s]/g, "");
  const negation = around.replace(/[^-()]/g, "");
  const marks = MARKS.filter((mark) => SHAPES[mark].test(figure));
  if (marks.length === 0 || !["", "-", "()", "(-)"].includes(negation)) return null;
  if (sign && currenciesOf(sign).length === 0) return null;
  return { negative: negation !== "", sign, figure, marks, typed: false };
});

/** Excel stores 19.99 as 19.989999999999998, and counts 15 digits of it. */
function typedAmount(value: number): Written {
  const size = Math.abs(value);
  const figure = size < 1e-6 ? "0" : size.toPrecision(15);
  return { negative: value < 0, sign: "", figure, marks: ["."], typed: true };
}

/** Whether it is a different amount with each mark, as 1.234 is. Not so in a currency without decimals. */
export function isAmbiguous({ marks, figure }: Written, currency: string): boolean {
  return marks.length > 1 && /[.,]/.test(figure) && digitsOf(currency) > 0;
}

/** Null if it cannot be read with this mark, or is too large. `zeros` are those that the file leaves off. */
export function valueOf(
  written: Written,
  mark: Mark,
  currency: string,
  zeros = 0,
): { amount: number; rounded: boolean } | null {
  const { figure, typed, negative, marks } = written;
  const isWhole = marks.length > 1 && !isAmbiguous(written, currency);
  const [, whole, fraction = ""] = isWhole ? ["", figure] : (SHAPES[typed ? "." : mark].exec(figure) ?? []);
  if (whole === undefined) return null;
  const digits = digitsOf(currency) + zeros;
  const size = minorUnits(whole.replace(/\D/g, ""), fraction, digits);
  if (size >= MAX_AMOUNT) return null;
  return { amount: negative ? 0 - size : size, rounded: /[1-9]/.test(fraction.slice(digits)) };
}

/** A price in minor units, by a quantity of up to three decimals. Null if that is none, or too much comes out. */
export function multiplied(price: number, quantity: Cell, mark: Mark): ReturnType<typeof valueOf> {
  const written = readAmount(quantity);
  const times =
    written && valueOf(written, written.marks.length > 1 ? mark : (written.marks[0] ?? mark), "KWD");
  const exact = price * (times?.amount ?? NaN);
  if (!Number.isSafeInteger(exact)) return null;
  return { amount: Math.sign(exact) * Math.round(Math.abs(exact) / 1000), rounded: exact % 1000 !== 0 };
}

const PERCENTAGE = /^(\d\d?(?:[.,]\d+)?) ?(%?)$/;

export function isPercentage(cell: Cell): boolean {
  return PERCENTAGE.test(String(cell));
}

/** At a rate written as 20%, 20 or a spreadsheet's 0.2. Null if it is no rate. */
export function taxOn(net: number, rate: Cell): number | null {
  const [, figure, sign] = PERCENTAGE.exec(String(rate || 0)) ?? [];
  if (figure === undefined) return null;
  const written = Number(figure.replace(",", "."));
  const millionths = BigInt(Math.round(written * (sign || written >= 1 ? 1e4 : 1e6)));
  return Math.sign(net) * Number((BigInt(Math.abs(net)) * millionths + 500_000n) / 1_000_000n);
}
