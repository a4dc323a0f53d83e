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
  const firsts = await blankRepeats(lines);
  const drafts = await gather({ lines, bad }, firsts, reading);
  const once = doAmountsRepeat(drafts, firsts.size > 0, reading);
  return drafts.map(({ lines, date }) => {
    const amounts = lines.flatMap(({ amount }) => amount ?? []);
    const repeats = once && amounts.every((amount) => amount === amounts[0]);
    return { lines, date, repeats, amount: repeats ? (amounts[0] ?? 0) : sum(amounts) };
  });
}

/**
 * Xero and Zoho write a document's figures on each of its lines, and a bill may have no number. Where the lines'
 * own amounts add up to that total, it is kept on the first alone. Returns the first line of each of the others.
 */
async function blankRepeats(lines: Line[]): Promise<Map<Line, Line>> {
  const firsts = new Map<Line, Line>();
  let run: Line[] = [];
  await each([...lines, undefined], (line) => {
    const [first] = run;
    if (first && line && areAlike(first, line)) return void run.push(line);
    // A line's own amount may include its tax already.
    const net = sum(run.map(({ net }) => net ?? 0));
    if (first?.amount && [net, net - sum(run.map(({ tax }) => tax))].includes(first.amount))
      for (const later of run.slice(1))
        firsts.set(Object.assign(later, { amount: null, paid: null, due: null }), first);
    run = line ? [line] : [];
  });
  return firsts;
}

function areAlike(a: Line, b: Line): boolean {
  return (
    a.amount === b.amount &&
    (["date", "number", "party"] as const).every((field) => a.record.cell(field) === b.record.cell(field))
  );
}

async function gather(
  { lines, bad }: Pick<Lines, "lines" | "bad">,
  firsts: Map<Line, Line>,
  { kind, decisions, report }: Reading,
): Promise<Draft[]> {
  const drafts: Draft[] = [];
  const byKey = new Map<string, Draft>();
  const latest = new Map<string, Draft>();
  const spoiled = new Set(bad.map(numberOf).filter(Boolean));
  let undated: "above" | "none" | undefined;
  /** Only straight under an entry, and with a name or a description, which a total has not. */
  const dateAbove = ({ record, amount, dueOn }: Line): string | null => {
    const above = drafts.at(-1);
    const isNamed = record.text("party") || (kind === "expenses" && record.words.length > 0);
    if (above?.lines.at(-1)?.record.row.line !== record.row.line - 1 || amount === null || !isNamed)
      return null;
    // Terms were counted from no day.
    if (dueOn === null && record.text("dueOn")) return null;
    const example = { line: record.row.line, text: record.words.join(" · ").slice(0, 100) };
    undated ??= decisions.settle<"above" | "none">("undated", ["above", "none"], undefined, { example });
    return undated === "above" ? above.date : null;
  };
  await each(lines, (line) => {
    const { record, date, currency, type } = line;
    const reject = (fault: Parameters<typeof report.reject>[1]): void =>
      report.reject(record.row.line, fault, record.text(fault.field));
    const [number, party] = [numberOf(record), bare(record.text("party"))];
    if (spoiled.has(number)) return reject({ fault: "with_bad_line", field: "number" });

    // Numbers may start again each year, and each supplier has its own.
    const key = [
      number,
      type === "credit",
      ...(kind === "invoices" ? [date?.slice(0, 4)] : [date, party]),
    ].join("\n");
    const begun = drafts.at(-1)?.lines[0] === firsts.get(line) ? drafts.at(-1) : undefined;
    const draft = number ? (date ? byKey.get(key) : latest.get(number)) : begun;
    if (draft) {
      const [first] = draft.lines;
      if ((date ?? draft.date) !== draft.date || (party && party !== bare(first.record.text("party"))))
        return reject({ fault: "number_reused", field: "number" });
      if (date && currency !== first.currency) return reject({ fault: "two_currencies", field: "amount" });
      return void draft.lines.push(line);
    }
    const day = date ?? dateAbove(line);
    if (day === null) return reject({ fault: "missing", field: "date" });
    if (line.amount === null) return reject({ fault: "missing", field: "amount" });
    const fresh: Draft = { lines: [line], date: day };
    drafts.push(fresh);
    if (!number) return;
    byKey.set(key, fresh);
    latest.set(number, fresh);
  });
  return drafts;
}

/** Of the documents whose lines do not add up to their total, as when there is a discount. */
function doAmountsRepeat(drafts: Draft[], othersRepeat: boolean, { columns, decisions }: Reading): boolean {
  const long = drafts.filter(({ lines }) => lines.filter(({ amount }) => amount !== null).length > 1);
  const vary = (field: "amount" | "net"): boolean =>
    long.some(({ lines }) => new Set(lines.flatMap((line) => line[field] ?? [])).size > 1);
  const example = long[0]?.lines[0].record.example("number");
  if (!example || columns.amount === undefined) return false;
  const evident = othersRepeat ? "once" : vary("amount") ? "add" : vary("net") ? "once" : undefined;
  return decisions.settle("repeats", ["once", "add"], evident, { example }) === "once";
}
