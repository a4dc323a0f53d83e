import { existsSync } from "node:fs";
import { userInfo } from "node:os";
import { fileURLToPath } from "node:url";

// The same path from src/ and from dist/.
const SCRIPT = fileURLToPath(new URL("../dist/main.js", import.meta.url));

/** How a crontab line, with its bare PATH, runs this install's `jarvis`. Null in a checkout that is not built. */
export function installedJarvis(): { command: string[]; user: string } | null {
  return existsSync(SCRIPT) ? { command: [process.execPath, SCRIPT], user: userName() } : null;
}

function userName(): string {
  try {
    return userInfo().username;
  } catch {
    // A container's user may have no name.
    return "";
  }
}
