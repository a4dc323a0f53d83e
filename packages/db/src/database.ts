import { setFlagsFromString } from "node:v8";
import { PrismaBetterSqlite3 } from "@prisma/adapter-better-sqlite3";
import { type Prisma, PrismaClient } from "./generated/client.ts";
import { migrate } from "./migrate.ts";
import { readingOptions } from "./read-only.ts";
import { safeAdapter } from "./safe-adapter.ts";

export type Db = PrismaClient;
/** What a query needs: an open transaction, or the client itself outside one. */
export type Tx = Prisma.TransactionClient;

// Prisma's query compiler is WebAssembly, and runs once for each shape of query. By default V8 optimises it at
// once, which costs a process a second or more and 75 MB. With this it waits for long use, as in an import.
setFlagsFromString("--wasm-tiering-budget=1000000000");

/** Otherwise Prisma takes a stack trace for every query, to quote the source in a message. */
const errorFormat = "minimal";

/** Brings the file up to the current schema and connects to it. */
export function openDatabase(file: string): Db {
  migrate(file);
  return new PrismaClient({
    adapter: safeAdapter(file),
    errorFormat,
    // Transactions queue for the one connection, so a burst must wait its turn rather than fail.
    transactionOptions: { maxWait: 60_000, timeout: 30_000 },
  });
}

/** For a look at a file that another process may be serving. It is not opened until the first query. */
export function readDatabase(file: string): Db {
  return new PrismaClient({
    adapter: new PrismaBetterSqlite3({ url: `file:${file}`, ...readingOptions(file) }),
    errorFormat,
  });
}
