// What a job keeps of the line that it was made from: a crontab of that one line, without its secrets.
import { SECRET_MARK } from "../../../config/scrubber.ts";
import type { Reader } from "../../../context.ts";
import { LIMITS } from "../../../limits.ts";
import { clip } from "../../../text/clip.ts";
import { maskSecrets } from "../../../text/typed-secrets.ts";
import { DEFAULT_SHELL, type Entry, readCrontab } from "./read.ts";

const SYSTEM = "# From a system crontab";

/** The same for a line however it was spaced. A command's input is often a password, and is never kept. */
export function sourceOf(r: Reader, { head, user, command, input, shell, timeZone }: Entry): string {
  const lines = [
    user !== null && SYSTEM,
    shell !== DEFAULT_SHELL && `SHELL=${shell}`,
    timeZone !== null && `CRON_TZ=${timeZone}`,
    head.replace(/\s+/g, " ") + maskSecrets(r, command) + (input && `%${SECRET_MARK}`),
  ];
  return clip(lines.filter(Boolean).join("\n"), LIMITS.command);
}

/** Null unless the line can be had back whole. */
export function entryFrom(source: string): Entry | null {
  if (source.includes(SECRET_MARK) || source.endsWith("…")) return null;
  return readCrontab(source, source.startsWith(SYSTEM)).entries[0] ?? null;
}
