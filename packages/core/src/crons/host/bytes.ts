// A log of any size, plain or compressed, in chunks between which the server goes on.
import type { FileHandle } from "node:fs/promises";
import path from "node:path";
import { pipeline, Readable } from "node:stream";
import { createGunzip, type ZlibOptions } from "node:zlib";
import { readRange } from "../../files/read.ts";

const CHUNK = 64 * 1024;

/** The names that rotation gives to a log such as `logs/cron.log`. */
export function rotatedFrom(log: string): RegExp {
  const { name, ext } = path.parse(log);
  return new RegExp(String.raw`^${name}\.(?:${ext.slice(1)}[.-].+|\d{4}-\d\d-\d\d.*)$`);
}

/** To its present end, so that a writer who never pauses cannot keep one read going. */
export async function* bytesOf(handle: FileHandle, from: number = 0): AsyncGenerator<Buffer> {
  const { size } = await handle.stat();
  for (let at = from; at < size; at += CHUNK) {
    const chunk = await readRange(handle, at, Math.min(at + CHUNK, size));
    yield chunk;
    if (chunk.length < CHUNK) return;
  }
}

/** Damage is thrown with a code that begins `Z_`. */
export function unzip(handle: FileHandle, options?: ZlibOptions): AsyncIterable<Buffer> {
  const gunzip = createGunzip({ chunkSize: CHUNK, ...options });
  return pipeline(Readable.from(bytesOf(handle), { objectMode: false }), gunzip, () => undefined);
}
