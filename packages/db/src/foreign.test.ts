import { chmodSync, copyFileSync, readdirSync, readFileSync, symlinkSync, truncateSync } from "node:fs";
import path from "node:path";
import { tempDir } from "@jarvis/test-kit";
import Sqlite from "better-sqlite3";
import { expect, it, onTestFinished, vi } from "vitest";
import { ForeignError, readForeignDatabase } from "./foreign.ts";

/** Still open, with one row in the database and one in its WAL. */
function openSource() {
  const folder = tempDir(onTestFinished);
  const file = path.join(folder, "board.db");
  const sqlite = new Sqlite(file);
  onTestFinished(() => void sqlite.close());
  sqlite.exec(`PRAGMA journal_mode = WAL; CREATE TABLE posts (id TEXT PRIMARY KEY);
    INSERT INTO posts VALUES ('saved'); PRAGMA wal_checkpoint(TRUNCATE); INSERT INTO posts VALUES ('in the WAL')`);
  return { folder, file, sqlite };
}

const BOTH = [{ name: "posts", size: 2, rows: [{ id: "saved" }, { id: "in the WAL" }] }];
const contentsOf = (folder) =>
  readdirSync(folder).map((name) => [name, readFileSync(path.join(folder, name))]);

it("reads a database that is in use, also through a link, and changes no byte", () => {
  const { folder, file } = openSource();
  const link = path.join(tempDir(onTestFinished), "link.db");
  symlinkSync(file, link);
  const before = contentsOf(folder);
  expect(readForeignDatabase(file, ["posts"])).toEqual(BOTH);
  expect(readForeignDatabase(link, ["posts"])).toEqual(BOTH);
  expect(contentsOf(folder)).toEqual(before);
});

it("reads the WAL that a crash left in a read-only folder, and adds no file to it", () => {
  const { file } = openSource();
  const folder = tempDir(onTestFinished);
  for (const name of ["board.db", "board.db-wal"]) {
    copyFileSync(path.join(path.dirname(file), name), path.join(folder, name));
    chmodSync(path.join(folder, name), 0o400);
  }
  chmodSync(folder, 0o500);
  onTestFinished(() => chmodSync(folder, 0o700));
  const before = contentsOf(folder);
  expect(readForeignDatabase(path.join(folder, "board.db"), ["posts"])).toEqual(BOTH);
  expect(contentsOf(folder)).toEqual(before);
});

it("gives every value as text, and only counts the tables that were not asked for", () => {
  const { file, sqlite } = openSource();
  sqlite.exec(`CREATE TABLE Mixed (Whole, Part, Bytes, Absent, PRIMARY KEY (Whole)) WITHOUT ROWID;
    INSERT INTO Mixed VALUES (9007199254740993, 0.5, CAST('한글' AS BLOB), NULL); CREATE TABLE "a ""b""" (c)`);
  expect(readForeignDatabase(file, ["mixed"])).toEqual([
    {
      name: "mixed",
      size: 1,
      rows: [{ whole: "9007199254740993", part: "0.5", bytes: "한글", absent: null }],
    },
    { name: 'a "b"', size: 0, rows: [] },
    { name: "posts", size: 2, rows: [] },
  ]);
});

it("refuses a database that was cut short, and leaves no copy of it behind", () => {
  const { file, sqlite } = openSource();
  sqlite.close();
  truncateSync(file, 5000);
  const scratch = tempDir(onTestFinished);
  vi.stubEnv("TMPDIR", scratch);
  onTestFinished(() => void vi.unstubAllEnvs());
  expect(() => readForeignDatabase(file, ["posts"])).toThrow(
    new ForeignError("database disk image is malformed"),
  );
  expect(readdirSync(scratch)).toEqual([]);
});
