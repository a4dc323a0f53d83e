// Prisma over the connection. Its stock adapter prepares every statement anew, and runs a plain query inside
// whichever transaction happens to be open, so that a rollback takes an acknowledged write with it.
import {
  type ColumnType,
  ColumnTypeEnum,
  type SqlDriverAdapterFactory,
  type SqlQuery,
  type SqlQueryable,
  type SqlResultSet,
} from "@prisma/driver-adapter-utils";
import type { Connection, Use } from "./connection.ts";
import { type Prepared, rowsOf } from "./statements.ts";

const IDENTITY = { provider: "sqlite", adapterName: "jarvis" } as const;

/** All that the migrations declare. */
const DECLARED: Partial<Record<string, ColumnType>> = {
  TEXT: ColumnTypeEnum.Text,
  INTEGER: ColumnTypeEnum.Int32,
  BIGINT: ColumnTypeEnum.Int64,
  REAL: ColumnTypeEnum.Double,
  BOOLEAN: ColumnTypeEnum.Boolean,
  JSONB: ColumnTypeEnum.Json,
};
const COMPUTED: Partial<Record<string, ColumnType>> = {
  string: ColumnTypeEnum.Text,
  bigint: ColumnTypeEnum.Int64,
  number: ColumnTypeEnum.UnknownNumber,
};

export function adapterFor(connection: Connection): SqlDriverAdapterFactory {
  return {
    ...IDENTITY,
    connect: () =>
      Promise.resolve({
        ...queryable(connection.use),
        executeScript: () => Promise.reject(new Error("Migrations are run by migrate.ts.")),
        dispose: () => connection.close(),
        async startTransaction() {
          const turn = await connection.begin();
          // Tells Prisma that commit() and rollback() send their own statements.
          return { ...turn, ...queryable(turn.use), options: { usePhantomQuery: true } };
        },
      }),
  };
}

function queryable(use: Use): SqlQueryable {
  return {
    ...IDENTITY,
    queryRaw: (query) => use((prepare) => resultOf(prepare(query.sql), argsOf(query))),
    executeRaw: (query) => use((prepare) => prepare(query.sql).statement.run(argsOf(query)).changes),
  };
}

/** Prisma sends some numbers as text. */
function argsOf({ args, argTypes }: SqlQuery): unknown[] {
  return args.map((arg, i) => {
    if (typeof arg === "boolean") return Number(arg);
    const type = typeof arg === "string" && argTypes[i]?.scalarType;
    if (type === "bigint") return BigInt(arg as string);
    return type === "int" || type === "float" || type === "decimal" ? Number(arg) : arg;
  });
}

function resultOf(prepared: Prepared, args: unknown[]): SqlResultSet {
  const rows = rowsOf(prepared, args, true);
  const columnTypes = prepared.columns.map(
    ({ type }, i) =>
      DECLARED[type ?? ""] ??
      COMPUTED[typeof rows.find((row) => row[i] !== null)?.[i]] ??
      ColumnTypeEnum.Int32,
  );
  return {
    columnNames: prepared.columns.map(({ name }) => name),
    columnTypes,
    rows: rows.map((row) => row.map((value, i) => valueOf(value, columnTypes[i]))),
  };
}

function valueOf(value: unknown, type: ColumnType | undefined): unknown {
  if (typeof value === "bigint") return Number.isSafeInteger(Number(value)) ? Number(value) : String(value);
  return typeof value === "number" && type === ColumnTypeEnum.Int32 ? Math.trunc(value) : value;
}
