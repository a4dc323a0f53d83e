import { existsSync } from "node:fs";
import Sqlite from "better-sqlite3";
import { readMigrations } from "./migrate.ts";
import { readFrom } from "./read-only.ts";

export type FileFormat =
  /** No file, or one without a table. */
  | { kind: "empty" }
  | { kind: "ours"; applied: string[]; pending: string[] }
  | { kind: "newer"; migration: string }
  | { kind: "foreign"; tables: string[] }
  | { kind: "unreadable"; cause: string };

/** What a file is, found without changing a byte of it. */
export function examine(file: string): FileFormat {
  if (!existsSync(file)) return { kind: "empty" };
  try {
    return readFrom(file, formatOf);
  } catch (error) {
    if (!(error instanceof Sqlite.SqliteError)) throw error;
    return { kind: "unreadable", cause: error.message };
  }
}

function formatOf(sqlite: Sqlite.Database): FileFormat {
  const names = (sql: string): string[] => sqlite.prepare<[], string>(sql).pluck().all();
  const tables = names("SELECT name FROM sqlite_schema WHERE type = 'table'");
  if (tables.length === 0) return { kind: "empty" };

  const known = readMigrations().map(({ name }) => name);
  // Other programs have a table of this name too, so its rows decide.
  const applied = tables.includes("_migrations") ? names("SELECT * FROM _migrations ORDER BY 1") : [];
  if (!applied.some((name) => known.includes(name))) return { kind: "foreign", tables };
  const migration = applied.find((name) => !known.includes(name));
  if (migration) return { kind: "newer", migration };
  return { kind: "ours", applied, pending: known.filter((name) => !applied.includes(name)) };
}
