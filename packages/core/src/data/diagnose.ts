// What `jarvis doctor` finds in the data folder. It creates and changes nothing.
import { accessSync, constants, existsSync, statfsSync, statSync } from "node:fs";
import path from "node:path";
import { checkIntegrity } from "@jarvis/db";
import { DAY, iso } from "../clock.ts";
import type { Env } from "../config/env.ts";
import { readSecrets, secretsFile } from "../config/secrets.ts";
import { listBackups } from "./backup-files.ts";
import { type Check, formatBytes, note, ok, problem, type Verdict } from "./check.ts";
import { checkHost } from "./diagnose-host.ts";
import { checkModels, checkPassword } from "./diagnose-settings.ts";
import { backupsFolder, databaseFile, isFolderInUse } from "./folder.ts";
import { requireUsable } from "./format.ts";

/** Below this, an ordinary day's writes may not fit. */
const MIN_FREE_BYTES = 50_000_000;
const READ_AND_WRITE = constants.R_OK | constants.W_OK;

export function dataChecks(env: Env, now: number): Check[] {
  const folder = env.DATA_DIR;
  return [
    { name: "data folder", run: () => checkFolder(folder) },
    { name: "disk", run: () => checkDisk(folder) },
    { name: "database", run: () => checkDatabase(databaseFile(folder)) },
    { name: "secrets", run: () => checkSecrets(env) },
    { name: "password", run: () => checkPassword(env) },
    { name: "models", run: () => checkModels(env) },
    { name: "Jarvis host", run: () => checkHost(env) },
    { name: "backups", run: () => checkBackups(folder, now) },
  ];
}

/** The folder, or else the one in which it would be made. */
function nearestExisting(folder: string): string {
  const parent = path.dirname(folder);
  return existsSync(folder) || parent === folder ? folder : nearestExisting(parent);
}

function checkWritable(folder: string): Verdict | null {
  const existing = nearestExisting(folder);
  if (!statSync(existing).isDirectory()) return problem(`${existing} is a file, where a folder is needed.`);
  accessSync(existing, READ_AND_WRITE);
  return null;
}

function checkFolder(folder: string): Verdict {
  const fault = checkWritable(folder);
  if (fault) return fault;
  if (!existsSync(folder)) return ok(`${folder} will be made at the first start.`);
  return ok(isFolderInUse(folder) ? `${folder}, where Jarvis Bridge is running.` : folder);
}

function checkDisk(folder: string): Verdict {
  const { bavail, bsize } = statfsSync(nearestExisting(folder));
  const free = bavail * bsize;
  const file = databaseFile(folder);
  const needed = MIN_FREE_BYTES + (existsSync(file) ? statSync(file).size : 0);
  return free < needed
    ? problem(`${formatBytes(free)} free, and a day's work with its backup needs ${formatBytes(needed)}.`)
    : ok(`${formatBytes(free)} free.`);
}

async function checkDatabase(file: string): Promise<Verdict> {
  const format = requireUsable(file);
  if (format.kind === "empty") return ok("It will be made at the first start.");
  accessSync(file, READ_AND_WRITE);
  try {
    await checkIntegrity(file);
  } catch (error) {
    return problem(
      `${file} is damaged: ${(error as Error).message}. "jarvis restore" puts a backup in its place.`,
    );
  }
  if (format.pending.length > 0)
    return note("It is from an earlier release. The next start backs it up and upgrades it.");
  return ok(`${formatBytes(statSync(file).size)}, and it passes the integrity check.`);
}

function checkSecrets(env: Env): Verdict {
  const file = secretsFile(env);
  if (!readSecrets(env)) return ok("They will be made at the next start.");
  const othersCanRead = process.platform !== "win32" && (statSync(file).mode & 0o044) !== 0;
  return othersCanRead ? note(`Other users can read ${file}. Set its mode to 600.`) : ok(file);
}

function checkBackups(folder: string, now: number): Verdict {
  const fault = existsSync(backupsFolder(folder)) && checkWritable(backupsFolder(folder));
  if (fault) return fault;
  const last = listBackups(folder).find(({ kind }) => kind !== "replaced");
  if (!last)
    return note('There is none yet. The server makes one each day, and "jarvis backup" makes one now.');
  return last.createdAt < iso(now - 2 * DAY)
    ? note(`The last is from ${last.createdAt}. "jarvis backup" makes one now.`)
    : ok(`The last is from ${last.createdAt}.`);
}
