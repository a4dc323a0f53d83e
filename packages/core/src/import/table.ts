// What is the same for every table: reading its rows, knowing which are new, and accounting for each.
import type { ForeignRow } from "@jarvis/db";
import { idInput } from "../limits.ts";
import { insertAll } from "../sql.ts";
import { sha256 } from "../text/digest.ts";
import { type Columns, isBlank, readValues, text, time, type Values } from "./columns.ts";
import type { ImportReport, Run } from "./run.ts";

export type Row<C extends Columns> = Values<C> & {
  /** A row that has none gets one made from its values. */
  id: string;
  /** When it was made. A row that does not say takes the time of the one before it. */
  at: string;
};

export interface Table<C extends Columns = Columns> {
  name: string;
  /** All but the id and the time. */
  columns: C;
  idColumn?: string;
  timeColumn?: string;
  /** Columns that are worked out again here, or mean nothing here. Any other that is not read gets a note. */
  ignored?: string[];
  /** What makes a row one that has been imported before, where that is more than its id. */
  keyOf?(row: Row<C>): string;
  /** Gets the new rows, oldest first. Each counts as added, unless `run` is told otherwise. */
  add(run: Run, rows: Row<C>[]): Promise<void>;
}

export function defineTable<C extends Columns>(table: Table<C>): Table<C> {
  return table;
}

export interface TableReport {
  counts: ImportReport["tables"][number];
  skipped: ImportReport["skipped"];
}

interface Entry<C extends Columns = Columns> {
  source: ForeignRow;
  row: Row<C>;
  key: string;
  digest: string;
  /** An earlier row has its key. */
  repeated: boolean;
}

export async function importTable(run: Run, table: Table): Promise<TableReport> {
  const { name } = table;
  const entries = readEntries(run, table);
  const fresh = await keepNew(run, name, entries);
  await table.add(
    run,
    fresh.map(({ row }) => row),
  );

  const taken = fresh.filter(({ row }) => !run.leftOut.get(row));
  await insertAll(
    run.w,
    "ImportedRow",
    taken.map(({ key, digest }) => ({ table: name, key, digest })),
  );
  for (const entry of taken) noteLosses(run, table, entry);

  const found = entries.length;
  const added = entries.filter(({ row }) => !run.leftOut.has(row)).length;
  const skipped = entries.flatMap(({ row }) => {
    const reason = run.leftOut.get(row);
    return reason ? { table: name, id: row.id, reason } : [];
  });
  const alreadyThere = found - added - skipped.length;
  return { counts: { table: name, found, added, alreadyThere, skipped: skipped.length }, skipped };
}

export function digestOf(value: unknown): string {
  return sha256(JSON.stringify(value)).slice(0, 21);
}

/** A table's rows, oldest first, whether or not they have been imported. Of two with one key, only the first. */
export function readRows<C extends Columns>(run: Run, table: Table<C>): Row<C>[] {
  return readEntries(run, table).flatMap(({ row, repeated }) => (repeated ? [] : row));
}

function readEntries<C extends Columns>(run: Run, table: Table<C>): Entry<C>[] {
  const sourceRows = run.rowsOf(table.name);
  const { idColumn = "id", timeColumn = "created_at" } = table;
  const times = sourceRows.map((source) => time(source[timeColumn] ?? ""));
  let at = times.find(Boolean) ?? run.w.now;
  const keys = new Set<string>();
  const entries = sourceRows.map((source, i) => {
    at = times[i] ?? at;
    const values = readValues(source, table.columns);
    // Without the blanks, so that a column which the source gains later changes no row.
    const digest = digestOf(Object.entries(values).filter(([, value]) => value !== null));
    const id = isBlank(source[idColumn]) ? digestOf([digest, times[i]]) : text(source[idColumn] ?? "");
    const row = { ...values, id, at };
    const key = table.keyOf?.(row) ?? id;
    const repeated = keys.has(key);
    keys.add(key);
    return { source, row, key, digest, repeated };
  });
  // Most times stop at the second, so within one the rows keep the order in which they were written.
  const second = ({ row }: Entry<C>): number => Math.floor(Date.parse(row.at) / 1000);
  return entries.sort((a, b) => second(a) - second(b));
}

async function keepNew(run: Run, table: string, entries: Entry[]): Promise<Entry[]> {
  const ledger = await run.w.db.importedRow.findMany({ where: { table } });
  const imported = new Map(ledger.map(({ key, digest }) => [key, digest]));
  return entries.flatMap((entry) => {
    const { row, key, digest, repeated } = entry;
    if (!idInput.safeParse(row.id).success) return run.skip(row, "Its id is too long.");
    if (repeated) return run.skip(row, "An earlier row has the same id.");
    if (!imported.has(key)) return entry;
    if (imported.get(key) !== digest)
      run.note(`Rows of ${table} that have changed since they were imported, which is not applied`, row.id);
    return run.alreadyThere(row);
  });
}

function noteLosses(run: Run, table: Table, { source, row }: Entry): void {
  const { name, columns, idColumn = "id", timeColumn = "created_at", ignored = [] } = table;
  if (!time(source[timeColumn] ?? ""))
    run.note(`Rows of ${name} with no readable ${timeColumn}, dated like the row before`, row.id);
  for (const [column, value] of Object.entries(source)) {
    if (isBlank(value) || [idColumn, timeColumn, ...ignored].includes(column)) continue;
    if (!Object.hasOwn(columns, column))
      run.note(`Values of ${name}.${column}, which has no place here`, row.id);
    else if (row[column] === null) run.note(`Unreadable values of ${name}.${column}, left out`, row.id);
  }
}
