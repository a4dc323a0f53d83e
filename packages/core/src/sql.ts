// For what Prisma cannot say (full-text queries, sums over joins, the choice of an index) or says too slowly.
import { setImmediate } from "node:timers/promises";
import { direct, type NewRow, type RowOf, sql, type Sql, type Table } from "@jarvis/db";
import type { DateTime } from "luxon";
import { z } from "zod";
import { iso } from "./clock.ts";
import type { Context, Reader } from "./context.ts";
import { type Write, write } from "./write.ts";

const BATCH = 200;

interface Batch {
  where: { seq: { gt: number } };
  orderBy: { seq: "asc" };
  take: number;
}

/** Also reads a `BigInt` column, and takes the sum of no rows, which is null, as 0. */
export const numeric = z.coerce.number();

export async function select<T>(r: Reader, row: z.ZodType<T>, query: Sql): Promise<T[]> {
  return z.array(row).parse(await direct(r.db, (sqlite) => sqlite.all(query)));
}

/** Whole rows. `rest` is what follows the table's name. */
export function readRows<T extends Table>(r: Reader, table: T, rest?: Sql): Promise<RowOf<T>[]> {
  return direct(r.db, (sqlite) => sqlite.rows(table, rest));
}

/** Returns how many rows it changed. */
export function execute(r: Reader, statement: Sql): Promise<number> {
  return direct(r.db, (sqlite) => sqlite.run(statement));
}

/** Returns the row as it was stored. */
export function createRow<T extends Table>(w: Write, table: T, row: NewRow<T>): Promise<RowOf<T>> {
  return direct(w.db, (sqlite) => sqlite.create(table, row));
}

export function insertAll<T extends Table>(w: Write, table: T, rows: NewRow<T>[]): Promise<void> {
  return direct(w.db, (sqlite) => sqlite.insert(table, rows));
}

/** What follows `IN`. It is one statement for any number of values, and so is prepared once. */
export function among(values: (string | number)[]): Sql {
  return sql`(SELECT value FROM json_each(${JSON.stringify(values)}))`;
}

/** For a query with one integer column, named `n`. */
export async function selectNumbers(r: Reader, query: Sql): Promise<number[]> {
  return (await select(r, z.object({ n: numeric }), query)).map(({ n }) => n);
}

/** Walks a table in short transactions, and lets requests in between them. `read` gets the arguments of a query. */
export async function inBatches<T extends { seq: number }>(
  ctx: Context,
  read: (w: Write, batch: Batch) => Promise<T[]>,
  handle: (w: Write, rows: T[]) => Promise<void>,
  signal?: AbortSignal,
): Promise<void> {
  for (let after: number | undefined = 0; after !== undefined; await setImmediate()) {
    signal?.throwIfAborted();
    const batch: Batch = { where: { seq: { gt: after } }, orderBy: { seq: "asc" }, take: BATCH };
    after = await write(ctx, async (w) => {
      const rows = await read(w, batch);
      await handle(w, rows);
      return rows.at(-1)?.seq;
    });
  }
}

/** For `json_each`: each day's first instant, and that of the day after. */
export function boundsOf(days: DateTime[]): string {
  return JSON.stringify(days.map((day) => [day, day.plus({ days: 1 })].map((time) => iso(time.toMillis()))));
}

/** The rows in the order of `seqs`, which a query with `in` does not keep. */
export function inOrder<T extends { seq: number }>(seqs: number[], rows: T[]): T[] {
  const bySeq = new Map(rows.map((row) => [row.seq, row]));
  return seqs.flatMap((seq) => bySeq.get(seq) ?? []);
}

/** Reads what it can of a database that a restore is about to replace. */
export type Salvage = <T>(sql: string, shape: z.ZodType<T>) => T[];
