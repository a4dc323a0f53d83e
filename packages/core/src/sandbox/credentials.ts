// The files that stay hidden although they lie among what a box must read.
import path from "node:path";
import { entriesOf, linesOf, statOf } from "./paths.ts";

const PERSONAL =
  /^(?:\.env(?:\..*|rc)?|\.npmrc|\.yarnrc(?:\.yml)?|\.netrc|\.pypirc|\.condarc|\.git-credentials|\.?credentials(?:\.(?:toml|json))?|auth\.(?:json|toml))$/;
/** An install's own settings, which may only name a mirror, without which nothing could be fetched. */
const SETTINGS = /^(?:npmrc|pip\.conf)$/;
const LOGIN = /_auth|_password|\bkey\s*=|:\/\/[^/\s]*@/i;

export function isCredential(file: string): boolean {
  const name = path.basename(file);
  // A folder called .env is a Python environment.
  if (PERSONAL.test(name)) return statOf(file)?.isFile() === true;
  return SETTINGS.test(name) && linesOf(file).some((line) => LOGIN.test(line));
}

export function credentialsIn(folder: string): string[] {
  return [folder, path.join(folder, "etc")]
    .flatMap((place) => entriesOf(place).map(({ name }) => `${place}/${name}`))
    .filter(isCredential);
}

/** Root owns the password hashes and the host's keys, and needs no privilege to read them. */
export function notForEveryone(folder: string, depth: number): string[] {
  return entriesOf(folder).flatMap((entry) => {
    if (entry.isSymbolicLink()) return [];
    const file = path.join(folder, entry.name);
    if (((statOf(file)?.mode ?? 0) & 0o004) === 0) return file;
    return entry.isDirectory() && depth > 1 ? notForEveryone(file, depth - 1) : [];
  });
}
