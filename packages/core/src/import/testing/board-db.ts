// For tests only: writes a board.db in Jarvis Board's documented format.
import path from "node:path";
import { writeOldDatabase } from "@jarvis/db/testing";
import { type Defer, tempDir } from "@jarvis/test-kit";

type Value = string | number | Buffer | null | undefined;
/** A table has the columns that any of its rows has. */
export type Board = Record<string, Record<string, Value>[]>;

function literal(value: Value): string {
  if (value === null || value === undefined) return "NULL";
  if (typeof value === "number") return String(value);
  const blob = `x'${Buffer.from(value).toString("hex")}'`;
  return typeof value === "string" ? `CAST(${blob} AS TEXT)` : blob;
}

/** The columns have no types and no constraints, so that a test can put anything in them. */
export function writeBoard(defer: Defer, board: Board, moreSql: string = ""): string {
  const statements = Object.entries(board).flatMap(([table, rows]) => {
    const named = [...new Set(rows.flatMap(Object.keys))];
    const columns = named.length > 0 ? named : ["id"];
    return [
      `CREATE TABLE "${table}" (${columns.map((column) => `"${column}"`).join()})`,
      ...rows.map(
        (row) => `INSERT INTO "${table}" VALUES (${columns.map((column) => literal(row[column])).join()})`,
      ),
    ];
  });
  const file = path.join(tempDir(defer), "board.db");
  const script = [
    "DROP TABLE _migrations",
    "PRAGMA journal_mode = WAL",
    "BEGIN",
    ...statements,
    moreSql,
    "COMMIT",
  ];
  writeOldDatabase(file, "", script.join(";\n"));
  return file;
}
