import { rmSync } from "node:fs";
import Sqlite from "better-sqlite3";

/** The endings of the files that can hold part of a database's content. */
export const LOG_SUFFIXES = ["-wal", "-journal"];

export function removeLogFiles(file: string): void {
  for (const suffix of [...LOG_SUFFIXES, "-shm"]) rmSync(file + suffix, { force: true });
}

/**
 * Leaves the database in its one file, so that renaming another over it is a whole swap. The log of a damaged
 * database is dropped. Returns false, and changes nothing, if another connection has the database open.
 */
export function foldLogFiles(file: string): boolean {
  const sqlite = new Sqlite(file, { timeout: 1000 });
  try {
    sqlite.pragma("journal_mode = DELETE");
  } catch (error) {
    if (!(error instanceof Sqlite.SqliteError)) throw error;
    if (error.code.startsWith("SQLITE_BUSY")) return false;
    if (!/^SQLITE_(CORRUPT|NOTADB)/.test(error.code)) throw error;
  } finally {
    sqlite.close();
  }
  removeLogFiles(file);
  return true;
}
