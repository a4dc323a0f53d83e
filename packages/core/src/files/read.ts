// Reading files that other programs own, and that may be gone or be something else by the time they are opened.
import { constants, type Stats } from "node:fs";
import { type FileHandle, open, stat } from "node:fs/promises";
import path from "node:path";

export function statOf(...parts: string[]): Promise<Stats | null> {
  return stat(path.join(...parts)).catch(() => null);
}

export function codeOf(error: unknown): string {
  return (error as NodeJS.ErrnoException).code ?? String(error);
}

/** Null if there is no such file, or if it is a folder or a pipe. */
export async function withFile<T>(
  file: string,
  use: (handle: FileHandle, stats: Stats) => Promise<T>,
): Promise<T | null> {
  // Opening a pipe would otherwise wait for a writer.
  const handle = await open(file, constants.O_RDONLY | constants.O_NONBLOCK).catch((error: unknown) => {
    if (["ENOENT", "ENOTDIR"].includes(codeOf(error))) return null;
    throw error;
  });
  try {
    const stats = await handle?.stat();
    return handle && stats?.isFile() ? await use(handle, stats) : null;
  } finally {
    await handle?.close();
  }
}

export async function readRange(handle: FileHandle, start: number, end: number): Promise<Buffer> {
  const { buffer, bytesRead } = await handle.read(Buffer.allocUnsafe(end - start), 0, end - start, start);
  return buffer.subarray(0, bytesRead);
}
