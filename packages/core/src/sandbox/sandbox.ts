// Runs a program where it can write only what its box names.
import { mkdir } from "node:fs/promises";
import { homedir } from "node:os";
import path from "node:path";
import type { Context } from "../context.ts";
import { type ProcessRequest, type ProcessResult, runProcess } from "../process/run-process.ts";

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
}

export async function runInBox(
  ctx: Context,
  box: Box,
  request: Omit<ProcessRequest, "cwd">,
): Promise<ProcessResult> {
  const [home, tmp] = [path.join(box.own, "home"), path.join(box.own, "tmp")];
  for (const folder of [home, tmp, box.cache]) await mkdir(folder, { recursive: true, mode: 0o700 });
  const env = { HOME: home, TMPDIR: tmp, XDG_CACHE_HOME: box.cache, ...request.env };
  if (!box.confined) return runProcess({ ...request, cwd: box.work, env });
  const bind = (option: string, ...folders: string[]): string[] =>
    folders.flatMap((folder) => [option, folder, folder]);
  const args = [
    ...["--ro-bind", "/", "/", "--dev", "/dev", "--proc", "/proc", "--unshare-pid", "--die-with-parent"],
    ...[homedir(), ctx.env.DATA_DIR, ...box.hidden].flatMap((folder) => ["--tmpfs", folder]),
    ...bind("--bind", home, tmp, box.cache),
    ...bind(box.writable ? "--bind" : "--ro-bind", box.work),
    ...bind("--ro-bind", path.join(box.work, ".git"), ...box.readable),
    ...["--chdir", box.work, "--", request.file, ...request.args],
  ];
  return runProcess({ ...request, file: "bwrap", args, cwd: box.work, env });
}

/** Found out by running it. Null if it works, and otherwise what is wrong and what to do. */
export async function sandboxFault(ctx: Context, box: Box, signal: AbortSignal): Promise<string | null> {
  let said = "";
  const request = {
    file: "true",
    args: [],
    env: {},
    signal,
    onOutput: (_: string, text: string) => void (said += text),
  };
  const { exitCode } = await runInBox(ctx, box, request).catch((error: unknown) => {
    signal.throwIfAborted();
    said = String(error);
    return { exitCode: 1 };
  });
  return exitCode === 0 ? null : said;
}
