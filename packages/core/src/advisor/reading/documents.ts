// Lines that share a number are one invoice or bill.
import { each } from "../files/table.ts";
import { sum } from "../money.ts";
import type { Line, Lines, Reading } from "./lines.ts";
import type { LedgerRow } from "./records.ts";
import { bare } from "./vocabulary.ts";

export interface Document {
  lines: [Line, ...Line[]];
  date: string;
  /** As the file has it, whatever its sign means. */
  amount: number;
  /** Whether each line repeats the document's figures, and does not have its own. */
  repeats: boolean;
}
type Draft = Pick<Document, "lines" | "date">;

/** A spreadsheet drops the zeros of 0042, and the number is still the same. */
export function numberOf(record: LedgerRow): string {
  const number = record
    .text("number")
    .toLowerCase()
    .replace(/^#?0*(?=\d+$)/, "");
  return /\d/.test(number) ? number : "";
}

export async function findDocuments({ lines, bad }: Lines, reading: Reading): Promise<Document[]> {
  const drafts = await gather(lines, bad, reading);
  const repeats = doAmountsRepeat(drafts, reading);
  return drafts.map(({ lines, date }) => {
    const amounts = lines.flatMap(({ amount }) => amount ?? []);
    return { lines, date, repeats, amount: repeats ? (amounts[0] ?? 0) : sum(amounts) };
  });
}

async function gather(lines: Line[], bad: LedgerRow[], { kind, report }: Reading): Promise<Draft[]> {
  const drafts: Draft[] = [];
  const byKey = new Map<string, Draft>();
  const latest = new Map<string, Draft>();
  const spoiled = new Set(bad.map(numberOf).filter(Boolean));
  await each(lines, (line) => {
    const { record, date, currency, isCredit } = line;
    const reject = (fault: Parameters<typeof report.reject>[1]): void =>
      report.reject(record.row.line, fault, record.text(fault.field));
    const [number, party] = [numberOf(record), bare(record.text("party"))];
    if (spoiled.has(number)) return reject({ fault: "with_bad_line", field: "number" });

    // Numbers may start again each year, and each supplier has its own.
    const key = [number, isCredit, ...(kind === "invoices" ? [date?.slice(0, 4)] : [date, party])].join("\n");
    const draft = number ? (date ? byKey.get(key) : latest.get(number)) : undefined;
    if (draft) {
      const [first] = draft.lines;
      if ((date ?? draft.date) !== draft.date || (party && party !== bare(first.record.text("party"))))
        return reject({ fault: "number_reused", field: "number" });
      if (date && currency !== first.currency) return reject({ fault: "two_currencies", field: "amount" });
      return void draft.lines.push(line);
    }
    if (date === null) return reject({ fault: "missing", field: "date" });
    if (line.amount === null) return reject({ fault: "missing", field: "amount" });
    const fresh: Draft = { lines: [line], date };
    drafts.push(fresh);
    if (!number) return;
    byKey.set(key, fresh);
    latest.set(number, fresh);
  });
  return drafts;
}

/** Xero and Zoho write an invoice's total on each of its lines. Other files give each line its own amount. */
function doAmountsRepeat(drafts: Draft[], { columns, decisions }: Reading): boolean {
  const long = drafts.filter(({ lines }) => lines.filter(({ amount }) => amount !== null).length > 1);
  const vary = (field: "amount" | "net"): boolean =>
    long.some(({ lines }) => new Set(lines.flatMap((line) => line[field] ?? [])).size > 1);
  const example = long[0]?.lines[0].record.example("number");
  if (!example || columns.amount === undefined) return false;
  const evident = vary("amount") ? "add" : vary("net") ? "once" : undefined;
  return decisions.settle("repeats", ["once", "add"], evident, { example }) === "once";
}
