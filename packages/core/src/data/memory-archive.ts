// The memory files' way into a backup and out again. A backup stays one file: they travel in a table of its own.
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { type ArchivedFile, dropArchive, readArchive, writeArchive } from "@jarvis/db";
import { codeOf } from "../files/read.ts";
import { isMemoryFile, listMemoryFiles, memoryFolder } from "../memory/folder.ts";
import { backupName } from "./backup-files.ts";
import { writeWholeSync } from "./draft-file.ts";
import { backupsFolder, databaseFile } from "./folder.ts";

export function readMemoryFiles(folder: string): ArchivedFile[] {
  return listMemoryFiles(folder).map((name) => ({ name, data: readFileSync(path.join(folder, name)) }));
}

/** Returns why each file that cannot be read was left out. One of them must not cost the backup of all else. */
export function packMemory(folder: string, backup: string, now: number): string[] {
  const leftOut: string[] = [];
  const files = listMemoryFiles(folder).flatMap((name) => {
    const file = path.join(folder, name);
    try {
      return { name, data: readFileSync(file) };
    } catch (error) {
      leftOut.push(`${file} (${codeOf(error)})`);
      return [];
    }
  });
  writeArchive(backup, files, now);
  return leftOut;
}

/** A `replaced` backup is kept byte for byte, so its memory files are in a folder beside it. */
export function memoryBeside(backup: string): string {
  return `${backup}-memory`;
}

/**
 * Puts the files of a restored database in the place of the present ones, which are first copied beside
 * the `replaced` backup. Returns that folder, if there were any.
 * The table goes last, so the next start finishes what a killed restore began.
 * A backup from a release without memory has no such table, and leaves the files alone.
 */
export function unpackMemory(dataDir: string, now: number, replaced?: string | null): string | null {
  const restored = readArchive(databaseFile(dataDir))?.filter(({ name }) => isMemoryFile(name));
  if (!restored) return null;
  const folder = memoryFolder(dataDir);
  const present = readMemoryFiles(folder);
  const backup = replaced ?? path.join(backupsFolder(dataDir), backupName("replaced", now));
  const kept = present.length > 0 ? memoryBeside(backup) : null;
  if (kept) writeFiles(kept, present);
  for (const { name } of present) rmSync(path.join(folder, name));
  writeFiles(folder, restored);
  dropArchive(databaseFile(dataDir));
  return kept;
}

function writeFiles(folder: string, files: ArchivedFile[]): void {
  for (const { name, data } of files) {
    const file = path.join(folder, name);
    mkdirSync(path.dirname(file), { recursive: true, mode: 0o700 });
    writeWholeSync(file, (draft) => writeFileSync(draft, data));
  }
}
