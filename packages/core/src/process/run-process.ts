import { spawn } from "node:child_process";
import { once } from "node:events";
import { setTimeout } from "node:timers/promises";
import { nanoid } from "nanoid";
import { inheritedVariables } from "../config/env.ts";
import { startKeeper } from "./keeper.ts";

/** For the last of the output, if something that has escaped the keeper still holds the pipes. */
const DRAIN_MS = 2000;
const MARK = "JARVIS_PROCESS";

export interface ProcessRequest {
  file: string;
  args: string[];
  cwd: string;
  /** Laid over `inheritedVariables()`. The process gets nothing else of the server's. */
  env: Record<string, string>;
  /** Its standard input, which is then closed. */
  input?: string;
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
  const { file, args, cwd, env, signal } = request;
  const mark = nanoid();
  const keeper = await startKeeper(`${MARK}=${mark}`);
  const end = (): void => void keeper.end();
  try {
    signal.throwIfAborted();
    const child = spawn(file, args, {
      cwd,
      env: inheritedVariables({ ...env, [MARK]: mark }),
      detached: true,
      stdio: "pipe",
    });
    // It need not read it.
    child.stdin.on("error", () => undefined).end(request.input);
    if (child.pid !== undefined) keeper.keep(child.pid);
    signal.addEventListener("abort", end);
    await once(child, "spawn");
    for (const stream of ["stdout", "stderr"] as const)
      child[stream].setEncoding("utf8").on("data", (text: string) => request.onOutput(stream, text));
    const closed = once(child, "close");
    await once(child, "exit");
    // One that tidies up and exits with 0 when it is told to stop has still not done its work.
    const wasStopped = signal.aborted;

    const leftOthers = await keeper.end();
    await Promise.race([closed, setTimeout(DRAIN_MS, null, { ref: false })]);
    child.stdout.destroy();
    child.stderr.destroy();
    if (wasStopped) signal.throwIfAborted();
    return { exitCode: child.exitCode, signal: child.signalCode, leftOthers };
  } finally {
    signal.removeEventListener("abort", end);
    end();
  }
}
