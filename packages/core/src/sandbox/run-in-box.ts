import { mkdir, rm, writeFile } from "node:fs/promises";
import { platform } from "node:os";
import path from "node:path";
import type { Context } from "../context.ts";
import { type ProcessRequest, type ProcessResult, runProcess } from "../process/run-process.ts";
import { type Box, privateFolders } from "./box.ts";
import { bubblewrap } from "./bubblewrap.ts";
import type { Confiner } from "./confiner.ts";
import { layoutOf } from "./layout.ts";
import { findManagers } from "./managers.ts";
import { seatbelt } from "./seatbelt.ts";
import { variablesFor } from "./variables.ts";

const CONFINERS: Partial<Record<NodeJS.Platform, Confiner>> = { linux: bubblewrap, darwin: seatbelt };

export function findConfiner(): Confiner & { file: string } {
  const confiner = CONFINERS[platform()];
  if (!confiner)
    throw new Error(
      `There is a sandbox for Linux and macOS, and this is ${platform()}. On Windows, run the server in WSL 2.`,
    );
  const file = confiner.find();
  if (!file)
    throw new Error(`${confiner.name} is not installed, or not on the server's PATH. ${confiner.install}`);
  return { ...confiner, file };
}

/** Rejects, and runs nothing, if the box is to be confined and cannot be. */
export async function runInBox(
  ctx: Pick<Context, "env">,
  box: Box,
  request: Omit<ProcessRequest, "cwd">,
): Promise<ProcessResult> {
  const { home, tmp } = privateFolders(box);
  for (const folder of [home, tmp, box.cache]) await mkdir(folder, { recursive: true, mode: 0o700 });
  const managers = findManagers();
  for (const [name, text] of Object.entries(managers.defaults)) {
    // An earlier turn may have left a link of that name.
    await rm(path.join(home, name), { recursive: true, force: true });
    await writeFile(path.join(home, name), text, { flag: "wx" });
  }
  const env = { ...variablesFor(box, managers), ...request.env };
  if (!box.confined) return runProcess({ ...request, cwd: box.work, env });

  const confiner = findConfiner();
  const layout = layoutOf(ctx.env, box, confiner.ground(), Object.values(managers.folders));
  const args = [...confiner.argumentsFor(layout), request.file, ...request.args];
  return runProcess({ ...request, file: confiner.file, args, cwd: box.work, env });
}
