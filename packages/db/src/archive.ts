// Files carried inside a database, uncompressed, in SQLite's own archive format: `sqlite3 <file> -Ax` extracts them.
import Sqlite from "better-sqlite3";
import { readFrom } from "./read-only.ts";

export interface ArchivedFile {
  name: string;
  data: Buffer;
}

const PRIVATE_FILE = 0o100600;
const DROP = "DROP TABLE IF EXISTS sqlar";

function change(file: string, work: (sqlite: Sqlite.Database) => void): void {
  const sqlite = new Sqlite(file, { fileMustExist: true });
  try {
    sqlite.transaction(work)(sqlite);
  } finally {
    sqlite.close();
  }
}

export function writeArchive(file: string, files: ArchivedFile[], now: number): void {
  change(file, (sqlite) => {
    sqlite.exec(
      `${DROP}; CREATE TABLE sqlar (name TEXT PRIMARY KEY, mode INT, mtime INT, sz INT, data BLOB)`,
    );
    const insert = sqlite.prepare("INSERT INTO sqlar VALUES (?, ?, ?, ?, ?)");
    for (const { name, data } of files)
      insert.run(name, PRIVATE_FILE, Math.floor(now / 1000), data.length, data);
  });
}

/** Null if the database has no archive, which is not the same as an empty one. */
export function readArchive(file: string): ArchivedFile[] | null {
  return readFrom(file, (sqlite) =>
    sqlite.prepare("SELECT 1 FROM sqlite_schema WHERE name = 'sqlar'").get()
      ? sqlite.prepare<[], ArchivedFile>("SELECT name, data FROM sqlar").all()
      : null,
  );
}

export function dropArchive(file: string): void {
  change(file, (sqlite) => sqlite.exec(DROP));
}
