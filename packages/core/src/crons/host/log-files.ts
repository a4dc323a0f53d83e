// Finds the lines of cron.log that have not been read. A file is known by its lines and not by its name or inode,
// so renaming, compressing, truncating, trimming and replacing all come down to one question: where is the last
// line that was read?
import { constants } from "node:fs";
import { type FileHandle, open, readdir } from "node:fs/promises";
import path from "node:path";
import { constants as zlib } from "node:zlib";
import { codeOf, statOf } from "../../files/read.ts";
import { sha256 } from "../../text/digest.ts";
import { bytesOf, rotatedFrom, unzip } from "./bytes.ts";
import { CRON_LOG } from "./folder.ts";
import { type LogLine, splitLines } from "./split.ts";

const ARCHIVE = rotatedFrom(CRON_LOG);
const MAX_ARCHIVES = 100;

/** Stands for a stamped line, without keeping its text. */
interface Mark {
  stamp: string;
  digest: string;
}

/** A place in the file that was read last, whatever its name is now. */
export interface Cursor {
  first: Mark;
  last: Mark & { start: number };
  offset: number;
}

export interface Batch {
  lines: LogLine[];
  bytes: number;
  /** Where to go on, once these lines are stored. */
  cursor: Cursor;
}

/** What is known of a file as its reading begins. */
type Place = Pick<Cursor, "offset"> & Partial<Cursor>;

function markOf({ text, stamped }: LogLine): Mark {
  return { stamp: stamped?.stamp ?? "", digest: sha256(text) };
}

function isMarked(line: LogLine, { stamp, digest }: Mark): boolean {
  return line.stamped?.stamp === stamp && markOf(line).digest === digest;
}

class LogFile {
  private constructor(
    private readonly handle: FileHandle,
    private readonly name: string,
  ) {}

  /** It yields nothing for a file that is missing, or is a folder or a pipe. */
  static async *opened<T>(file: string, read: (log: LogFile) => AsyncGenerator<T>): AsyncGenerator<T> {
    if (!(await statOf(file))?.isFile()) return;
    const handle = await open(file, constants.O_RDONLY | constants.O_NONBLOCK).catch((error: unknown) => {
      // One archive that cannot be opened must not stop the log from being followed.
      if (codeOf(error) === "ENOENT" || (codeOf(error) === "EACCES" && ARCHIVE.test(path.basename(file))))
        return null;
      throw error;
    });
    if (!handle) return;
    try {
      yield* read(new LogFile(handle, path.basename(file)));
    } finally {
      await handle.close();
    }
  }

  private get isArchive(): boolean {
    return ARCHIVE.test(this.name);
  }

  lines(from: number): AsyncGenerator<LogLine[]> {
    return splitLines(
      this.name.endsWith(".gz") ? this.unzipped(from) : bytesOf(this.handle, from),
      from,
      this.isArchive,
    );
  }

  /** Of a damaged archive, what comes before the damage. */
  private async *unzipped(from: number): AsyncGenerator<Buffer> {
    let position = 0;
    try {
      for await (const chunk of unzip(this.handle, { finishFlush: zlib.Z_SYNC_FLUSH })) {
        yield chunk.subarray(Math.max(0, from - position));
        position += chunk.length;
      }
    } catch (error) {
      if (!codeOf(error).startsWith("Z_")) throw error;
    }
  }

  async hasPlace({ last, offset }: Cursor): Promise<boolean> {
    if (!this.isArchive && (await this.handle.stat()).size < offset) return false;
    for await (const [line] of this.lines(last.start)) return line !== undefined && isMarked(line, last);
    return false;
  }

  /** Where its unread lines begin, or null if it has none. */
  async locate(cursor: Cursor | null): Promise<Place | null> {
    if (!cursor) return { offset: 0 };
    if (await this.hasPlace(cursor)) return cursor;
    const { last, offset } = cursor;
    let first: Mark | undefined;
    let found: Omit<Cursor, "first"> | undefined;
    let newer: number | undefined;
    for await (const lines of this.lines(0)) {
      for (const line of lines) {
        if (!line.stamped) {
          if (line.start === found?.offset && line.end - found.last.start <= offset - last.start)
            found.offset = line.end;
          continue;
        }
        first ??= markOf(line);
        // Of lines that are alike, the one at the old place or the nearest before it: trimming moves lines back.
        if (found && line.start > last.start) return { ...found, first };
        if (isMarked(line, last)) found = { last: { ...last, start: line.start }, offset: line.end };
        if (line.stamped.stamp > last.stamp || (line.stamped.stamp === last.stamp && !this.isArchive))
          newer ??= line.start;
      }
    }
    if (found) return { ...found, first };
    if (first?.digest !== cursor.first.digest) return { offset: 0 };
    // The same file without that line: an older copy, or one that was edited.
    return newer === undefined ? null : { first, offset: newer };
  }

  async *read(place: Place | null): AsyncGenerator<Batch> {
    if (!place) return;
    let { first, last, offset } = place;
    for await (const lines of this.lines(place.offset)) {
      const [earliest, latest] = [
        lines.find(({ stamped }) => stamped),
        lines.findLast(({ stamped }) => stamped),
      ];
      first ??= earliest && markOf(earliest);
      if (latest) last = { ...markOf(latest), start: latest.start };
      const from = offset;
      offset = lines.at(-1)?.end ?? from;
      // Until a file has a stamped line, there is nothing to know it by.
      if (first && last) yield { lines, bytes: offset - from, cursor: { first, last, offset } };
    }
  }
}

/** Oldest first: the rest of the file that was being read, any that were rotated away after it, and cron.log. */
export async function* unreadLines(folder: string, stored: Cursor | null): AsyncGenerator<Batch> {
  const current = path.join(folder, CRON_LOG);
  let cursor = stored;
  const moving = async function* (log: LogFile, place: Place | null): AsyncGenerator<Batch> {
    for await (const batch of log.read(place)) {
      cursor = batch.cursor;
      yield batch;
    }
  };

  const same = { isThere: false };
  yield* LogFile.opened(current, async function* (log) {
    same.isThere = cursor !== null && (await log.hasPlace(cursor));
    if (same.isThere) yield* log.read(cursor);
  });
  if (same.isThere) return;

  const rest = async function* (log: LogFile): AsyncGenerator<Batch> {
    yield* moving(log, await log.locate(cursor));
  };
  // The log can be rotated again while its archives are read.
  for (const done = new Set<string>(); ;) {
    const files = (await archivesFrom(path.dirname(current), cursor)).filter((file) => !done.has(file));
    if (files.length === 0) break;
    for (const file of files) {
      done.add(file);
      yield* LogFile.opened(file, rest);
    }
  }
  yield* LogFile.opened(current, rest);
}

/** Those that begin no earlier than the cursor's file, in order. */
async function archivesFrom(logs: string, cursor: Cursor | null): Promise<string[]> {
  const names = (await readdir(logs).catch(() => [])).filter((name) => ARCHIVE.test(name));
  const dated = await Promise.all(
    names.map(async (name) => ({
      file: path.join(logs, name),
      time: (await statOf(logs, name))?.mtimeMs ?? 0,
    })),
  );
  const archives: (Mark & { file: string })[] = [];
  for (const { file } of dated.sort((a, b) => a.time - b.time).slice(-MAX_ARCHIVES)) {
    for await (const { cursor: begun } of LogFile.opened(file, (log) => log.read({ offset: 0 }))) {
      archives.push({ file, ...begun.first });
      break;
    }
  }
  archives.sort((a, b) => a.stamp.localeCompare(b.stamp));
  const from = archives.findIndex(
    ({ stamp, digest }) => !cursor || digest === cursor.first.digest || stamp > cursor.first.stamp,
  );
  return from === -1 ? [] : archives.slice(from).map(({ file }) => file);
}
