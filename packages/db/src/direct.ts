// SQL that goes straight to SQLite, for what Prisma cannot say and for the busiest paths: a query takes about
// a tenth as long as through Prisma. Rows have the types that Prisma would give them.
import { compileFunction } from "node:vm";
import type { Sql } from "@prisma/client/runtime/client";
import type { Prisma } from "./generated/client.ts";
import { type Prepare, type Prepared, rowsOf } from "./statements.ts";

type Models = Prisma.TypeMap["model"];
export type Table = keyof Models;
export type RowOf<T extends Table> = Models[T]["payload"]["scalars"] extends infer Row
  ? { [Column in keyof Row]: Row[Column] }
  : never;
/** A JSON column may be given only an array or an object. */
export type NewRow<T extends Table> = Exclude<
  Models[T]["operations"]["createMany"]["args"]["data"],
  unknown[]
>;

type RowMaker = (values: unknown[]) => unknown;
const rowMakers = new WeakMap<Prepared, RowMaker>();

export class Direct {
  constructor(private readonly prepare: Prepare) {}

  /** A computed integer is a number. */
  all({ sql, values }: Pick<Sql, "sql" | "values">): unknown[] {
    const prepared = this.prepare(sql);
    const toRow = rowMakers.get(prepared) ?? rowMakerFor(prepared);
    return rowsOf(prepared, values.map(toSqlite), false).map(toRow);
  }

  /** Whole rows. `rest` is what follows the table's name. */
  rows<T extends Table>(table: T, rest?: Sql): RowOf<T>[] {
    return this.all({
      sql: `SELECT * FROM ${table} ${rest?.sql ?? ""}`,
      values: rest?.values ?? [],
    }) as RowOf<T>[];
  }

  /** Returns how many rows it changed. */
  run({ sql, values }: Pick<Sql, "sql" | "values">): number {
    return this.prepare(sql).statement.run(values.map(toSqlite)).changes;
  }

  /** Returns the row as it was stored. */
  create<T extends Table>(table: T, row: NewRow<T>): RowOf<T> {
    const { sql, values } = insertion(table, row);
    return this.all({ sql: `${sql} RETURNING *`, values })[0] as RowOf<T>;
  }

  insert<T extends Table>(table: T, rows: NewRow<T>[]): void {
    for (const row of rows) this.run(insertion(table, row));
  }
}

function insertion(table: Table, row: object): Pick<Sql, "sql" | "values"> {
  const given = Object.entries(row).filter(([, value]) => value !== undefined);
  return {
    sql: `INSERT INTO ${table} ("${given.map(([name]) => name).join('","')}") VALUES (${given.map(() => "?").join()})`,
    values: given.map(([, value]) => value as unknown),
  };
}

function toSqlite(value: unknown): unknown {
  if (typeof value === "boolean") return Number(value);
  return typeof value === "object" && value !== null ? JSON.stringify(value) : value;
}

/** By a column's declared type, the code that turns its `value` into Prisma's. */
const READINGS: Partial<Record<string, (value: string) => string>> = {
  BOOLEAN: (value) => `${value} === null ? null : ${value} !== 0`,
  BIGINT: (value) => `${value} === null ? null : BigInt(${value})`,
  // SQLite stores JSON that is only a number as a number.
  JSONB: (value) => `typeof ${value} === "string" ? JSON.parse(${value}) : ${value}`,
};

/** An object that is filled in a loop becomes a hash table, which is slow to make and to copy. A literal does not. */
function rowMakerFor(prepared: Prepared): RowMaker {
  const fields = prepared.columns.map(
    ({ name, type }, i) =>
      `${JSON.stringify(name)}: ${READINGS[type ?? ""]?.(`values[${i}]`) ?? `values[${i}]`}`,
  );
  const toRow = compileFunction(`return { ${fields.join()} };`, ["values"]) as RowMaker;
  rowMakers.set(prepared, toRow);
  return toRow;
}
