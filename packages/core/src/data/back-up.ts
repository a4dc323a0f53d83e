import { existsSync, mkdirSync, statSync } from "node:fs";
import path from "node:path";
import { copyVerified, copyVerifiedSync } from "@jarvis/db";
import { iso } from "../clock.ts";
import { memoryFolder } from "../memory/folder.ts";
import { StartupError } from "../refusal.ts";
import { type Backup, type BackupKind, backupName, prune } from "./backup-files.ts";
import { writeWhole, writeWholeSync } from "./draft-file.ts";
import { backupsFolder, databaseFile } from "./folder.ts";
import { requireData } from "./format.ts";
import { packMemory } from "./memory-archive.ts";

export interface BackupRequest {
  dataDir: string;
  kind: BackupKind;
  now: number;
  /** A new file, or a folder to put one in. By default, the backups folder. */
  to?: string;
}

/** It only reads the data folder, so any process may do it at any time. */
export async function backUp(request: BackupRequest): Promise<Backup & { leftOut: string[] }> {
  const source = databaseFile(request.dataDir);
  requireData(source);
  try {
    const file = placeFor(request);
    const leftOut: string[] = [];
    await writeWhole(file, (draft) =>
      copyVerified(source, draft, () => void leftOut.push(...addMemory(request, draft))),
    );
    return { ...finish(request, file), leftOut };
  } catch (error) {
    throw new StartupError(`Cannot back up ${source}: ${(error as Error).message}.`, { cause: error });
  }
}

/** Throws if it cannot, so that no migration runs without a way back. */
export function backUpBeforeUpgrade(dataDir: string, now: number): Backup {
  const source = databaseFile(dataDir);
  const request = { dataDir, now, kind: "before-upgrade" } as const;
  try {
    const file = placeFor(request);
    writeWholeSync(file, (draft) => copyVerifiedSync(source, draft, () => addMemory(request, draft)));
    return finish(request, file);
  } catch (error) {
    throw new StartupError(
      `Cannot back up ${source} before upgrading it, so it was left as it was: ${(error as Error).message}.`,
      { cause: error },
    );
  }
}

/** After the database is copied, so that a note on its way from there to its file is in one or both. */
function addMemory({ dataDir, now }: BackupRequest, draft: string): string[] {
  return packMemory(memoryFolder(dataDir), draft, now);
}

export function placeFor({ dataDir, kind, now, to }: BackupRequest): string {
  const place = to ?? backupsFolder(dataDir);
  if (to === undefined) mkdirSync(place, { recursive: true, mode: 0o700 });
  const isFolder = statSync(place, { throwIfNoEntry: false })?.isDirectory();
  const file = isFolder ? path.join(place, backupName(kind, now)) : place;
  if (existsSync(file)) throw new Error(`${file} already exists`);
  return file;
}

function finish({ dataDir, kind, now }: BackupRequest, file: string): Backup {
  const made = { file, kind, createdAt: iso(now), bytes: statSync(file).size };
  prune(dataDir, made);
  return made;
}
