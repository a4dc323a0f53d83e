// Prepared statements, kept for reuse. Preparing one takes longer than most of them take to run.
import type Sqlite from "better-sqlite3";

const KEPT = 600;
/** A longer one has a list of values in it, and is unlikely to come again. */
const LONGEST_KEPT = 4000;

export interface Prepared {
  statement: Sqlite.Statement<[unknown[]], unknown[]>;
  /** The name of each column that it returns, and its declared type unless it is computed. */
  columns: { name: string; type: string | null }[];
}

export type Prepare = (sql: string) => Prepared;

export function preparer(sqlite: Sqlite.Database): Prepare {
  const kept = new Map<string, Prepared>();
  return (sql) => {
    const known = kept.get(sql);
    if (known) return known;
    // SQLite plans for the value of a bare limit, and so would prepare the statement again at every use.
    const statement = sqlite.prepare<[unknown[]], unknown[]>(sql.replaceAll("LIMIT ?", "LIMIT +?"));
    const prepared = { statement, columns: statement.reader ? statement.raw().columns() : [] };
    if (kept.size >= KEPT) kept.clear();
    if (sql.length <= LONGEST_KEPT) kept.set(sql, prepared);
    return prepared;
  };
}

/** As arrays. A statement that returns none is just run. */
export function rowsOf({ statement }: Prepared, args: unknown[], bigints: boolean): unknown[][] {
  if (statement.reader) return statement.safeIntegers(bigints).all(args);
  statement.run(args);
  return [];
}
