import { mkdir, mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { type CliRun, connect, type Endpoint, LlmError, type Provider } from "@jarvis/llm";
import type { Context } from "../context.ts";
import { runProcess } from "../process/run-process.ts";

export const NOT_INSTALLED = `It is not installed. Run "npm install --global @anthropic-ai/claude-code", and see that claude is on the server's PATH.`;

/** `program` is the CLI, for the provider that is one. */
export function connectTo(ctx: Context, endpoint: Endpoint, program: string = "claude"): Provider {
  return connect({ ...endpoint, cli: { now: () => ctx.clock.now(), run: (run) => runCli(program, run) } });
}

/** It keeps the owner's home, where its login is, and has none of the server's secrets. */
async function runCli(file: string, { args, system, ...request }: CliRun): Promise<void> {
  const folder = await mkdtemp(path.join(tmpdir(), "jarvis-claude-"));
  const [cwd, systemFile] = [path.join(folder, "empty"), path.join(folder, "system.txt")];
  try {
    await mkdir(cwd);
    // Not an argument, which any user of the machine could read.
    await writeFile(systemFile, system);
    await runProcess({ ...request, file, cwd, args: args(systemFile) });
  } catch (error) {
    if (!(error instanceof Error && "syscall" in error && error.syscall === `spawn ${file}`)) throw error;
    throw new LlmError("not_ready", `${NOT_INSTALLED} (${error.message})`);
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}
