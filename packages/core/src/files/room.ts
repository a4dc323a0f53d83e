// Telling that a disk is full.
import { statfsSync } from "node:fs";
import { StartupError } from "../refusal.ts";

/** With less, work would begin only to fail. */
const ROOM_BYTES = 1_000_000;
export const LOOK_FOR_ROOM_MS = 2000;

/** In the words of Node, SQLite and git. Prisma passes on the words and not the code. */
const FULL = /^(?:ENOSPC|EDQUOT):|database or disk is full|No space left on device/;

export function isDiskFull(error: unknown): boolean {
  return error instanceof Error && (FULL.test(error.message) || isDiskFull(error.cause));
}

export function hasRoom(folder: string): boolean {
  const { blocks, bfree, bavail, bsize } = statfsSync(folder);
  // Root may use the reserved blocks. A network or FUSE disk may give no figures at all.
  return blocks === 0 || (process.getuid?.() === 0 ? bfree : bavail) * bsize >= ROOM_BYTES;
}

export function requireRoom(folder: string): void {
  if (!hasRoom(folder))
    throw new StartupError(
      `The disk that holds ${folder} is full. Make room, then try again. Nothing is lost.`,
    );
}
