import { lstat, mkdir, rm, writeFile } from "node:fs/promises";
import path from "node:path";
import { type Box, privateFolders } from "../sandbox/sandbox.ts";

/**
 * Makes a folder in the private home, and replaces the named files in it. Null removes one. An earlier turn may
 * have left a link at any of these names, which the server must not write through.
 */
export async function placeInHome(
  box: Box,
  folder: string,
  files: Record<string, string | null> = {},
): Promise<string> {
  await mkdir(box.own, { recursive: true, mode: 0o700 });
  let place = box.own;
  for (const name of path.relative(box.own, path.join(privateFolders(box).home, folder)).split(path.sep)) {
    place = path.join(place, name);
    if ((await lstat(place).catch(() => null))?.isDirectory()) continue;
    await rm(place, { force: true });
    await mkdir(place, { mode: 0o700 });
  }
  for (const [name, text] of Object.entries(files)) {
    await rm(path.join(place, name), { recursive: true, force: true });
    if (text !== null) await writeFile(path.join(place, name), text, { flag: "wx", mode: 0o600 });
  }
  return place;
}
