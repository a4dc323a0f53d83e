import { PrismaBetterSqlite3 } from "@prisma/adapter-better-sqlite3";
import type { SqlDriverAdapter, SqlDriverAdapterFactory, Transaction } from "@prisma/driver-adapter-utils";
import { Mutex } from "async-mutex";

const PRAGMAS = "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON;";

/**
 * Prisma's better-sqlite3 adapter has one connection and runs a plain query inside whichever
 * transaction happens to be open on it, so that transaction's rollback takes an acknowledged write
 * with it. Here plain queries and transactions share one lock. The price: using the outer client
 * inside a transaction waits until that transaction times out.
 */
export function safeAdapter(file: string): SqlDriverAdapterFactory {
  const stock = new PrismaBetterSqlite3({ url: `file:${file}` });
  return {
    provider: stock.provider,
    adapterName: stock.adapterName,
    async connect(): Promise<SqlDriverAdapter> {
      const connection = await stock.connect();
      await connection.executeScript(PRAGMAS);
      const lock = new Mutex();
      return {
        provider: connection.provider,
        adapterName: connection.adapterName,
        queryRaw: (query) => lock.runExclusive(() => connection.queryRaw(query)),
        executeRaw: (query) => lock.runExclusive(() => connection.executeRaw(query)),
        executeScript: (script) => lock.runExclusive(() => connection.executeScript(script)),
        startTransaction: async () => begin(connection, await lock.acquire()),
        dispose: () => lock.runExclusive(() => connection.dispose()),
      };
    },
  };
}

async function begin(connection: SqlDriverAdapter, release: () => void): Promise<Transaction> {
  try {
    // IMMEDIATE takes the write lock now. A deferred transaction that another process has
    // overtaken fails at its first write instead of waiting.
    await connection.executeScript("BEGIN IMMEDIATE");
  } catch (error) {
    release();
    throw error;
  }

  let open = true;
  const whileOpen = (): SqlDriverAdapter => {
    if (!open) throw new Error("The transaction has already ended.");
    return connection;
  };
  const rollback = async (): Promise<void> => {
    if (!open) return;
    open = false;
    try {
      await connection.executeScript("ROLLBACK");
    } catch {
      // SQLite has rolled back by itself, as it does when the disk is full.
    } finally {
      release();
    }
  };

  return {
    provider: connection.provider,
    adapterName: connection.adapterName,
    // Tells Prisma that commit() and rollback() send their own statements.
    options: { usePhantomQuery: true },
    queryRaw: async (query) => whileOpen().queryRaw(query),
    executeRaw: async (query) => whileOpen().executeRaw(query),
    rollback,
    async commit(): Promise<void> {
      try {
        await whileOpen().executeScript("COMMIT");
      } catch (error) {
        await rollback();
        throw error;
      }
      open = false;
      release();
    },
  };
}
