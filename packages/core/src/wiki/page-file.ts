// One page's file: read from the disk and not from the index, and replaced only whole.
import { lstatSync, mkdirSync } from "node:fs";
import path from "node:path";
import type { Env } from "../config/env.ts";
import { codeOf } from "../files/read.ts";
import { CANNOT_WRITE, replaceFile } from "../files/replace.ts";
import { Refusal } from "../refusal.ts";
import {
  findWiki,
  PAGE_ENDING,
  pathInput,
  placeOf,
  readText,
  spellingOf,
  type WikiFolder,
} from "./folder.ts";

/** The ending may be left out. */
export const pagePath = pathInput.overwrite((typed) => (PAGE_ENDING.test(typed) ? typed : `${typed}.md`));

export interface PageFile {
  wiki: WikiFolder;
  /** As the disk spells it. */
  file: string;
  /** As the index has it. */
  path: string;
  /** Null if there is no such page. */
  text: string | null;
}

export async function openPage(env: Env, typed: string): Promise<PageFile> {
  const wiki = await findWiki(env);
  const file = await spellingOf(wiki.folder, typed);
  const read = await readText(wiki.folder, file);
  if (read === "too_large") throw new Refusal("page_too_large");
  if (typeof read === "string") throw new Refusal("page_unreadable");
  return { wiki, file, path: file.normalize(), text: read?.text ?? null };
}

/** Makes what is missing of a folder in the wiki, and never goes through a link. Returns where it is. */
export async function makeFolder({ folder, source }: WikiFolder, inside: string): Promise<string> {
  // Another missing folder is often a disk that is not mounted.
  if (source === "data") mkdirSync(folder, { recursive: true, mode: 0o700 });
  let place = await placeOf(folder, "");
  if (place === null) throw new Refusal("wiki_missing");
  for (const name of inside.split("/")) {
    place = path.join(place, name);
    const stats = lstatSync(place, { throwIfNoEntry: false });
    if (name === ".." || stats?.isDirectory() === false) throw new Refusal("path_blocked");
    if (!stats) mkdirSync(place);
  }
  return place;
}

/** `version` is that of the text that it replaces, or null for a new file. */
export async function writePage(
  { wiki, file }: Pick<PageFile, "wiki" | "file">,
  text: string,
  version: string | null,
): Promise<void> {
  const folder = await makeFolder(wiki, path.posix.dirname(file));
  replaceFile(path.join(folder, path.posix.basename(file)), text, version);
}

/** Turns what the disk refuses into a refusal that says so. */
export function onDisk<T>(work: () => Promise<T>): Promise<T> {
  return work().catch((error: unknown) => {
    if (codeOf(error) === "ENAMETOOLONG") throw new Refusal("bad_page_name");
    throw CANNOT_WRITE.includes(codeOf(error)) ? new Refusal("wiki_unwritable") : error;
  });
}
