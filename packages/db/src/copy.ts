// Copying and checking a whole database. Both take seconds on a large one, in calls that cannot be broken up,
// so a process that has anything else to do runs them on a thread.
import { once } from "node:events";
import { createRequire } from "node:module";
import { Worker } from "node:worker_threads";
import { readFrom, readingOptions } from "./read-only.ts";

// One statement, and so one moment of the database, whatever is written meanwhile.
const COPY = "VACUUM INTO ?";
const CHECK = "PRAGMA integrity_check(1)";

// Given as text, so that it needs no file of its own beside the bundle.
const THREAD = `
  const { parentPort, workerData: { driver, file, options, sql, args } } = require("node:worker_threads");
  let sqlite, outcome;
  try {
    sqlite = new (require(driver))(file, options);
    const statement = sqlite.prepare(sql);
    outcome = { value: statement.reader ? statement.pluck().get(args) : statement.run(args) };
  } catch (error) {
    outcome = { failure: error.message };
  }
  sqlite?.close();
  parentPort.postMessage(outcome);`;

async function runOnThread(file: string, sql: string, ...args: string[]): Promise<unknown> {
  const driver = createRequire(import.meta.url).resolve("better-sqlite3");
  const workerData = { driver, file, options: readingOptions(file), sql, args };
  const thread = new Worker(THREAD, { eval: true, execArgv: [], workerData });
  const [{ value, failure }] = (await once(thread, "message")) as [{ value?: unknown; failure?: string }];
  if (failure !== undefined) throw new Error(failure);
  return value;
}

function requireOk(verdict: unknown): void {
  if (verdict !== "ok") throw new Error(`it fails SQLite's integrity check (${String(verdict)})`);
}

/** Reads every page and index, and throws at the first fault. */
export async function checkIntegrity(file: string): Promise<void> {
  requireOk(await runOnThread(file, CHECK));
}

/** Writes a copy that stands alone into the empty file `target`, lets `amend` add to it, then opens and checks it. */
export async function copyVerified(source: string, target: string, amend?: () => void): Promise<void> {
  await runOnThread(source, COPY, target);
  amend?.();
  await checkIntegrity(target);
}

/** The same, for before the process serves anything. */
export function copyVerifiedSync(source: string, target: string, amend?: () => void): void {
  readFrom(source, (sqlite) => sqlite.prepare(COPY).run(target));
  amend?.();
  requireOk(readFrom(target, (sqlite) => sqlite.prepare(CHECK).pluck().get()));
}
