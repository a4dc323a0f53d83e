import { execFileSync } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";

/** The file of the pinned opencode. It is some hundred megabytes, so it is downloaded only when a test asks. */
export function installOpencode(): string {
  const folder = fileURLToPath(new URL("../opencode", import.meta.url));
  const lock = readFileSync(path.join(folder, "package-lock.json"), "utf8");
  const stamp = path.join(folder, "node_modules/.jarvis-install");
  if (!existsSync(stamp) || readFileSync(stamp, "utf8") !== lock) {
    execFileSync("npm", ["ci", "--prefix", folder, "--include=dev", "--no-audit", "--no-fund"], {
      stdio: "pipe",
    });
    writeFileSync(stamp, lock);
  }
  return path.join(folder, "node_modules/.bin/opencode");
}
