import { stat } from "node:fs/promises";
import { resolveFolder } from "../../config/env.ts";
import { runProcess } from "../../process/run-process.ts";
import type { SpecOf } from "../spec.ts";
import type { Executor } from "./executor.ts";

export const runShell: Executor<SpecOf<"shell">> = async (_ctx, spec, attempt) => {
  const cwd = resolveFolder(spec.folder || "~");
  // Starting would fail too, but blame the shell.
  if (!(await stat(cwd).catch(() => null))?.isDirectory())
    return { cause: "start", message: `The working folder ${cwd} does not exist.` };
  const { exitCode, signal, leftOthers } = await runProcess({
    file: "/bin/sh",
    args: ["-c", spec.command],
    cwd,
    env: { ...Object.fromEntries(spec.env.map(({ name, value }) => [name, value])), ...attempt.secrets },
    signal: attempt.job.signal,
    onOutput: (stream, text) => attempt.print(stream, text),
  });
  if (leftOthers) attempt.note("The command left processes running, and they were ended");
  return signal ? { cause: "signal", message: signal } : { cause: exitCode === 0 ? null : "exit", exitCode };
};
