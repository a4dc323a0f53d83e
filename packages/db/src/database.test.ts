import { readFileSync } from "node:fs";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { tempDir } from "@jarvis/test-kit";
import Sqlite from "better-sqlite3";
import { describe, expect, it, onTestFinished } from "vitest";
import { SCHEMA_FILE, schemaDiff } from "../scripts/schema-diff.ts";
import { openDatabase } from "./database.ts";
import { holdLock } from "./lock.ts";
import { migrate, readMigrations } from "./migrate.ts";

const tempFile = () => path.join(tempDir(onTestFinished), "test.db");

function open() {
  const db = openDatabase(tempFile());
  onTestFinished(() => db.$disconnect());
  return db;
}

function query(file, sql) {
  const sqlite = new Sqlite(file);
  const rows = sqlite.prepare(sql).pluck().all();
  sqlite.close();
  return rows;
}

describe("the connection", () => {
  it("is in WAL mode with full syncing and foreign keys", async () => {
    const db = open();
    expect(await db.$queryRaw`PRAGMA journal_mode`).toEqual([{ journal_mode: "wal" }]);
    expect(await db.$queryRaw`PRAGMA synchronous`).toEqual([{ synchronous: 2n }]);
    expect(await db.$queryRaw`PRAGMA foreign_keys`).toEqual([{ foreign_keys: 1n }]);
  });

  it("keeps an outside write when another transaction rolls back, and hides uncommitted rows", async () => {
    const db = open();
    let begun;
    const inside = new Promise((resolve) => (begun = resolve));
    const doomed = db.$transaction(async (tx) => {
      await tx.setting.create({ data: { key: "inside", value: 1 } });
      begun();
      await sleep(100);
      throw new Error("roll back");
    });
    await inside;

    const [seen] = await Promise.all([
      db.setting.count({ where: { key: "inside" } }),
      db.setting.create({ data: { key: "outside", value: 2 } }),
      expect(doomed).rejects.toThrow("roll back"),
    ]);

    expect(seen).toBe(0);
    expect(await db.setting.findMany()).toEqual([{ key: "outside", value: 2 }]);
  });

  it("runs a burst of read-then-write transactions one after another", async () => {
    const db = open();
    await db.setting.create({ data: { key: "n", value: 0 } });
    const increment = () =>
      db.$transaction(async (tx) => {
        const { value } = await tx.setting.findUniqueOrThrow({ where: { key: "n" } });
        await tx.setting.update({ where: { key: "n" }, data: { value: value + 1 } });
      });
    await Promise.all(Array.from({ length: 100 }, increment));
    expect(await db.setting.findMany()).toEqual([{ key: "n", value: 100 }]);
  });

  it("stays usable after a commit fails", async () => {
    const db = open();
    const orphan = db.$transaction(async (tx) => {
      await tx.$executeRaw`PRAGMA defer_foreign_keys = ON`;
      await tx.postTag.create({ data: { tag: "a", postSeq: 404 } });
    });
    await expect(orphan).rejects.toThrow(/ForeignKey|foreign key/i);
    expect(await db.$transaction((tx) => tx.postTag.count())).toBe(0);
  });
});

describe("migrations", () => {
  const first = {
    name: "0001_first",
    sql: `CREATE TABLE parent (id PRIMARY KEY); CREATE TABLE child (id REFERENCES parent ON DELETE CASCADE);
          INSERT INTO parent VALUES (1); INSERT INTO child VALUES (1);`,
  };

  it("run once, and rebuild a table without deleting its children", () => {
    const file = tempFile();
    const rebuild = {
      name: "0002_rebuild",
      sql: `CREATE TABLE new_parent (id PRIMARY KEY, extra); INSERT INTO new_parent (id) SELECT id FROM parent;
            DROP TABLE parent; ALTER TABLE new_parent RENAME TO parent;`,
    };
    migrate(file, [first]);
    migrate(file, [first, rebuild]);
    migrate(file, [first, rebuild]);
    expect(query(file, "SELECT id FROM child")).toEqual([1]);
  });

  it.each([
    ["fails", "DELETE FROM child; SELECT nonsense;", /no such column/],
    ["orphans rows", "DELETE FROM parent;", /without their parent/],
  ])("leave the data as it was when one %s", (_, sql, message) => {
    const file = tempFile();
    migrate(file, [first]);
    expect(() => migrate(file, [first, { name: "0002_bad", sql }])).toThrow(message);
    expect(query(file, "SELECT id FROM parent JOIN child USING (id)")).toEqual([1]);
  });

  it("refuse a database from a newer release and leave it untouched", () => {
    const file = tempFile();
    migrate(file, [first, { name: "0002_future", sql: "SELECT 1" }]);
    const before = readFileSync(file);
    expect(() => migrate(file, [first])).toThrow(/newer release/);
    expect(readFileSync(file).equals(before)).toBe(true);
  });

  it("are reported as drift when the schema moves on without them", async () => {
    const schema = `${readFileSync(SCHEMA_FILE, "utf8")}\nmodel Extra {\n id Int @id\n}`;
    expect(await schemaDiff(readMigrations(), schema)).toContain('CREATE TABLE "Extra"');
  });
});

it("gives a lock to one holder at a time", () => {
  const file = tempFile();
  const release = holdLock(file);
  expect(holdLock(file)).toBeNull();
  release();
  const again = holdLock(file);
  expect(again).toBeTypeOf("function");
  again();
});
