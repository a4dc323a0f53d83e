// Whether the sandbox works here, found out by giving it a program that looks for what it should not find.
import { existsSync } from "node:fs";
import { mkdir, rm, writeFile } from "node:fs/promises";
import path from "node:path";
import type { Context } from "../context.ts";
import { clipLine } from "../text/clip.ts";
import type { Box } from "./box.ts";
import { findConfiner, runInBox } from "./run-in-box.ts";

/** In a container the server can be process 1 or 2, which are also the ids that a new sandbox gives out. */
const PROBE = `
{ read -r _ < "$1" && echo "found: it could read a hidden file"; true > "$1.written"; } 2>/dev/null
[ "$2" -le "$$" -a "$$" -le 2 ] || ! kill -0 "$2" 2>/dev/null || echo "found: it could reach the server's process"
true > "$TMPDIR/probe" && echo ran`;

/** Null if it works, and otherwise what is wrong and what to do. */
export async function sandboxFault(
  ctx: Pick<Context, "env">,
  box: Box,
  signal: AbortSignal,
): Promise<string | null> {
  const fault = await probe(ctx, box, signal).catch((error: unknown) => {
    signal.throwIfAborted();
    return (error as Error).message;
  });
  return (
    fault &&
    `${fault.trim()} Or turn the sandbox off for the project, which lets its agent do all that the server's user can.`
  );
}

async function probe(ctx: Pick<Context, "env">, box: Box, signal: AbortSignal): Promise<string | null> {
  const confiner = findConfiner();
  const bait = path.join(box.own, "probe");
  await mkdir(box.own, { recursive: true, mode: 0o700 });
  await writeFile(bait, "hidden\n");
  let said = "";
  try {
    const { exitCode } = await runInBox(
      ctx,
      { ...box, confined: true },
      {
        ...{ file: "/bin/sh", args: ["-c", PROBE, "probe", bait, String(process.pid)], env: {}, signal },
        onOutput: (_, text) => void (said += text),
      },
    );
    const found: string[] = said.match(/(?<=^found: ).*/gm) ?? [];
    if (existsSync(`${bait}.written`)) found.push("it could write outside its folders");
    if (found.length > 0)
      return `${confiner.file} ran a program without confining it: ${found.join(", and ")}. ${confiner.install}`;
    if (exitCode === 0 && /^ran$/m.test(said)) return null;
    return `${confiner.name} could not run a program (${clipLine(said, 300) || `exit code ${exitCode ?? "none"}`}). ${confiner.remedyFor(said)}`;
  } finally {
    for (const file of [bait, `${bait}.written`]) await rm(file, { force: true });
  }
}
