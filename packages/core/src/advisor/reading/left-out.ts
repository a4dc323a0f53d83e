// What the rows that are no entries still say: a total checks the sum, and a payment lessens a debt.
import { each } from "../files/table.ts";
import type { Entry } from "../ledger.ts";
import { formatMoney, sum } from "../money.ts";
import { only } from "./choices.ts";
import { partyOf } from "./entries.ts";
import type { Lines, Reading } from "./lines.ts";
import type { LedgerRow } from "./records.ts";
import { bare } from "./vocabulary.ts";

/** In minor units. A spreadsheet adds up decimals that it does not show. */
const HIDDEN = 2;

/** Of totals that stand together, one must be the sum of the rows just above them, or of all entries. */
export async function checkTotals(
  { lines, others, totals, moneyOf }: Lines,
  entries: Entry[],
  { decisions, report }: Reading,
): Promise<void> {
  const currency = totals.length > 0 && only(entries.map((entry) => entry.currency));
  if (!currency || report.badRows > 0) return;
  const counted = sum(entries.map(({ amount }) => amount));
  const areTotals = new Set(totals);
  const sums = new Set([0]);
  let [running, agrees] = [0, false];
  let stated: LedgerRow | undefined;
  let wrong: LedgerRow | undefined;
  const records = [...lines.map(({ record }) => record), ...others, ...totals];
  await each([...records.sort((a, b) => a.row.line - b.row.line), null], (record) => {
    const amount = record && moneyOf(record)?.amount;
    if (!record || !areTotals.has(record)) {
      if (!agrees) wrong ??= stated;
      [stated, agrees] = [undefined, false];
      sums.add((running += amount ?? 0));
    } else if (amount) {
      stated ??= record;
      agrees ||=
        sums.has(running - amount) ||
        Math.abs(Math.abs(amount) - Math.abs(counted)) <= HIDDEN + report.rounded;
    }
  });
  if (!wrong) return;
  const text = wrong.row.cells.filter((cell) => cell !== "").join(" · ");
  decisions.settle("sum", ["rows"], undefined, {
    about: formatMoney(counted, currency, "en"),
    example: { line: wrong.row.line, text: text.slice(0, 100) },
  });
}

/**
 * An ageing report lists a payment that is applied to nothing with an open balance. It goes to the oldest of what
 * its payer owes. As an entry of its own, it would count twice once a later export has applied it.
 */
export async function applyPayments({ unapplied }: Lines, entries: Entry[], reading: Reading): Promise<void> {
  if (unapplied.length === 0) return;
  const open = new Map<string, Entry[]>();
  for (const entry of entries.toSorted((a, b) => b.date.localeCompare(a.date))) {
    const key = entry.currency + bare(entry.party);
    if (entry.party && entry.amount > entry.paid)
      open
        .set(key, open.get(key) ?? [])
        .get(key)
        ?.push(entry);
  }
  await each(unapplied, ({ record, currency, amount }) => {
    const owed = open.get(currency + bare(partyOf(record, reading))) ?? [];
    let left = Math.abs(amount);
    for (let oldest = owed.at(-1); oldest && left > 0; oldest = owed.at(-1)) {
      const part = Math.min(left, oldest.amount - oldest.paid);
      oldest.paid += part;
      left -= part;
      if (oldest.paid === oldest.amount) owed.pop();
    }
    if (left < Math.abs(amount))
      reading.report.passOver(record.row, "applied", { currency, amount: Math.abs(amount) - left });
    if (left > 0)
      reading.report.passOver(record.row, "other_type", { currency, amount: Math.sign(amount) * left });
  });
}
