// Questions about the server's files. Whatever is missing or unreadable is simply not there.
import {
  accessSync,
  constants,
  type Dirent,
  readdirSync,
  readFileSync,
  readlinkSync,
  realpathSync,
  type Stats,
  statSync,
} from "node:fs";
import path from "node:path";
import { inheritedVariables } from "../config/env.ts";

export function orNull<T>(ask: () => T): T | null {
  try {
    return ask();
  } catch {
    return null;
  }
}

export const statOf = (file: string): Stats | null =>
  orNull(() => statSync(file, { throwIfNoEntry: false })) ?? null;
export const realOf = (file: string): string | null =>
  statOf(file) && orNull(() => realpathSync.native(file));
export const entriesOf = (folder: string): Dirent[] =>
  orNull(() => readdirSync(folder, { withFileTypes: true })) ?? [];
export const linesOf = (file: string): string[] =>
  orNull(() => readFileSync(file, "utf8").split(/\r?\n/)) ?? [];

/** A folder also holds itself. */
export function holds(outer: string, inner: string): boolean {
  return outer === "/" || inner === outer || inner.startsWith(`${outer}/`);
}

export interface Link {
  path: string;
  target: string;
}

/** The symbolic links that are followed on the way to a file that exists, each by its own real place. */
export function linksTo(file: string): Link[] {
  const real = realOf(file);
  if (real === null || real === file) return [];
  const folder = path.dirname(file);
  const place = path.join(realOf(folder) ?? folder, path.basename(file));
  const target = orNull(() => readlinkSync(place));
  if (target === null) return linksTo(folder);
  // Not `join`, which would take a `..` off the text, where the system takes it off the folder that a link led to.
  const next = path.isAbsolute(target) ? target : `${path.dirname(place)}/${target}`;
  return [...linksTo(folder), { path: place, target }, ...linksTo(next)];
}

export function entriesOnPath(): string[] {
  return [...new Set(inheritedVariables().PATH?.split(":"))];
}

/** A relative entry would name something else in each working folder, where an agent may have put anything. */
export function foldersOnPath(): string[] {
  return entriesOnPath().filter((folder) => path.isAbsolute(folder));
}

export function isProgram(file: string): boolean {
  return statOf(file)?.isFile() === true && orNull(() => accessSync(file, constants.X_OK)) !== null;
}

/** Its absolute path on the server's PATH. */
export function findProgram(name: string): string | undefined {
  return foldersOnPath()
    .map((folder) => path.join(folder, name))
    .find(isProgram);
}
