// The one reading of a file, which the preview shows and the import stores.
import { z } from "zod";
import type { StoredFile } from "../files/store.ts";
import type { Entry } from "../ledger.ts";
import { choices, Decisions, type Field, type Kind, kind, only } from "./choices.ts";
import { type Columns, findColumns, type Further, furtherColumns, settleTax } from "./columns.ts";
import { dateReader } from "./dates.ts";
import { findDocuments } from "./documents.ts";
import { setApart, toEntries } from "./entries.ts";
import { kindInHeader, kindInName } from "./headers.ts";
import { applyPayments, checkTotals } from "./left-out.ts";
import { readLines } from "./lines.ts";
import { openTable, type Table } from "./open.ts";
import { Report } from "./report.ts";
import { settleUnused } from "./unused.ts";

/** All that a reading depends on besides the file, so that an import that starts again reads the same. */
export const plan = z.object({
  name: z.string(),
  choices,
  currency: z.string(),
  today: z.string(),
  timeZone: z.string(),
  /** The keys that the ledger has for other invoices with the same numbers. */
  clashes: z.array(z.string()).optional(),
});
export type Plan = z.output<typeof plan>;

export interface FileReading {
  table: Table | null;
  kind: Kind | null;
  columns: Columns;
  further: Further;
  /** The fields that must have a column, and have none. */
  missing: Field[];
  decisions: Decisions;
  report: Report;
  /** Null while anything is missing or open. */
  entries: Entry[] | null;
}

export async function readLedgerFile(file: StoredFile, plan: Plan): Promise<FileReading> {
  const decisions = new Decisions(plan.choices.answers);
  const table = await openTable(file, plan.choices, decisions);
  const unread = {
    table,
    kind: null,
    columns: {},
    further: {},
    missing: [],
    decisions,
    report: new Report(),
    entries: null,
  };
  if (!table || table.brokenAt !== null) return unread;

  const evident =
    kindInName(table.sheet) ?? only([kindInHeader(table.header), kindInName(plan.name)].filter(Boolean));
  const of = decisions.settle("kind", kind.options, evident);
  const datev = table.titles.find(({ cells }) => cells[0] === "EXTF" || cells[0] === "DTVF");
  const readDate = dateReader({ ...plan, yearFrom: /^\d{8}$/.exec(String(datev?.cells[12]))?.[0] });
  const chosen = plan.choices.columns;
  const found = findColumns(table, of, chosen, readDate);
  const columns = "amount" in chosen || "net" in chosen ? found : settleTax(table, found, decisions);
  const further = furtherColumns(table.header, columns, chosen);
  const needed = { date: columns.date, amount: columns.amount ?? columns.net };
  const missing = (["date", "amount"] as const).filter((field) => needed[field] === undefined);
  if (decisions.areOpen || missing.length > 0) return { ...unread, columns, further, missing };

  const guessed = {
    table,
    kind: of,
    columns,
    further,
    home: plan.currency,
    today: plan.today,
    readDate,
    decisions,
    report: new Report(),
  };
  const settled = settleUnused(guessed, "amount" in chosen || "net" in chosen);
  const reading = { ...guessed, ...settled };
  const lines = await readLines(reading);
  const entries = await toEntries(await findDocuments(lines, reading), reading);
  await applyPayments(lines, entries, reading);
  if (decisions.all.every(({ value }) => value !== null)) await checkTotals(lines, entries, reading);
  await setApart(entries, plan.clashes ?? []);
  const read = { ...unread, kind: of, ...settled };
  return decisions.all.every(({ value }) => value !== null)
    ? { ...read, report: reading.report, entries }
    : read;
}
