import path from "node:path";
import Sqlite from "better-sqlite3";

/** A look at the server's file. No connection is kept: one would spare the server its recovery after a kill. */
export class Database {
  readonly file: string;

  constructor(dataDir: string) {
    this.file = path.join(dataDir, "jarvis.db");
  }

  /** The first column of each row. */
  column(sql: string, ...values: string[]): string[] {
    const sqlite = new Sqlite(this.file, { readonly: true });
    try {
      return sqlite.prepare(sql).pluck().all(values).map(String);
    } finally {
      sqlite.close();
    }
  }

  /** `rows` is a table, with any conditions. */
  count(rows: string, ...values: string[]): number {
    return Number(this.column(`SELECT count(*) FROM ${rows}`, ...values)[0]);
  }
}
