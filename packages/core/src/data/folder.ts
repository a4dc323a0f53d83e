// The data folder: where its files are, and which process has it.
import { existsSync, mkdirSync, rmSync } from "node:fs";
import path from "node:path";
import { holdLock } from "@jarvis/db";
import { StartupError } from "../refusal.ts";
import { discardDraft } from "./draft-file.ts";

/** Outlasts another process that only looks at the lock, or that holds it for one write. */
const LOCK_WAIT_MS = 1000;

export function databaseFile(folder: string): string {
  return path.join(folder, "jarvis.db");
}

export function backupsFolder(folder: string): string {
  return path.join(folder, "backups");
}

/** Where a running server tells the `jarvis` command how to reach it. */
export function controlFile(folder: string): string {
  return path.join(folder, "server.json");
}

function lockFile(folder: string): string {
  return path.join(folder, "server.lock");
}

export class FolderInUse extends StartupError {
  constructor(folder: string) {
    super(`Jarvis Bridge is already running on ${folder}. Stop it, or set another DATA_DIR.`);
  }
}

/** Makes this process the only one that may write, and returns the release. */
export function lockDataFolder(folder: string): () => void {
  let unlock: (() => void) | null;
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    unlock = holdLock(lockFile(folder), LOCK_WAIT_MS);
    if (unlock) clearLeftovers(folder);
  } catch (error) {
    throw new StartupError(`Cannot use ${folder} as the data folder: ${(error as Error).message}`);
  }
  if (!unlock) throw new FolderInUse(folder);
  return unlock;
}

/** A killed server leaves an address that may be another program's by now, and a killed restore its copy. */
function clearLeftovers(folder: string): void {
  rmSync(controlFile(folder), { force: true });
  discardDraft(databaseFile(folder));
}

export function isFolderInUse(folder: string): boolean {
  if (!existsSync(lockFile(folder))) return false;
  const unlock = holdLock(lockFile(folder));
  unlock?.();
  return !unlock;
}
