// What a document means for the ledger: its sign, how much of it is paid, and what makes it the same in another file.
import { clipLine } from "../../text/clip.ts";
import { sha256 } from "../../text/digest.ts";
import { each } from "../files/table.ts";
import type { Entry } from "../ledger.ts";
import { sum } from "../money.ts";
import { isOneSided } from "./columns.ts";
import { type Document, numberOf } from "./documents.ts";
import type { Line, Reading } from "./lines.ts";
import { BadRow } from "./report.ts";
import { bare } from "./vocabulary.ts";

const NAME_LENGTH = 120;
/** Which sign the file's own kind has. With `only_`, the other sign is money going the other way, and no refund. */
const DIRECTIONS = ["positive", "negative", "only_negative", "only_positive"] as const;

export async function toEntries(documents: Document[], reading: Reading): Promise<Entry[]> {
  const { kind, columns, report } = reading;
  const direction = settleDirection(documents, reading);
  const paidByDefault = settlePayment(reading);
  const entries: Entry[] = [];
  const seen = new Map<string, number>();

  await each(documents, (document) => {
    const { lines, date } = document;
    const [{ record, currency, isCredit, dueOn, status }] = lines;
    const signed = direction.endsWith("negative") ? 0 - document.amount : document.amount;
    if (direction.startsWith("only") && signed < 0 && !isCredit) {
      for (const line of lines) report.passOver(line.record.row, "other_direction");
      return;
    }
    const amount = isCredit ? 0 - Math.abs(signed) : signed;
    const party = clipLine(columns.party === undefined ? record.heading : record.text("party"), NAME_LENGTH);

    const number = numberOf(record);
    const facts = number
      ? [number, amount < 0, ...(kind === "invoices" ? [date.slice(0, 4)] : [date, bare(party)])]
      : [date, bare(party), bare(record.text("description")), amount, currency];
    const identity = JSON.stringify([kind, ...facts]);
    // Two like expenses on one day are the first and the second, in this file and in any other that has that day.
    const nth = (seen.get(identity) ?? 0) + 1;
    seen.set(identity, nth);

    try {
      const counts = status !== "void";
      const paid = counts ? paidOf(document, paidByDefault) : 0;
      entries.push({
        key: keyOf(identity + String(nth)),
        kind,
        currency,
        party,
        date,
        dueOn,
        number: clipLine(record.text("number"), NAME_LENGTH),
        amount: counts ? amount : 0,
        paid: amount < 0 ? 0 - paid : paid,
        paidOn: lines.findLast(({ paidOn }) => paidOn)?.paidOn ?? null,
        categories: counts && kind === "expenses" ? categoriesOf(document, amount, reading) : [],
      });
    } catch (error) {
      if (!(error instanceof BadRow)) throw error;
      for (const line of lines) report.reject(line.record.row.line, error, line.record.text(error.field));
    }
  });
  return entries;
}

/** Keys are stored, so the same entry must get the same one in every later release. */
function keyOf(identity: string): string {
  return sha256(identity).slice(0, 20);
}

/** Gives the entries that have these keys others, which they get again if the file is uploaded again. */
export function setApart(entries: Entry[], keys: string[]): Promise<void> {
  const clashing = new Set(keys);
  return each(entries, (entry) => {
    if (clashing.has(entry.key)) entry.key = keyOf(entry.key + entry.date + bare(entry.party));
  });
}

function settleDirection(
  documents: Document[],
  { kind, table, columns, decisions }: Reading,
): (typeof DIRECTIONS)[number] {
  const plain = documents.filter(({ lines, amount }) => !lines[0].isCredit && amount !== 0);
  const negative = plain.filter(({ amount }) => amount < 0);
  const example = negative[0]?.lines[0].record.example(columns.credit === undefined ? "amount" : "credit");
  if (!example) return "positive";
  const share = negative.length / plain.length;
  const isNegative = kind === "expenses" && share === 1 && columns.credit === undefined;
  // Where all rows are of one kind, the few negative ones are refunds.
  const evident = isNegative
    ? "negative"
    : isOneSided(table.header, columns) && share < 0.5
      ? "positive"
      : undefined;
  return decisions.settle("direction", DIRECTIONS, evident, { example });
}

/** Whether what says nothing of its payment is paid. */
function settlePayment({ kind, columns, decisions }: Reading): boolean {
  const { paid, paidOn, due, status, dueOn } = columns;
  if ((paid ?? paidOn) !== undefined) return false;
  // Where there is a column for what is due, a blank means that nothing is.
  if ((due ?? status) !== undefined) return due !== undefined || (kind === "expenses" && dueOn === undefined);
  const evident = kind === "expenses" && dueOn === undefined ? "paid" : undefined;
  return decisions.settle("payment", ["unpaid", "paid"], evident) === "paid";
}

/** Without its sign. */
function paidOf({ lines, amount, repeats }: Document, byDefault: boolean): number {
  const size = Math.abs(amount);
  const figure = (field: "paid" | "due"): number | null => {
    const values = lines.flatMap((line) => line[field] ?? []);
    if (values.length === 0) return null;
    const isRepeated = new Set(values).size === 1 && lines.some((line) => line[field] !== line.amount);
    return repeats || isRepeated ? (values[0] ?? 0) : sum(values);
  };
  const statusOf = (line: Line): Line["status"] => line.status ?? lines[0].status;
  if (lines.every((line) => statusOf(line) === "paid")) return size;

  const [due, paid] = [figure("due"), figure("paid")];
  if (due !== null && Math.abs(due) > size) throw new BadRow("exceeds_amount", "due");
  // Less than nothing is due of an invoice that was overpaid.
  if (due !== null) return due < 0 && amount > 0 ? size : size - Math.abs(due);
  if (paid !== null) return Math.min(Math.abs(paid), size);
  if (lines.some((line) => statusOf(line) === "partial")) throw new BadRow("unknown_part", "status");
  const isPaid = (line: Line): boolean =>
    statusOf(line)
      ? statusOf(line) === "paid"
      : byDefault || (line.paidOn ?? (line.date ? null : lines[0].paidOn)) !== null;
  if (repeats) return isPaid(lines[0]) ? size : 0;
  return Math.min(Math.abs(sum(lines.filter(isPaid).map((line) => line.amount ?? 0))), size);
}

/** A bill's amount is shared among its lines' categories, and the last takes what rounding leaves. */
function categoriesOf(
  { lines, repeats }: Document,
  amount: number,
  { columns }: Reading,
): Entry["categories"] {
  const byNet = repeats || lines.some((line) => line.amount === null);
  const weights = lines.map((line) => (byNet ? line.net : line.amount) ?? 0);
  const whole = BigInt(sum(weights));
  const byHeading = columns.category === undefined && columns.party !== undefined;
  let left = amount;
  return lines.map(({ record }, i) => {
    const isLast = i === lines.length - 1 || whole === 0n;
    const share = isLast ? left : Number((BigInt(amount) * BigInt(weights[i] ?? 0)) / whole);
    left -= share;
    const name = byHeading ? record.heading : record.text("category") || lines[0].record.text("category");
    return [clipLine(name, NAME_LENGTH), share];
  });
}
