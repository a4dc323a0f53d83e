import { mkdirSync, writeFileSync } from "node:fs";
import path from "node:path";

export type Files = Record<string, string | Buffer>;

export function writeFiles(folder: string, files: Files): void {
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    writeFileSync(path.join(folder, name), content);
  }
}
