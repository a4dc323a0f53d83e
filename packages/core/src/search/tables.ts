// The FTS5 tables. They hold tokens and no text, and are written in the transaction that changes their source.
import { direct, join, raw, sql } from "@jarvis/db";
import { execute } from "../sql.ts";
import { MARK, tokensOf } from "../text/tokens.ts";
import type { Write } from "../write.ts";

const COLUMNS = {
  PostText: ["title", "tags", "body"],
  CommentText: ["body"],
  TaskText: ["title", "body"],
  WikiText: ["title", "tags", "body"],
} as const;

export type SearchTable = keyof typeof COLUMNS;

/** Keys are bigints because FTS5 ignores a bound on `rowid` that is not an integer, and numbers bind as reals. */
export type Entry<T extends SearchTable> = { key: bigint } & Record<(typeof COLUMNS)[T][number], string>;

/** A column's value. No phrase runs from one text into the next. */
export function indexed(...texts: string[]): string {
  return texts
    .map((text) =>
      tokensOf(text.normalize())
        .map((token) => token.text)
        .join(" "),
    )
    .join(` ${MARK} `);
}

export async function putEntries<T extends SearchTable>(
  w: Write,
  table: T,
  entries: Entry<T>[],
): Promise<void> {
  const columns: readonly (typeof COLUMNS)[T][number][] = COLUMNS[table];
  const target = raw(`${table} (rowid, ${columns.join()})`);
  await direct(w.db, (sqlite) => {
    for (const entry of entries)
      sqlite.run(
        sql`REPLACE INTO ${target} VALUES (${entry.key}, ${join(columns.map((column) => entry[column]))})`,
      );
  });
}

export async function removeEntries(
  w: Write,
  table: SearchTable,
  from: bigint,
  to: bigint = from,
): Promise<void> {
  await execute(w, sql`DELETE FROM ${raw(table)} WHERE rowid BETWEEN ${from} AND ${to}`);
}
