// The one way to run git. It runs no hook, no file monitor and no housekeeping, whatever the repository asks for.
import { spawn } from "node:child_process";
import { once } from "node:events";
import type { Readable } from "node:stream";
import { inheritedVariables } from "../config/env.ts";
import { Refusal } from "../refusal.ts";

/** `core.hooksPath` may name a folder of tracked files, which an agent can have written. */
const OPTIONS = [
  ...["core.hooksPath=/dev/null", "core.fsmonitor=false", "submodule.recurse=false", "core.quotePath=false"],
  ...["gc.auto=0", "maintenance.auto=false", "log.showSignature=false", "color.ui=false"],
].flatMap((setting) => ["-c", setting]);

const VARIABLES = {
  LC_ALL: "C",
  GIT_TERMINAL_PROMPT: "0",
  GIT_OPTIONAL_LOCKS: "0",
  GIT_LITERAL_PATHSPECS: "1",
};
const MAX_OUTPUT_BYTES = 20_000_000;

export class GitError extends Error {}

export interface GitOptions {
  input?: string;
  env?: Record<string, string>;
  /** What it prints past this is dropped. */
  maxBytes?: number;
}

export class Git {
  constructor(
    readonly folder: string,
    private readonly env: Record<string, string> = {},
  ) {}

  /** What it printed, without the last line break. Throws a GitError if it fails. */
  async run(args: string[], options?: GitOptions): Promise<string> {
    const { exitCode, stdout, stderr } = await this.attempt(args, options);
    if (exitCode !== 0)
      throw new GitError(`git ${args[0] ?? ""}: ${stderr.trim() || `exit code ${exitCode ?? "none"}`}`);
    return stdout.replace(/\n$/, "");
  }

  /** The same, but null if it fails. */
  ask(args: string[], options?: GitOptions): Promise<string | null> {
    return this.run(args, options).catch((error: unknown) => {
      if (error instanceof GitError) return null;
      throw error;
    });
  }

  /** For a command that is given `-z`. */
  async list(args: string[], options?: GitOptions): Promise<string[]> {
    return (await this.run(args, options)).split("\0").slice(0, -1);
  }

  /** Null if there is no such commit. */
  commitAt(ref: string): Promise<string | null> {
    return this.ask(["rev-parse", "--verify", "--quiet", "--end-of-options", `${ref}^{commit}`]);
  }

  private async attempt(
    args: string[],
    { input, env, maxBytes = MAX_OUTPUT_BYTES }: GitOptions = {},
  ): Promise<{ exitCode: number | null; stdout: string; stderr: string }> {
    // It is never aborted, and outlives a killed server: cut short, it would leave a lock or half a checkout.
    const child = spawn("git", ["-C", this.folder, ...OPTIONS, ...args], {
      env: inheritedVariables({ ...VARIABLES, ...this.env, ...env }),
      detached: true,
    });
    child.stdin.on("error", () => undefined).end(input);
    const closed = once(child, "close").catch((error: unknown) => {
      throw (error as NodeJS.ErrnoException).code === "ENOENT" ? new Refusal("no_git") : error;
    });
    const [stdout, stderr] = await Promise.all([
      read(child.stdout, maxBytes),
      read(child.stderr, 10_000),
      closed,
    ]);
    return { exitCode: child.exitCode, stdout, stderr };
  }
}

async function read(stream: Readable, maxBytes: number): Promise<string> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of stream as AsyncIterable<Buffer>) {
    if (size < maxBytes) chunks.push(chunk.subarray(0, maxBytes - size));
    size += chunk.length;
  }
  return Buffer.concat(chunks).toString();
}
