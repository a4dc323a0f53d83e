import { type ChildProcess, spawn, type StdioOptions } from "node:child_process";
import { once } from "node:events";
import type { Readable } from "node:stream";
import { finished } from "node:stream/promises";
import { setTimeout } from "node:timers/promises";
import { nanoid } from "nanoid";
import { inheritedVariables } from "../config/env.ts";
import { startKeeper } from "./keeper.ts";
import { openPipes } from "./pipes.ts";

/** For the last of the output, if something that has escaped the keeper still holds the pipes. */
const DRAIN_MS = 2000;
const MARK = "JARVIS_PROCESS";

export interface ProcessRequest {
  file: string;
  args: string[];
  cwd: string;
  /** Laid over `inheritedVariables()`. The process gets nothing else of the server's. */
  env: Record<string, string>;
  /** All of its standard input, or a stream for a conversation with it. */
  input?: string | Readable;
  signal: AbortSignal;
  onOutput(stream: "stdout" | "stderr", text: string): void;
}

export interface ProcessResult {
  exitCode: number | null;
  signal: NodeJS.Signals | null;
  /** It had left processes running, and they were ended. */
  leftOthers: boolean;
}

/** Nothing that the process started outlives this call, or the server. Rejects if it cannot be started, or is aborted. */
export async function runProcess(request: ProcessRequest): Promise<ProcessResult> {
  const { file, args, cwd, env, signal, input = "" } = request;
  const mark = nanoid();
  const keeper = await startKeeper(`${MARK}=${mark}`);
  const end = (): void => void keeper.end();
  try {
    const pipes = await openPipes(typeof input === "string" ? input : "");
    const closed = (["stdout", "stderr"] as const).map((stream) =>
      finished(
        pipes[stream].setEncoding("utf8").on("data", (text: string) => request.onOutput(stream, text)),
      ).catch(() => undefined),
    );
    let child: ChildProcess;
    try {
      signal.throwIfAborted();
      const variables = inheritedVariables({ ...env, [MARK]: mark });
      const [stdin, ...output] = pipes.stdio;
      const stdio: StdioOptions = [typeof input === "string" ? stdin : "pipe", ...output];
      child = spawn(file, args, { cwd, env: variables, detached: true, stdio });
    } finally {
      pipes.handedOver();
    }
    if (child.pid !== undefined) keeper.keep(child.pid);
    // It may end without reading it all.
    if (typeof input !== "string" && child.stdin) input.pipe(child.stdin).on("error", () => undefined);
    signal.addEventListener("abort", end);
    await once(child, "exit");
    // One that tidies up and exits with 0 when it is told to stop has still not done its work.
    const wasStopped = signal.aborted;

    const leftOthers = await keeper.end();
    await Promise.race([Promise.all(closed), setTimeout(DRAIN_MS, null, { ref: false })]);
    pipes.stdout.destroy();
    pipes.stderr.destroy();
    if (wasStopped) signal.throwIfAborted();
    return { exitCode: child.exitCode, signal: child.signalCode, leftOthers };
  } finally {
    signal.removeEventListener("abort", end);
    end();
  }
}
