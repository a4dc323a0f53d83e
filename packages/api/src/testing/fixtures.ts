// For tests only: the data folders that releases have left, each kept as a tar file.
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import type { Contents } from "./full-company.ts";

const FOLDER = fileURLToPath(new URL("../../../../prisma/fixtures", import.meta.url));
const CONTENTS = "contents.json";

export type Fixture = Contents & { savedAt: number };

/** Oldest first. */
export function listFixtures(): string[] {
  return readdirSync(FOLDER)
    .filter((file) => file.endsWith(".tar.gz"))
    .sort();
}

/** `members` are in `dataDir`. Returns the file. */
export function packFixture(name: string, dataDir: string, members: string[], fixture: Fixture): string {
  const file = path.join(FOLDER, `${name}.tar.gz`);
  writeFileSync(path.join(dataDir, CONTENTS), JSON.stringify(fixture, null, 2));
  execFileSync("tar", ["--numeric-owner", "-czf", file, "-C", dataDir, CONTENTS, ...members]);
  return file;
}

export function unpackFixture(file: string, dataDir: string): Fixture {
  execFileSync("tar", ["-xzf", path.join(FOLDER, file), "-C", dataDir]);
  return JSON.parse(readFileSync(path.join(dataDir, CONTENTS), "utf8")) as Fixture;
}
