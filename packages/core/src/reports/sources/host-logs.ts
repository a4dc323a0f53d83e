// The Jarvis host's logs of its RAG index and of its bot, with what has been rotated away from them.
import { readdir } from "node:fs/promises";
import path from "node:path";
import { stripVTControlCharacters } from "node:util";
import type { Env } from "../../config/env.ts";
import { bytesOf, rotatedFrom, unzip } from "../../crons/host/bytes.ts";
import { findHost } from "../../crons/host/folder.ts";
import { splitLines } from "../../crons/host/split.ts";
import { codeOf, statOf, withFile } from "../../files/read.ts";
import type { Figures, Period, Series } from "../shapes.ts";
import { Tally } from "../tally.ts";

const RAG_LOG = "logs/rag-index.log";
const BOT_LOG = "logs/discord-bot.jsonl";

const TIME = String.raw`(\d{4}-\d\d-\d\d[T ][\d:.]{5,18}(?:Z|[+-][\d:]{4,5})?)`;
const RAG_TIME = new RegExp(String.raw`^\s*\[${TIME}\]`, "i");
// By pattern and not as JSON, because only the start of a long line is read, and the long ones are the errors.
const BOT_TIME = new RegExp(String.raw`"ts"\s*:\s*"${TIME}"`, "i");
const BOT_LEVEL = /"level"\s*:\s*"(\w+)"/i;

interface Format {
  log: string;
  /** Returns the line's time, or NaN, and adds what it counts for. */
  read(line: string, tally: Tally): number;
  /** Every line should have a time, so one that has none is damage. */
  isStrict: boolean;
}

export async function readHostLogs(
  env: Pick<Env, "BOT_HOME">,
  period: Period,
  deadline: AbortSignal,
): Promise<Pick<Figures, "indexed" | "chunks" | "botErrors">> {
  const { folder, found } = await findHost(env);
  if (!found) return {};
  let size: { time: number; chunks: number } | undefined;
  const rag: Format = {
    log: RAG_LOG,
    isStrict: false,
    read(line, tally) {
      const time = Date.parse(RAG_TIME.exec(line)?.[1] ?? "");
      const files = /RAG index:\s*([\d,]{1,12}) new/i.exec(line)?.[1];
      const chunks = /([\d,]{1,12}) total chunks/i.exec(line)?.[1];
      if (files && tally.add(time, countIn(files)) && chunks && time >= (size?.time ?? 0))
        size = { time, chunks: countIn(chunks) };
      return time;
    },
  };
  const bot: Format = {
    log: BOT_LOG,
    isStrict: true,
    read(line, tally) {
      const level = BOT_LEVEL.exec(line)?.[1];
      const time = level ? Date.parse(BOT_TIME.exec(line)?.[1] ?? "") : NaN;
      if (/^(?:warn|error|fatal)/i.test(level ?? "")) tally.add(time);
      return time;
    },
  };
  const [indexed, botErrors] = await Promise.all(
    [rag, bot].map((format) => tallyLog(folder, format, period, deadline)),
  );
  return { indexed, chunks: size?.chunks, botErrors };
}

const countIn = (digits: string): number => Number(digits.replaceAll(",", ""));

async function tallyLog(
  folder: string,
  format: Format,
  period: Period,
  deadline: AbortSignal,
): Promise<Series | undefined> {
  const tally = new Tally(period);
  let earliest = Infinity;
  let source = format.log;
  try {
    const files = await filesOf(folder, format.log);
    if (files.length === 0) return undefined;
    for (source of files) {
      const writtenAt = (await statOf(folder, source))?.mtimeMs ?? Infinity;
      // An archive holds nothing newer than itself.
      const isOld = source !== format.log && writtenAt < Date.parse(period.before.from);
      const first = isOld ? writtenAt : await tallyFile(folder, source, format, tally, deadline);
      earliest = Math.min(earliest, first);
    }
    if (!tally.series.atLeast)
      tally.lacks({ reason: "begins_later", source: format.log }, [-Infinity, earliest]);
  } catch (error) {
    tally.lacks(deadline.aborted ? { reason: "too_large", source } : faultOf(error, source));
  }
  return tally.series;
}

function faultOf(error: unknown, source: string): Parameters<Tally["lacks"]>[0] {
  const code = codeOf(error);
  return code.startsWith("Z_")
    ? { reason: "damaged", source }
    : { reason: "unreadable", source, detail: code };
}

/** The log and its archives, the newest by name first. */
async function filesOf(folder: string, log: string): Promise<string[]> {
  const { dir, base } = path.parse(log);
  if (!(await statOf(folder, dir))) return [];
  const names = await readdir(path.join(folder, dir));
  const rotated = rotatedFrom(log);
  // While an archive is being compressed, it is there twice.
  const archives = names.filter(
    (name) => rotated.test(name) && !names.includes(/(.*)\.gz$/.exec(name)?.[1] ?? ""),
  );
  return [...names.filter((name) => name === base), ...archives.sort().reverse()].map(
    (name) => `${dir}/${name}`,
  );
}

/** Returns the earliest time in it. It throws only once the deadline has passed. */
async function tallyFile(
  folder: string,
  source: string,
  format: Format,
  tally: Tally,
  deadline: AbortSignal,
): Promise<number> {
  let earliest = Infinity;
  async function* watched(chunks: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
    for await (const chunk of chunks) {
      deadline.throwIfAborted();
      yield chunk;
    }
  }
  try {
    const isFile = await withFile(path.join(folder, source), async (handle) => {
      const chunks = watched(source.endsWith(".gz") ? unzip(handle) : bytesOf(handle));
      // A line without a time lies somewhere between its neighbours.
      let last = -Infinity;
      let untimed = false;
      for await (const lines of splitLines(chunks, 0, true)) {
        for (const { text } of lines) {
          // Entries that only a carriage return parts would be read as the first of them.
          const time = text.includes("\r") ? NaN : format.read(stripVTControlCharacters(text), tally);
          if (Number.isNaN(time)) {
            untimed ||= text.trim() !== "";
            continue;
          }
          if (untimed && format.isStrict) tally.lacks({ reason: "damaged", source }, [last, time + 1]);
          [earliest, last, untimed] = [Math.min(earliest, time), time, false];
        }
      }
      if (untimed && (format.isStrict || earliest === Infinity))
        tally.lacks({ reason: "damaged", source }, [last, Infinity]);
      return true;
    });
    if (!isFile) tally.lacks({ reason: "unreadable", source });
  } catch (error) {
    deadline.throwIfAborted();
    tally.lacks(faultOf(error, source));
  }
  return earliest;
}
