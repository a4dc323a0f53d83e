// For what Prisma cannot say: full-text queries, sums over joins, and the choice of an index.
import { setImmediate } from "node:timers/promises";
import type { Sql } from "@jarvis/db";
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

/** SQLite's computed integers arrive as bigints. */
export const numeric = z.coerce.number();

export async function select<T>(r: Reader, row: z.ZodType<T>, query: Sql): Promise<T[]> {
  return z.array(row).parse(await r.db.$queryRaw(query));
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
