// One memory file. It is small, and nothing here is awaited, so it can be read and replaced inside a transaction.
import { isUtf8 } from "node:buffer";
import { mkdirSync, readFileSync, realpathSync, statSync } from "node:fs";
import path from "node:path";
import { z } from "zod";
import type { Env } from "../config/env.ts";
import { codeOf } from "../files/read.ts";
import { CANNOT_WRITE, replaceFile } from "../files/replace.ts";
import { LIMITS } from "../limits.ts";
import { Refusal } from "../refusal.ts";
import { sha256 } from "../text/digest.ts";
import { inMannerOf, withPlainEnds } from "../text/line-ends.ts";
import { memoryFolder } from "./folder.ts";

export const fileView = z.object({
  path: z.string(),
  /** It is there, but is too large, not UTF-8 or not to be opened. It then counts as empty, and is never written. */
  unreadable: z.boolean(),
});

export interface MemoryFile extends z.output<typeof fileView> {
  /** With plain line ends. */
  text: string;
  /** As the disk has it. Null if there is no file. */
  stored: string | null;
}

export function openFile(env: Env, name: string): MemoryFile {
  const empty = { path: path.join(memoryFolder(env.DATA_DIR), name), text: "", stored: null };
  try {
    const stats = statSync(empty.path);
    const bytes = stats.isFile() && stats.size <= LIMITS.memoryFileBytes && readFileSync(empty.path);
    if (!bytes || !isUtf8(bytes) || bytes.includes(0)) return { ...empty, unreadable: true };
    const stored = bytes.toString();
    return { ...empty, stored, text: withPlainEnds(stored), unreadable: false };
  } catch (error) {
    return { ...empty, unreadable: codeOf(error) !== "ENOENT" };
  }
}

export function versionOf({ stored }: MemoryFile): string | null {
  return stored === null ? null : sha256(stored);
}

/** Refuses if the file is no longer as it was opened. */
export function saveFile(file: MemoryFile, text: string): void {
  if (file.unreadable) throw new Refusal("memory_unreadable");
  if (text === file.text) return;
  const stored = inMannerOf(file.stored ?? "", text);
  if (Buffer.byteLength(stored) > LIMITS.memoryFileBytes) throw new Refusal("memory_full");
  try {
    mkdirSync(path.dirname(file.path), { recursive: true, mode: 0o700 });
    replaceFile(file.stored === null ? file.path : realpathSync(file.path), stored, versionOf(file));
  } catch (error) {
    if (error instanceof Refusal) throw new Refusal("memory_changed");
    throw CANNOT_WRITE.includes(codeOf(error)) ? new Refusal("memory_unwritable") : error;
  }
}
