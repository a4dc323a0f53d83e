import Sqlite from "better-sqlite3";
import { readingOptions } from "./read-only.ts";

export type Row = Record<string, unknown>;

export interface TableDump {
  name: string;
  /** Read one at a time, and to be finished before the next table is asked for. */
  rows: Iterable<Row>;
}

// A search table is `virtual`, and those that hold its index are `shadow`.
const TABLES = `SELECT name FROM pragma_table_list
  WHERE schema = 'main' AND type = 'table' AND name NOT GLOB 'sqlite_*' AND name <> '_migrations' ORDER BY name`;

/** Every table that the file has, all as of one moment, with the values that Prisma would give. */
export function* dumpTables(file: string): Generator<TableDump> {
  const sqlite = new Sqlite(file, readingOptions(file));
  try {
    sqlite.exec("BEGIN");
    for (const name of sqlite.prepare<[], string>(TABLES).pluck().all()) {
      yield { name, rows: readRows(sqlite, name) };
    }
  } finally {
    sqlite.close();
  }
}

function* readRows(sqlite: Sqlite.Database, table: string): Generator<Row> {
  const select = sqlite.prepare<[], Row>(`SELECT * FROM "${table.replaceAll('"', '""')}" ORDER BY rowid`);
  const columns = select.columns();
  for (const row of select.iterate()) {
    for (const { name, type } of columns) row[name] = decode(type, row[name]);
    yield row;
  }
}

function decode(type: string | null, value: unknown): unknown {
  // A number in a JSON column is stored as a number.
  if (type === "JSONB" && typeof value === "string") return JSON.parse(value);
  if (type === "BOOLEAN" && value !== null) return Boolean(value);
  return value;
}
