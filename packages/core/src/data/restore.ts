import { constants, existsSync } from "node:fs";
import { chmod, copyFile } from "node:fs/promises";
import path from "node:path";
import { closeDatabase, copyVerified, foldLogFiles, LOG_SUFFIXES, migrate, openDatabase } from "@jarvis/db";
import { type Clock, systemClock } from "../clock.ts";
import type { Env } from "../config/env.ts";
import { loadSecrets, unseal } from "../config/secrets.ts";
import { forgetWhatWasDue } from "../crons/resume.ts";
import { toConnection } from "../models/connections.ts";
import { providerId } from "../models/provider-draft.ts";
import { StartupError } from "../refusal.ts";
import { forgetDueReports } from "../reports/schedule.ts";
import { createContext } from "../runtime.ts";
import { putBackWiki } from "../wiki/put-back.ts";
import { type Write, write } from "../write.ts";
import { placeFor } from "./back-up.ts";
import { writeWhole } from "./draft-file.ts";
import { databaseFile, lockDataFolder } from "./folder.ts";
import { requireData } from "./format.ts";
import { keepAccess, type KeptAccess, readKnownAccess } from "./keep-access.ts";
import { memoryBeside, packMemory, unpackMemory } from "./memory-archive.ts";

export interface RestoreInput {
  file: string;
  /** Revokes every key and guest link in the backup. */
  revokeKeys?: boolean;
}

export interface RestoreReport extends KeptAccess {
  /** Where the database that was in use is now. Null if there was none. */
  replaced: string | null;
  /** Where the memory files that were in use are now. Null if there were none, or the backup left them alone. */
  replacedMemory: string | null;
  /** The providers whose stored key was sealed by another `secrets.json`. */
  providersWithoutKey: string[];
}

/**
 * Everything is done on a copy, which takes the database's place in one rename.
 * A process that is killed at any moment therefore leaves the old data or the new, whole.
 */
export async function restore(
  env: Env,
  input: RestoreInput,
  clock: Clock = systemClock,
): Promise<RestoreReport> {
  requireData(input.file);
  const unlock = lockDataFolder(env.DATA_DIR);
  try {
    const report = await writeWhole(databaseFile(env.DATA_DIR), async (draft) => {
      await copyAndUpgrade(input.file, draft, clock.now());
      const prepared = await prepare(env, input, draft, clock);
      return { ...prepared, replaced: await setAside(env.DATA_DIR, clock.now()) };
    });
    return { ...report, replacedMemory: unpackMemory(env.DATA_DIR, clock.now(), report.replaced) };
  } finally {
    unlock();
  }
}

async function copyAndUpgrade(file: string, draft: string, now: number): Promise<void> {
  try {
    await copyVerified(file, draft);
    if (existsSync(memoryBeside(file))) {
      const [unreadable] = packMemory(memoryBeside(file), draft, now);
      if (unreadable) throw new StartupError(`Cannot read ${unreadable}`);
    }
    migrate(draft);
  } catch (error) {
    throw new StartupError(`Nothing was restored from ${file}: ${(error as Error).message}`, {
      cause: error,
    });
  }
}

/** Makes the changes that a restore brings with it, and leaves the copy closed. */
async function prepare(
  env: Env,
  { file, revokeKeys = false }: RestoreInput,
  draft: string,
  clock: Clock,
): Promise<Omit<RestoreReport, "replaced" | "replacedMemory">> {
  const known = readKnownAccess(env.DATA_DIR);
  const ctx = createContext(env, loadSecrets(env), openDatabase(draft), { clock });
  try {
    await putBackWiki(ctx);
    return await write(ctx, async (w) => {
      w.emit("data.restored", "data", { file: path.basename(file) });
      await forgetWhatWasDue(w);
      await forgetDueReports(w);
      return { ...(await keepAccess(w, known, revokeKeys)), providersWithoutKey: await lostProviderKeys(w) };
    });
  } finally {
    await closeDatabase(ctx.db);
    // Closing does this too, but says nothing if it fails.
    foldLogFiles(draft);
  }
}

async function lostProviderKeys(w: Write): Promise<string[]> {
  return (await w.db.provider.findMany())
    .filter(({ sealedKey }) => sealedKey && unseal(w.secrets, sealedKey) === null)
    .map(({ id }) => toConnection(w, providerId.parse(id)).preset.label);
}

/** Keeps the current database byte for byte, since it may be too damaged for SQLite to copy. */
async function setAside(dataDir: string, now: number): Promise<string | null> {
  const current = databaseFile(dataDir);
  // The database last: once it has its name, its log is already beside it.
  const suffixes = [...LOG_SUFFIXES, ""].filter((suffix) => existsSync(current + suffix));
  if (suffixes.length === 0) return null;
  const kept = placeFor({ dataDir, kind: "replaced", now });
  for (const suffix of suffixes) {
    await writeWhole(kept + suffix, async (draft) => {
      await copyFile(current + suffix, draft, constants.COPYFILE_FICLONE);
      await chmod(draft, 0o600);
    });
  }
  if (!foldLogFiles(current))
    throw new StartupError(`Another program has ${current} open. Close it, and restore again.`);
  return kept;
}
