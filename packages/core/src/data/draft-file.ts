// Writing a private file that gets its name only once it is whole and on the disk.
import { closeSync, existsSync, fsyncSync, openSync, renameSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { removeLogFiles } from "@jarvis/db";
import { StartupError } from "../refusal.ts";

export const DRAFT_SUFFIX = ".partial";

/** `fill` is given the name of an empty file. If it throws, `target` stays as it was. */
export async function writeWhole<T>(target: string, fill: (draft: string) => Promise<T>): Promise<T> {
  const draft = begin(target);
  try {
    const result = await fill(draft);
    commit(draft, target);
    return result;
  } finally {
    discardDraft(target);
  }
}

export function writeWholeSync(target: string, fill: (draft: string) => void): void {
  const draft = begin(target);
  try {
    fill(draft);
    commit(draft, target);
  } finally {
    discardDraft(target);
  }
}

/** Removes what a killed process had written towards `target`. */
export function discardDraft(target: string): void {
  rmSync(target + DRAFT_SUFFIX, { force: true });
  removeLogFiles(target + DRAFT_SUFFIX);
}

function begin(target: string): string {
  const draft = target + DRAFT_SUFFIX;
  // It is not made: a missing folder is often a disk that is not mounted.
  if (!existsSync(path.dirname(draft))) throw new StartupError(`There is no folder ${path.dirname(draft)}`);
  discardDraft(target);
  writeFileSync(draft, "", { mode: 0o600, flag: "wx" });
  return draft;
}

function commit(draft: string, target: string): void {
  flush(draft, "r+");
  renameSync(draft, target);
  // Windows cannot open a folder.
  if (process.platform !== "win32") flush(path.dirname(target), "r");
}

function flush(file: string, flags: string): void {
  const descriptor = openSync(file, flags);
  try {
    fsyncSync(descriptor);
  } finally {
    closeSync(descriptor);
  }
}
