// The backups folder. A file's name says when and why it was made, and there is no other record to fall out of step.
import { existsSync, readdirSync, rmSync, statSync } from "node:fs";
import path from "node:path";
import { DateTime } from "luxon";
import { z } from "zod";
import { DAY, iso } from "../clock.ts";
import { DRAFT_SUFFIX } from "./draft-file.ts";
import { backupsFolder } from "./folder.ts";

const KEPT = { days: 7, months: 3, upgrades: 3 };

// No colons, which Windows forbids in a name.
const TIME_FORMAT = "yyyy-MM-dd'T'HHmmss.SSS'Z'";
const NAME = /^jarvis-(?<time>\d{4}-\d\d-\d\dT[\d.]+Z)-(?<kind>[a-z-]+)\.db(?<suffix>.*)$/;

/** `replaced` is a database that a restore took out of use, as it was found: the only kind that is not verified. */
const backupKind = z.enum(["daily", "manual", "before-upgrade", "before-import", "replaced"]);
export type BackupKind = z.output<typeof backupKind>;

export interface Backup {
  file: string;
  kind: BackupKind;
  createdAt: string;
  bytes: number;
}

export function backupName(kind: BackupKind, now: number): string {
  return `jarvis-${DateTime.fromMillis(now, { zone: "utc" }).toFormat(TIME_FORMAT)}-${kind}.db`;
}

/** Newest first. */
export function listBackups(dataDir: string): Backup[] {
  return namedFiles(dataDir).flatMap(({ suffix, ...backup }) => {
    const stats = suffix === "" && statSync(backup.file, { throwIfNoEntry: false });
    return stats ? [{ ...backup, bytes: stats.size }] : [];
  });
}

/**
 * Deletes the backups of `made`'s kind that it has made needless, and drafts that a killed process left.
 * It goes by count and never by age, so a long stop or a run of failures cannot empty the folder.
 */
export function prune(dataDir: string, made: Backup): void {
  const sameKind = listBackups(dataDir).filter(({ kind }) => kind === made.kind);
  // If the clock has been set back, the new one is not the newest by name.
  const needless = surplus(made.kind, sameKind).filter(({ file }) => file !== made.file);
  const yesterday = iso(Date.parse(made.createdAt) - DAY);
  const abandoned = namedFiles(dataDir).filter(
    ({ suffix, createdAt }) => suffix.includes(DRAFT_SUFFIX) && createdAt < yesterday,
  );
  for (const { file } of [...needless, ...abandoned]) rmSync(file, { force: true });
}

function surplus(kind: BackupKind, newestFirst: Backup[]): Backup[] {
  if (kind === "before-upgrade") return newestFirst.slice(KEPT.upgrades);
  // The other kinds come of something that the owner did, and are the owner's to delete.
  if (kind !== "daily") return [];
  const firstOfMonth = new Map(newestFirst.map((backup) => [backup.createdAt.slice(0, 7), backup]));
  const monthly = [...firstOfMonth.values()].slice(0, KEPT.months);
  return newestFirst.slice(KEPT.days).filter((backup) => !monthly.includes(backup));
}

/** The files that have a name of ours. Anything else in the folder is left alone. */
function namedFiles(dataDir: string): (Omit<Backup, "bytes"> & { suffix: string })[] {
  const folder = backupsFolder(dataDir);
  const names = existsSync(folder) ? readdirSync(folder).sort().reverse() : [];
  return names.flatMap((name) => {
    const { time = "", kind, suffix = "" } = NAME.exec(name)?.groups ?? {};
    const createdAt = DateTime.fromFormat(time, TIME_FORMAT, { zone: "utc" }).toISO();
    const { data } = backupKind.safeParse(kind);
    return createdAt && data ? [{ file: path.join(folder, name), kind: data, createdAt, suffix }] : [];
  });
}
