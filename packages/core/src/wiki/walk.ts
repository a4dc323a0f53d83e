import type { Dirent, Stats } from "node:fs";
import { lstat, readdir } from "node:fs/promises";
import path from "node:path";
import type { WikiFile } from "@jarvis/db";
import { iso } from "../clock.ts";
import { LIMITS } from "../limits.ts";
import { type Fault, imageTypeOf, isIgnored, PAGE_ENDING, PRIVATE_MARK } from "./folder.ts";

/** Raise it when the index would hold something else for the same file. Every file is then read again. */
const FORMAT = 1;
const STATS_AT_ONCE = 200;

export type Entry = Pick<WikiFile, "path" | "file" | "kind" | "version" | "modifiedAt"> & {
  fault: Fault | null;
};

export interface Listing {
  found: boolean;
  /** By path. */
  entries: Map<string, Entry>;
  /** It has more files and folders than the limit, and the deepest are left out. */
  tooMany: boolean;
}

export function versionOf({ ino, size, mtimeMs, ctimeMs }: Stats): string {
  return [FORMAT, ino, size, mtimeMs, ctimeMs].join();
}

function kindOf(item: Dirent): Entry["kind"] | "folder" | null {
  if (item.name === PRIVATE_MARK) return "mark";
  if (isIgnored(item.name)) return null;
  if (item.isSymbolicLink()) return "left_out";
  if (item.isDirectory()) return "folder";
  if (!item.isFile()) return null;
  return PAGE_ENDING.test(item.name) ? "page" : imageTypeOf(item.name) ? "image" : null;
}

/** Lists the folder, level by level. `beforeReading` hears of each folder in time to miss no change in it. */
export async function walk(root: string, beforeReading: (folder: string) => Promise<void>): Promise<Listing> {
  const listing: Listing = { found: true, entries: new Map(), tooMany: false };
  const add = (file: string, kind: Entry["kind"], facts: Partial<Entry> = {}): void => {
    const entry = { file, kind, version: facts.fault ?? "", modifiedAt: iso(0), fault: null, ...facts };
    const name = file.normalize();
    // Linux lets two names differ only in how an accent is encoded.
    const isTwin = listing.entries.has(name) && kind !== "mark";
    const stored = isTwin ? `${name}/${String(listing.entries.size)}` : name;
    listing.entries.set(stored, {
      ...entry,
      path: stored,
      ...(isTwin && { kind: "left_out", fault: "same_name" }),
    });
  };
  const describe = async (file: string, kind: Entry["kind"]): Promise<Parameters<typeof add> | null> => {
    if (kind === "left_out") return [file, kind, { fault: "link" }];
    if (kind === "mark") return [file, kind];
    const stats = await lstat(path.join(root, file)).catch(() => null);
    return stats && [file, kind, { version: versionOf(stats), modifiedAt: iso(stats.mtimeMs) }];
  };

  const folders = [""];
  // An array's loop also visits what is added while it runs.
  for (const folder of folders) {
    await beforeReading(path.join(root, folder));
    const items = await readdir(path.join(root, folder), { withFileTypes: true }).catch(() => null);
    if (!items && folder === "") return { ...listing, found: false };
    if (!items) add(folder, "left_out", { fault: "unreadable" });
    const files: [string, Entry["kind"]][] = [];
    for (const item of items ?? []) {
      const [file, kind] = [path.posix.join(folder, item.name), kindOf(item)];
      if (!kind) continue;
      // A mark is never left out, or the pages beside it would be public.
      if (kind !== "mark" && listing.entries.size + files.length + folders.length > LIMITS.wikiFiles)
        listing.tooMany = true;
      else if (kind !== "folder") files.push([file, kind]);
      else if (file.split("/").length > LIMITS.wikiDepth) add(file, "left_out", { fault: "too_deep" });
      else folders.push(file);
    }
    for (let i = 0; i < files.length; i += STATS_AT_ONCE)
      for (const found of await Promise.all(
        files.slice(i, i + STATS_AT_ONCE).map((file) => describe(...file)),
      ))
        if (found) add(...found);
  }
  return listing;
}
