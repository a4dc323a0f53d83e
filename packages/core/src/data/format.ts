import { statSync } from "node:fs";
import path from "node:path";
import { examine, type FileFormat } from "@jarvis/db";
import { requireRoom } from "../files/room.ts";
import { StartupError } from "../refusal.ts";

type Usable = Extract<FileFormat, { kind: "ours" | "empty" }>;

/** Refuses, untouched, any file that this release cannot open or set up. */
export function requireUsable(file: string): Usable {
  const format = examine(file);
  switch (format.kind) {
    case "newer":
      throw new StartupError(
        `${file} comes from a newer release (migration ${format.migration}), and was left as it was. Upgrade Jarvis Bridge.`,
      );
    case "foreign":
      throw new StartupError(
        format.tables.includes("posts")
          ? `${file} looks like a Jarvis Board database. Bring its data over with "jarvis import".`
          : `${file} is not a Jarvis Bridge database.`,
      );
    case "unreadable":
      // Even to read, SQLite must make a file beside it.
      requireRoom(path.dirname(file));
      throw new StartupError(
        `Cannot read ${file}: ${format.cause}. "jarvis backup --list" shows the backups that can be restored.`,
      );
    default:
      return format;
  }
}

/** The same, for work that needs data to be there. */
export function requireData(file: string): Extract<Usable, { kind: "ours" }> {
  if (!statSync(file, { throwIfNoEntry: false })?.isFile())
    throw new StartupError(`There is no database at ${file}.`);
  const format = requireUsable(file);
  if (format.kind === "empty") throw new StartupError(`${file} is empty.`);
  return format;
}
