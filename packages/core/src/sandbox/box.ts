import path from "node:path";

export interface Box {
  /** False where the owner has turned the sandbox off. The program still gets its own home and few variables. */
  confined: boolean;
  /** The working folder. Its `.git` is always read-only. */
  work: string;
  writable: boolean;
  /** Holds its private home and temporary folder, which are made on demand. */
  own: string;
  /** The package cache. */
  cache: string;
  /** Read-only, even inside what is hidden: the git folders. */
  readable: string[];
  /** Hidden, besides the data folder, the server's `.env` and the owner's home: the owner's own checkout. */
  hidden: string[];
  /** The words of the owner's own command. Those that are absolute paths of files can be read. Never an agent's words. */
  named?: string[];
}

/** Both have the same path inside the sandbox as outside. */
export function privateFolders({ own }: Pick<Box, "own">): { home: string; tmp: string } {
  return { home: path.join(own, "home"), tmp: path.join(own, "tmp") };
}
