// Reads a SQLite file that belongs to another program, without leaving a trace on it.
import { chmodSync, copyFileSync, existsSync, mkdtempSync, realpathSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import Sqlite from "better-sqlite3";

/** By column name in lower case. Every value is text, since a SQLite column holds whatever was put in it. */
export type ForeignRow = Record<string, string | null>;

export interface ForeignTable {
  /** In lower case. */
  name: string;
  size: number;
  /** In the order of their rowids. Empty for a table that was not asked for. */
  rows: ForeignRow[];
}

/** Its message says what is wrong with the file, and goes after the file's name. */
export class ForeignError extends Error {}

/** The database, and the files beside it that hold transactions. */
const PARTS = ["", "-wal", "-journal"];
const COPY_ATTEMPTS = 5;

/**
 * Every table that has data of its own, with the rows of those in `wanted`. It reads a copy: even a read-only
 * connection makes files beside a WAL database, and an immutable one misses what is still in the WAL.
 */
export function readForeignDatabase(file: string, wanted: string[]): ForeignTable[] {
  if (!existsSync(file)) throw new ForeignError("there is no such file");
  if (!statSync(file).isFile()) throw new ForeignError("it is not a file");
  const folder = mkdtempSync(path.join(tmpdir(), "jarvis-import-"));
  try {
    const copy = path.join(folder, "copy.db");
    // SQLite keeps the WAL beside the file that a link leads to.
    copyWhileStill(realpathSync(file), copy);
    return readTables(copy, wanted);
  } catch (error) {
    // SQLite's errors and the file system's have a code.
    throw error instanceof Error && "code" in error
      ? new ForeignError(error.message, { cause: error })
      : error;
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

/** A write between the copying of one part and the next could pair a database with another one's WAL. */
function copyWhileStill(file: string, copy: string): void {
  const state = (): string =>
    PARTS.map((part) => statSync(file + part, { throwIfNoEntry: false }))
      .map((stats) => stats && `${stats.size} ${stats.mtimeMs}`)
      .join();
  for (let attempt = 0; attempt < COPY_ATTEMPTS; attempt++) {
    const before = state();
    for (const part of PARTS) {
      rmSync(copy + part, { force: true });
      if (!existsSync(file + part)) continue;
      copyFileSync(file + part, copy + part);
      chmodSync(copy + part, 0o600);
    }
    if (state() === before) return;
  }
  throw new ForeignError("it keeps changing. Stop the program that is writing to it");
}

function readTables(file: string, wanted: string[]): ForeignTable[] {
  const sqlite = new Sqlite(file).defaultSafeIntegers();
  try {
    const tables = sqlite.prepare<[], { name: string; wr: bigint }>(
      `SELECT name, wr FROM pragma_table_list
       WHERE schema = 'main' AND type = 'table' AND name NOT GLOB 'sqlite_*' ORDER BY name`,
    );
    return tables.all().map(({ name: spelt, wr: withoutRowid }) => {
      const name = spelt.toLowerCase();
      const from = `FROM "${spelt.replaceAll('"', '""')}"`;
      const size = Number(sqlite.prepare(`SELECT count(*) ${from}`).pluck().get());
      if (!wanted.includes(name)) return { name, size, rows: [] };
      const select = sqlite.prepare<[], StoredRow>(
        `SELECT * ${from} ${withoutRowid ? "" : "ORDER BY rowid"}`,
      );
      return { name, size, rows: Array.from(select.iterate(), asText) };
    });
  } finally {
    sqlite.close();
  }
}

type StoredRow = Record<string, string | number | bigint | Buffer | null>;

function asText(row: StoredRow): ForeignRow {
  return Object.fromEntries(
    Object.entries(row).map(([column, value]) => [column.toLowerCase(), value?.toString() ?? null]),
  );
}
