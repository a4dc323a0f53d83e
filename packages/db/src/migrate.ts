import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import Sqlite from "better-sqlite3";

// The server's bundle lies as deep in the repository as this file, so the path holds for both.
export const MIGRATIONS_DIR = fileURLToPath(new URL("../../../prisma/migrations", import.meta.url));

export interface Migration {
  name: string;
  sql: string;
}

export class MigrationError extends Error {}

export function readMigrations(): Migration[] {
  return readdirSync(MIGRATIONS_DIR, { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map((entry) => entry.name)
    .sort()
    .map((name) => ({ name, sql: readFileSync(path.join(MIGRATIONS_DIR, name, "migration.sql"), "utf8") }));
}

/** Applies the migrations that the file lacks: all of them, or none if one fails. */
export function migrate(file: string, migrations: Migration[] = readMigrations()): void {
  const sqlite = new Sqlite(file);
  try {
    // Prisma changes a table by rebuilding it, and dropping the old one must not cascade.
    // The pragma has no effect inside a transaction, so it cannot be left to the migration.
    sqlite.pragma("foreign_keys = OFF");
    sqlite.transaction(() => applyMissing(sqlite, migrations)).immediate();
  } catch (error) {
    const cause = error instanceof Error ? error.message : String(error);
    throw new MigrationError(`Cannot open ${file}, which was left as it was: ${cause}`, { cause: error });
  } finally {
    sqlite.close();
  }
}

function applyMissing(sqlite: Sqlite.Database, migrations: Migration[]): void {
  sqlite.exec("CREATE TABLE IF NOT EXISTS _migrations (name TEXT PRIMARY KEY)");
  const applied = sqlite.prepare<[], string>("SELECT name FROM _migrations").pluck().all();
  const unknown = applied.find((name) => !migrations.some((migration) => migration.name === name));
  if (unknown)
    throw new Error(`it comes from a newer release (migration ${unknown}). Upgrade Jarvis Bridge.`);

  for (const { name, sql } of migrations.filter((migration) => !applied.includes(migration.name))) {
    sqlite.exec(sql);
    if (sqlite.prepare("PRAGMA foreign_key_check").get()) {
      throw new Error(`migration ${name} would leave rows without their parent.`);
    }
    sqlite.prepare("INSERT INTO _migrations (name) VALUES (?)").run(name);
  }
}
