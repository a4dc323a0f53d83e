// Where the memory files are.
import { existsSync, readdirSync, statSync } from "node:fs";
import path from "node:path";
import { z } from "zod";
import { sha256 } from "../text/digest.ts";
import { slugOf } from "../text/slug.ts";

/** An agent's files, in the order in which a memory passes through them. Whoever reads in this order misses none. */
export const shelf = z.enum(["notes", "long-term", "legacy"]);
export type Shelf = z.output<typeof shelf>;

export const RULES_FILE = "rules.md";

const PLAIN_ID = /^(?!(?:con|prn|aux|nul|com\d|lpt\d)$)[a-z\d][a-z\d-]{0,59}$/;

export function memoryFolder(dataDir: string): string {
  return path.join(dataDir, "memory");
}

/** Within the memory folder. An imported id can be any text, so only one that every disk takes is used as it is. */
export function fileOf(agentId: string, shelf: Shelf): string {
  const digest = (): string => Buffer.from(sha256(agentId), "base64url").toString("hex", 0, 6);
  return `${PLAIN_ID.test(agentId) ? agentId : `${slugOf(agentId, 40)}_${digest()}`}/${shelf}.md`;
}

export function isMemoryFile(name: string): boolean {
  return name === RULES_FILE || shelf.safeParse(/^[\w-]+\/(.+)\.md$/.exec(name)?.[1]).success;
}

/** Anything else in the folder, such as an editor's settings, is left alone. */
export function listMemoryFiles(folder: string): string[] {
  const isFile = (file: string): boolean => existsSync(file) && statSync(file).isFile();
  const agents = existsSync(folder) ? readdirSync(folder).sort() : [];
  return [
    RULES_FILE,
    ...agents.flatMap((agent) => shelf.options.map((name) => `${agent}/${name}.md`)),
  ].filter((name) => isMemoryFile(name) && isFile(path.join(folder, name)));
}
