// What a document means for the ledger: its sign, how much of it is paid, and what makes it the same in another file.
import { clipLine } from "../../text/clip.ts";
import { sha256 } from "../../text/digest.ts";
import { each } from "../files/table.ts";
import type { Entry } from "../ledger.ts";
import { sum } from "../money.ts";
import { isOneSided } from "./columns.ts";
import { type Document, numberOf } from "./documents.ts";
import type { Line, Reading } from "./lines.ts";
import type { LedgerRow } from "./records.ts";
import { BadRow } from "./report.ts";
import { bare } from "./vocabulary.ts";

const NAME_LENGTH = 120;
/**
 * Which sign the file's own kind has. With `only_`, the other sign is money going the other way, and no refund.
 * With `all`, a sign only says which account was moved. */
const DIRECTIONS = ["positive", "negative", "only_negative", "only_positive", "all"] as const;

export async function toEntries(documents: Document[], reading: Reading): Promise<Entry[]> {
  const { kind, report } = reading;
  const direction = settleDirection(documents, reading);
  const paidByDefault = settlePayment(documents, reading);
  const cancelled = cancellations(documents);
  const entries: Entry[] = [];
  const seen = new Map<string, number>();

  await each(documents, (document) => {
    const { lines, date } = document;
    const [{ record, currency, type, dueOn, status }] = lines;
    const isCredit = type === "credit";
    const isReversed = direction === "all" ? document.amount < 0 : direction.endsWith("negative");
    const signed = isReversed ? 0 - document.amount : document.amount;
    // Paying off a card is no refund.
    if ((direction.startsWith("only") || type === "payment") && signed < 0 && !isCredit) {
      for (const [i, line] of lines.entries())
        report.passOver(
          line.record.row,
          "other_direction",
          i === 0 ? { currency, amount: document.amount } : null,
        );
      return;
    }
    const amount = isCredit ? 0 - Math.abs(signed) : signed;
    const party = partyOf(record, reading);

    const number = numberOf(record);
    const facts = number
      ? [number, amount < 0, ...(kind === "invoices" ? [date.slice(0, 4)] : [date, bare(party)])]
      : // A description gets corrected, and other exports leave it out, so it only stands in for a name.
        [date, bare(party), party ? "" : bare(record.text("description")), amount, currency];
    const identity = JSON.stringify([kind, ...facts]);
    // Two like expenses on one day are the first and the second, in this file and in any other that has that day.
    const nth = (seen.get(identity) ?? 0) + 1;
    seen.set(identity, nth);

    try {
      const counts = status !== "void" && !cancelled.has(`${number} ${document.amount}`);
      const paid = counts ? paidOf(document, paidByDefault, reading.today) : 0;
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

export function partyOf(record: LedgerRow, { columns }: Reading): string {
  return clipLine(columns.party === undefined ? record.heading : record.text("party"), NAME_LENGTH);
}

/** A card statement cancels a charge in a row of its own, with the same number and the other sign. */
function cancellations(documents: Document[]): Set<string> {
  return new Set(
    documents.flatMap(({ lines: [{ record, status, type }], amount }) =>
      status === "void" && type !== "credit" && numberOf(record) ? `${numberOf(record)} ${-amount}` : [],
    ),
  );
}

/** Keys are stored, so the same entry must get the same one in every later release. */
function keyOf(identity: string): string {
  return sha256(identity).slice(0, 20);
}

/** The key of an invoice that is another than the one which the ledger had with its number. */
export function keyApart({ key, date, party }: Entry): string {
  return keyOf(key + date + bare(party));
}

export function setApart(entries: Entry[], keys: string[]): Promise<void> {
  const clashing = new Set(keys);
  return each(entries, (entry) => {
    if (clashing.has(entry.key)) entry.key = keyApart(entry);
  });
}

function settleDirection(
  documents: Document[],
  { kind, table, columns, decisions }: Reading,
): (typeof DIRECTIONS)[number] {
  const plain = documents.filter(({ lines, amount }) => lines[0].type !== "credit" && amount !== 0);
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
function settlePayment(documents: Document[], { kind, columns, decisions }: Reading): boolean {
  const { paid, paidOn, status, dueOn } = columns;
  if ((paid ?? paidOn) !== undefined) return false;
  // Where other rows say what is due, a blank means that nothing is.
  if (documents.some(({ lines }) => lines.some(({ due }) => due !== null))) return true;
  if (status !== undefined) return kind === "expenses" && dueOn === undefined;
  const evident = kind === "expenses" && dueOn === undefined ? "paid" : undefined;
  return decisions.settle("payment", ["unpaid", "paid"], evident) === "paid";
}

/** Without its sign. */
function paidOf({ lines, amount, repeats }: Document, byDefault: boolean, today: string): number {
  const size = Math.abs(amount);
  const figure = (field: "paid" | "due"): number | null => {
    const values = lines.flatMap((line) => line[field] ?? []);
    if (values.length === 0) return null;
    // An invoice that is paid in instalments may have a row for each.
    const areInstalments =
      new Set(values).size > 1 || new Set(lines.flatMap(({ paidOn }) => paidOn ?? [])).size > 1;
    if (repeats && field === "due") return values.reduce((least, value) => Math.min(least, value));
    const isRepeated = !areInstalments && (repeats || lines.some((line) => line[field] !== line.amount));
    return isRepeated ? (values[0] ?? 0) : sum(values);
  };
  const statusOf = (line: Line): Line["status"] => line.status ?? lines[0].status;
  if (lines.every((line) => statusOf(line) === "paid")) return size;

  const [due, paid] = [figure("due"), figure("paid")];
  if (due !== null && Math.abs(due) > size) throw new BadRow("exceeds_amount", "due");
  // Less than nothing is due of an invoice that was overpaid.
  if (due !== null && due < 0 && amount > 0) return size;
  // What Stripe calls due stays the same when it is paid.
  if ((due ?? paid) !== null)
    return Math.min(Math.max(size - Math.abs(due ?? size), Math.abs(paid ?? 0)), size);
  if (lines.some((line) => statusOf(line) === "partial")) throw new BadRow("unknown_part", "status");
  // A payment whose day has not come is only planned.
  const isPaid = (line: Line): boolean =>
    statusOf(line)
      ? statusOf(line) === "paid"
      : byDefault || (line.paidOn ?? (line.date ? null : lines[0].paidOn) ?? "9") <= today;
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
