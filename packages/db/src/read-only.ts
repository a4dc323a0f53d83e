// Reading a database file that this process may not own, without changing it.
import { existsSync } from "node:fs";
import Sqlite from "better-sqlite3";

/**
 * The last writable connection to close folds the write-ahead log into the file, and a read-only one leaves
 * behind the empty log that it made. So a file is opened read-only exactly when it already has a log.
 */
export function readingOptions(file: string): Sqlite.Options {
  return { fileMustExist: true, readonly: existsSync(`${file}-wal`) };
}

export function readFrom<T>(file: string, read: (sqlite: Sqlite.Database) => T): T {
  const sqlite = new Sqlite(file, readingOptions(file));
  try {
    return read(sqlite);
  } finally {
    sqlite.close();
  }
}

/** For a file that may be damaged, or too old to have the table: it gives the rows before the first fault. */
export function salvageRows(file: string, sql: string): unknown[] {
  const rows: unknown[] = [];
  try {
    readFrom(file, (sqlite) => {
      for (const row of sqlite.prepare(sql).iterate()) rows.push(row);
    });
  } catch (error) {
    if (!(error instanceof Sqlite.SqliteError)) throw error;
  }
  return rows;
}
