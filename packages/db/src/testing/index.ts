// For tests only: watches the SQL that is run, and makes a database as an earlier release left it.
import { readFileSync, writeFileSync } from "node:fs";
import Sqlite from "better-sqlite3";
import { migrate, readMigrations } from "../migrate.ts";

export { readMigrations };

export interface Query {
  sql: string;
  args: unknown[];
}

type Run = (this: Sqlite.Statement, ...given: unknown[]) => unknown;

/** Every statement that this process runs during `work`. */
export async function recordQueries(work: () => Promise<unknown>): Promise<Query[]> {
  const probe = new Sqlite(":memory:");
  const statements = Object.getPrototypeOf(probe.prepare("SELECT 1")) as Record<"all" | "run", Run>;
  probe.close();
  const originals = { all: statements.all, run: statements.run };
  const queries: Query[] = [];
  for (const method of ["all", "run"] as const) {
    statements[method] = function (...given): unknown {
      queries.push({ sql: this.source, args: given.flat() });
      return originals[method].apply(this, given);
    };
  }
  try {
    await work();
  } finally {
    Object.assign(statements, originals);
  }
  return queries;
}

/**
 * Runs the reads among `queries` again, and counts the rows that each visits in each table of `minRows` or more.
 * A plan cannot show this: a walk along the whole of an index is a "search", and a scan with a limit a "scan".
 * Returns those that visit more than `maxShare` of a table.
 */
export function findScans(
  file: string,
  queries: Query[],
  { minRows, maxShare }: { minRows: number; maxShare: number },
): string[] {
  const sqlite = new Sqlite(file);
  const visits = new Map<string, number>();
  sqlite.function("visit", { varargs: true }, (table: string) => {
    visits.set(table, (visits.get(table) ?? 0) + 1);
    return 1;
  });
  const counted = (table: string, hint: string = ""): string =>
    `SELECT * FROM main.${table} ${hint} WHERE visit('${table}', rowid)`;

  const sizes = new Map<string, number>();
  const tables = sqlite.prepare<[], string>(
    "SELECT name FROM pragma_table_list WHERE schema = 'main' AND type = 'table'",
  );
  for (const table of tables.pluck().all()) {
    const size = sqlite.prepare<[], number>(`SELECT count(*) FROM ${table}`).pluck().get() ?? 0;
    if (size < minRows) continue;
    sizes.set(table, size);
    sqlite.exec(`CREATE TEMP VIEW ${table} AS ${counted(table)}`);
  }

  const scans = queries.flatMap(({ sql, args }) => {
    const read = asRead(sql)
      ?.replaceAll("`main`.", "")
      .replace(
        /(\w+)( \w)? (INDEXED BY \w+|NOT INDEXED)/g,
        (_, table: string, alias: string | undefined, hint: string) =>
          `(${counted(table, hint)})${alias ?? ""}`,
      );
    if (!read) return [];
    visits.clear();
    const parameters = read.split("?").length - 1;
    sqlite.prepare(read).all(sql.startsWith("UPDATE") ? args.slice(args.length - parameters) : args);
    return [...visits]
      .filter(([table, rows]) => rows > maxShare * (sizes.get(table) ?? Infinity))
      .map(([table, rows]) => `${rows} rows of ${table}: ${sql.replace(/\s+/g, " ")}`);
  });
  sqlite.close();
  return scans;
}

/** A statement that visits the same rows and changes none. Undefined for a plain insert. */
function asRead(sql: string): string | undefined {
  const statement = sql.trim().replace(/ RETURNING .*/s, "");
  if (statement.startsWith("SELECT")) return statement;
  if (statement.startsWith("WITH")) return statement.replace(/INSERT INTO \w+ \([^)]*\)/, "");
  if (statement.startsWith("DELETE")) return statement.replace("DELETE", "SELECT 1");
  if (statement.startsWith("UPDATE"))
    return statement.replace(/^UPDATE (\S+) SET .*? WHERE /s, "SELECT 1 FROM $1 WHERE ");
  return undefined;
}

/** Applies the migrations up to and including `last`, and then `rows`. */
export function writeOldDatabase(file: string, last: string, rows: string): void {
  migrate(
    file,
    readMigrations().filter(({ name }) => name <= last),
  );
  new Sqlite(file).exec(rows).close();
}

/** Changes a file behind the product's back. With `crash`, the change is left in the log, as after `kill -9`. */
export function alterDatabase(file: string, sql: string, { crash }: { crash?: true } = {}): void {
  const sqlite = new Sqlite(file).unsafeMode();
  if (crash) sqlite.pragma("journal_mode = WAL");
  sqlite.exec(sql);
  const left = crash ? [file, `${file}-wal`].map((name) => ({ name, bytes: readFileSync(name) })) : [];
  sqlite.close();
  for (const { name, bytes } of left) writeFileSync(name, bytes);
}
