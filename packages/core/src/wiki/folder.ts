// Where the wiki's files are, and how to read them without leaving its folder.
import { isUtf8 } from "node:buffer";
import { readdir, realpath } from "node:fs/promises";
import path from "node:path";
import { z } from "zod";
import type { Env } from "../config/env.ts";
import { findHost } from "../crons/host/folder.ts";
import { readRange, statOf, withFile } from "../files/read.ts";
import { LIMITS, verbatimText } from "../limits.ts";

/** A file of this name makes its folder private. */
export const PRIVATE_MARK = ".private";
export const PAGE_ENDING = /\.(?:md|markdown|mdx)$/i;

const IMAGE_TYPES = new Map(
  Object.entries({
    ".png": "image/png",
    ".jpg": "image/jpeg",
    ".jpeg": "image/jpeg",
    ".gif": "image/gif",
    ".webp": "image/webp",
    ".avif": "image/avif",
    ".bmp": "image/bmp",
    ".svg": "image/svg+xml",
  }),
);

export const wikiFolder = z.object({ folder: z.string(), source: z.enum(["variable", "host", "data"]) });
export type WikiFolder = z.output<typeof wikiFolder>;

export async function findWiki(env: Env): Promise<WikiFolder> {
  if (env.WIKI_DIR) return { folder: env.WIKI_DIR, source: "variable" };
  const folder = path.join((await findHost(env)).folder, "wiki");
  if ((await statOf(folder))?.isDirectory()) return { folder, source: "host" };
  return { folder: ownWiki(env.DATA_DIR), source: "data" };
}

export function ownWiki(dataDir: string): string {
  return path.join(dataDir, "wiki");
}

export function imageTypeOf(name: string): string | undefined {
  return IMAGE_TYPES.get(path.extname(name).toLowerCase());
}

/** .git, .obsidian, .trash, editors' swap files, and installed packages. */
export function isIgnored(name: string): boolean {
  return name.startsWith(".") || name === "node_modules";
}

/** In the form in which the index has it. */
export const pathInput = verbatimText(LIMITS.path)
  .overwrite((typed) => typed.normalize().replace(/^(?:\.\/)+/, ""))
  .refine(
    (typed) => typed.split("/").every((name) => name && !isIgnored(name)),
    "must be relative to the wiki's folder, with no part that starts with a dot",
  );

/**
 * Where a file is, or null if it is missing or is reached through a link. A link that stays inside is not followed
 * either: it would give a private page a second path that is not private.
 */
export async function placeOf(folder: string, file: string): Promise<string | null> {
  const root = await realpath(folder).catch(() => null);
  if (root === null) return null;
  const place = path.join(root, file);
  const isInside = path.relative(root, place).split(path.sep)[0] !== "..";
  return isInside && (await realpath(place).catch(() => null)) === place ? place : null;
}

export const fault = z.enum(["too_large", "not_text", "unreadable", "link", "too_deep", "same_name"]);
export type Fault = z.output<typeof fault>;

/** Null if there is no such file. */
async function readBytes(folder: string, file: string, most: number): Promise<Buffer | Fault | null> {
  const place = await placeOf(folder, file);
  if (place === null) return null;
  return withFile<Buffer | Fault>(place, async (handle, { size }) =>
    size > most ? "too_large" : readRange(handle, 0, size),
  ).catch(() => "unreadable");
}

/** With its byte order mark and its line ends. A page in another encoding could hide that it is private. */
export async function readText(folder: string, file: string): Promise<{ text: string } | Fault | null> {
  const bytes = await readBytes(folder, file, LIMITS.wikiPageBytes);
  if (bytes === null || typeof bytes === "string") return bytes;
  return isUtf8(bytes) && !bytes.includes(0) ? { text: bytes.toString() } : "not_text";
}

/** The path as the disk spells it, as far as it exists. Macs decompose accents, and people vary the letter case. */
export async function spellingOf(folder: string, typed: string): Promise<string> {
  let file = "";
  for (const name of typed.split("/")) {
    const place = await placeOf(folder, file);
    const names = place === null ? [] : await readdir(place).catch(() => []);
    const found =
      names.find((other) => other.normalize() === name) ??
      names.find((other) => other.normalize().toLowerCase() === name.toLowerCase());
    file = path.posix.join(file, found ?? name);
  }
  return file;
}

/** Null if it is not an image in the folder, or is too large. */
export async function readImage(env: Env, typed: string): Promise<{ bytes: Buffer; type: string } | null> {
  const { data: asked } = pathInput.safeParse(typed);
  const type = asked && imageTypeOf(asked);
  if (!type) return null;
  const { folder } = await findWiki(env);
  const bytes = await readBytes(folder, await spellingOf(folder, asked), LIMITS.wikiImageBytes);
  return bytes === null || typeof bytes === "string" ? null : { bytes, type };
}
