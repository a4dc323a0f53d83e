import Sqlite from "better-sqlite3";

/**
 * Takes an exclusive lock on `file` and returns its release, or null if someone else still holds it after `waitMs`.
 * It is the operating system's lock, so it cannot go stale: it ends with the process.
 */
export function holdLock(file: string, waitMs: number = 0): (() => void) | null {
  const sqlite = new Sqlite(file, { timeout: waitMs });
  try {
    sqlite.exec("PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE");
  } catch (error) {
    sqlite.close();
    if (error instanceof Sqlite.SqliteError && error.code === "SQLITE_BUSY") return null;
    throw error;
  }
  return () => void sqlite.close();
}
