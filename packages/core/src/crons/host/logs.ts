// What the host's files say of one job.
import { type FileHandle, readdir } from "node:fs/promises";
import type { Cron } from "@jarvis/db";
import { z } from "zod";
import { iso } from "../../clock.ts";
import type { Context } from "../../context.ts";
import { codeOf, statOf, withFile } from "../../files/read.ts";
import { LIMITS } from "../../limits.ts";
import { CRON_LOG, findHost, resolveInside } from "./folder.ts";
import { lastLines, readHead, readLinesOf, readTail } from "./tails.ts";
import { taskNotes } from "./task-notes.ts";

/** Of a folder's files, this many are looked at: the last by name, which is by date. */
const MAX_COMPARED = 2000;

const logSource = z.enum(["task", "cron", "result"]);

export const logSection = z.object({
  title: z.string(),
  source: logSource,
  /** From the host's folder. It is empty for a job that is not a host's. */
  path: z.string(),
  content: z.string(),
  modifiedAt: z.string(),
});
export type LogSection = z.output<typeof logSection>;

export const logChoice = z.object({
  lines: z.int().min(1).max(LIMITS.logLines).default(100),
  source: z.enum(["all", ...logSource.options]).default("all"),
});
export type LogChoice = z.output<typeof logChoice>;

type Part = Pick<LogSection, "title" | "source" | "path"> & {
  read: (handle: FileHandle, size: number) => Promise<string>;
};

/** A file that is missing or empty has no section. A result is given from its beginning, whatever `lines` is. */
export async function readHostLogs(
  ctx: Context,
  { hostId }: Pick<Cron, "hostId">,
  { lines, source }: LogChoice,
): Promise<LogSection[]> {
  const { folder, found } = await findHost(ctx.env);
  if (!found || hostId === null) return [];
  const wants = (kind: LogSection["source"]): boolean => source === "all" || source === kind;
  const parts = [
    ...(wants("task") && isFileName(hostId) ? await taskLogs(folder, hostId) : []),
    ...(wants("cron") ? [await cronLines(ctx, hostId, lines)] : []),
    ...(wants("result") && isFileName(hostId) ? await newestResult(folder, hostId) : []),
  ];

  const sections: LogSection[] = [];
  for (const { read, ...part } of parts) {
    const file = await resolveInside(folder, part.path);
    const stats = file && (await statOf(file));
    if (!file || !stats) continue;
    const raw = await withFile(file, (handle, { size }) => read(handle, size)).catch(
      (error: unknown) => `[It cannot be read: ${codeOf(error)}]`,
    );
    const text = ctx.scrubber.scrub(raw ?? "").trimEnd();
    const content = part.source === "result" ? text : lastLines(text, lines);
    if (content) sections.push({ ...part, content, modifiedAt: iso(stats.mtimeMs) });
  }
  return sections;
}

/** An id such as `../config` would name files that are not its own. */
function isFileName(id: string): boolean {
  return !/[/\\]|^\.\.?$/.test(id);
}

/** The ids of the jobs that a file in `logs/` could belong to. */
export function ownersOfLog(name: string): string[] {
  const shapes = [/^(.+)\.log$/, /^(.+)-err\.log$/, /^claude-stderr-(.+?)(?:-\d{4}-?\d\d-?\d\d)?\.log$/];
  return shapes.flatMap((shape) => shape.exec(name)?.[1] ?? []);
}

async function taskLogs(folder: string, id: string): Promise<Part[]> {
  const isModelLog = (name: string): boolean =>
    name.startsWith(`claude-stderr-${id}`) && ownersOfLog(name).includes(id);
  const files = [
    { title: "Log", path: `logs/${id}.log` },
    { title: "Errors", path: `logs/${id}-err.log` },
    ...(await newest(folder, "logs", isModelLog)).map((path) => ({ title: "Model errors", path })),
  ];
  return files.map((file) => ({ ...file, source: "task", read: readTail }));
}

async function cronLines(ctx: Context, id: string, lines: number): Promise<Part> {
  const { aliases } = await taskNotes.read(ctx);
  const ids = [id, ...aliases.flatMap(([alias, of]) => (of === id ? alias : []))];
  const read: Part["read"] = (handle, size) => readLinesOf(handle, size, ids, lines);
  return { title: "Runs", source: "cron", path: CRON_LOG, read };
}

async function newestResult(folder: string, id: string): Promise<Part[]> {
  const paths = await newest(folder, `results/${id}`, (name) => /^[^.].*\.(?:md|txt|json)$/i.test(name));
  return paths.map((path) => ({ title: "Latest result", source: "result", path, read: readHead }));
}

/** The path of the file that was changed last, if there is one. */
async function newest(folder: string, within: string, fits: (name: string) => boolean): Promise<string[]> {
  const real = await resolveInside(folder, within);
  if (!real) return [];
  const entries = await readdir(real, { withFileTypes: true }).catch(() => []);
  const names = entries.flatMap((entry) => (entry.isFile() && fits(entry.name) ? entry.name : []));
  const dated = names
    .sort()
    .slice(-MAX_COMPARED)
    .map(async (name) => ({ name, time: (await statOf(real, name))?.mtimeMs ?? 0 }));
  const last = (await Promise.all(dated)).sort((a, b) => a.time - b.time).slice(-1);
  return last.map(({ name }) => `${within}/${name}`);
}
