// Parts of files of any size, in bounded time and memory. Each is cut between lines or words, never within a secret.
import type { FileHandle } from "node:fs/promises";
import { stripVTControlCharacters } from "node:util";
import { readRange } from "../../files/read.ts";
import { parseLine } from "./line.ts";

const MAX_BYTES = 256 * 1024;
const BLOCK = 512 * 1024;
/** The host rotates its log at 2 MB. */
const MAX_SEARCHED = 16 * 1024 * 1024;
const STAMP_AHEAD = /\n(?=\[\d{4}-\d\d-\d\d[ \tT][\d:]{8}\][ \t]+\[)/;

function decode(bytes: Buffer): string {
  const text = new TextDecoder().decode(bytes).replaceAll("\r\n", "\n").replaceAll("\0", "");
  // A colour can stand in the middle of a secret.
  return stripVTControlCharacters(text);
}

/** For text whose beginning was cut off. */
function fromWholeLine(text: string): string {
  const lineEnd = text.trimEnd().indexOf("\n");
  return lineEnd === -1 ? text.replace(/^\S{0,4096}/, "…") : text.slice(lineEnd + 1);
}

/** For text whose end was cut off. */
export function toWholeWord(text: string): string {
  const wordStart = text.slice(-4096).search(/\s\S*$/);
  return `${text.slice(0, Math.max(0, text.length - 4096) + wordStart + 1)}…`;
}

export async function readHead(handle: FileHandle, size: number): Promise<string> {
  const text = decode(await readRange(handle, 0, Math.min(size, MAX_BYTES)));
  return size > MAX_BYTES ? toWholeWord(text) : text;
}

export async function readTail(handle: FileHandle, size: number): Promise<string> {
  const text = decode(await readRange(handle, Math.max(0, size - MAX_BYTES), size));
  return size > MAX_BYTES ? fromWholeLine(text) : text;
}

/** At least the last `wanted` lines that cron.log has of these ids, each with the plain output that follows it. */
export async function readLinesOf(
  handle: FileHandle,
  size: number,
  ids: string[],
  wanted: number,
): Promise<string> {
  let entries: string[] = [];
  let text = "";
  for (let end = size; end > Math.max(0, size - MAX_SEARCHED);) {
    const start = Math.max(0, end - BLOCK);
    const block = await readRange(handle, start, end);
    // What comes before the block's first stamp is read again, with the line that it belongs to.
    const skipped = start === 0 ? 0 : block.toString("latin1").search(STAMP_AHEAD) + 1;
    end = start + skipped;
    if (!ids.some((id) => block.includes(`[${id}]`))) continue;
    const found = decode(block.subarray(skipped))
      .trimEnd()
      .split(STAMP_AHEAD)
      .filter((entry) => ids.includes(parseLine(entry)?.id ?? ""));
    entries = [...found, ...entries];
    text = entries.join("\n");
    if (entries.length >= wanted || text.length > MAX_BYTES) break;
  }
  return text.length > MAX_BYTES ? fromWholeLine(text.slice(-MAX_BYTES)) : text;
}

export function lastLines(text: string, count: number): string {
  return text.trimEnd().split("\n").slice(-count).join("\n");
}
