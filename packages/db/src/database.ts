import { setFlagsFromString } from "node:v8";
import Sqlite from "better-sqlite3";
import { adapterFor } from "./adapter.ts";
import { Connection, type Use } from "./connection.ts";
import { Direct } from "./direct.ts";
import { type Prisma, PrismaClient } from "./generated/client.ts";
import { migrate } from "./migrate.ts";
import { readingOptions } from "./read-only.ts";

export type Db = PrismaClient;
/** What a query needs: an open transaction, or the client itself outside one. */
export type Tx = Prisma.TransactionClient;

// Prisma's query compiler is WebAssembly, and runs once for each shape of query. By default V8 optimises it at
// once, which costs a process a second or more and 75 MB. With this it waits for long use, as in an import.
setFlagsFromString("--wasm-tiering-budget=1000000000");

/**
 * The system caches the file too, so SQLite's own cache is kept to 4 MB. What a savepoint would undo stays in memory.
 * Most writes touch the same few pages, so the log grows to 16 MB before they are copied into the file.
 * After one large write, such as an import, it shrinks again.
 */
const PRAGMAS = `PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON;
  PRAGMA cache_size = -4000; PRAGMA temp_store = MEMORY; PRAGMA wal_autocheckpoint = 4000;
  PRAGMA journal_size_limit = 32000000;`;

/** The way to SQLite behind each client and each transaction. */
const ways = new WeakMap<Tx, { use: Use; connection: Connection }>();

/** Brings the file up to the current schema and connects to it. */
export function openDatabase(file: string): Db {
  migrate(file);
  return connect(() => new Sqlite(file).exec(PRAGMAS));
}

/** For a look at a file that another process may be serving. It is not opened until the first query. */
export function readDatabase(file: string): Db {
  return connect(() => new Sqlite(file, readingOptions(file)));
}

export async function closeDatabase(db: Db): Promise<void> {
  await db.$disconnect();
  // Prisma closes only what it has used itself.
  await wayOf(db).connection.close();
}

function connect(open: () => Sqlite.Database): Db {
  const connection = new Connection(open);
  const db = new PrismaClient({
    adapter: adapterFor(connection),
    // Otherwise Prisma takes a stack trace for every query, to quote the source in a message.
    errorFormat: "minimal",
    // Transactions queue for the one connection, so a burst must wait its turn rather than fail.
    transactionOptions: { maxWait: 60_000, timeout: 30_000 },
  });
  ways.set(db, { use: connection.use, connection });
  return db;
}

function wayOf(db: Tx): { use: Use; connection: Connection } {
  const way = ways.get(db);
  if (!way) throw new Error("Open a transaction with transaction().");
  return way;
}

export function transaction<T>(
  db: Db,
  work: (tx: Tx) => Promise<T>,
  limits?: { timeout: number },
): Promise<T> {
  const { connection } = wayOf(db);
  return db.$transaction((tx) => {
    if (connection.turn) ways.set(tx, { use: connection.turn.use, connection });
    return work(tx);
  }, limits);
}

/** `work` cannot await, so even outside a transaction all that it reads is of one moment. */
export function direct<T>(db: Tx, work: (sqlite: Direct) => T): Promise<T> {
  return wayOf(db).use((prepare) => work(new Direct(prepare)));
}
