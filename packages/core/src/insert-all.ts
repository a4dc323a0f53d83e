import { type Prisma, raw } from "@jarvis/db";
import type { Write } from "./write.ts";

const ROWS_AT_ONCE = 1000;

/** The tables that get the most rows. A JSON column may be given only an array or an object. */
interface Rows {
  Comment: Prisma.CommentCreateManyInput;
  ImportedRow: Prisma.ImportedRowCreateManyInput;
  LedgerEntry: Prisma.LedgerEntryCreateManyInput;
  Vote: Prisma.VoteCreateManyInput;
  WikiFile: Prisma.WikiFileCreateManyInput;
  WikiKey: Prisma.WikiKeyCreateManyInput;
}

/** For rows that all have the same fields. `createMany` takes several times as long, in compiling its query. */
export async function insertAll<T extends keyof Rows>(w: Write, table: T, rows: Rows[T][]): Promise<void> {
  const columns = Object.keys(rows[0] ?? {});
  const names = raw(columns.map((column) => `"${column}"`).join());
  const values = raw(columns.map((column) => `value ->> '${column}'`).join());
  for (let i = 0; i < rows.length; i += ROWS_AT_ONCE) {
    const json = JSON.stringify(rows.slice(i, i + ROWS_AT_ONCE));
    await w.db
      .$executeRaw`INSERT INTO ${raw(table)} (${names}) SELECT ${values} FROM json_each(${json}) ORDER BY key`;
  }
}
