import { readFileSync } from "node:fs";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { tempDir } from "@jarvis/test-kit";
import Sqlite from "better-sqlite3";
import { describe, expect, it, onTestFinished } from "vitest";
import { SCHEMA_FILE, schemaDiff } from "../scripts/schema-diff.ts";
import { closeDatabase, direct, openDatabase, transaction } from "./database.ts";
import { sql } from "./index.ts";
import { holdLock } from "./lock.ts";
import { migrate, readMigrations } from "./migrate.ts";
import { recordQueries } from "./testing/index.ts";

const tempFile = () => path.join(tempDir(onTestFinished), "test.db");

function open(file = tempFile()) {
  const db = openDatabase(file);
  onTestFinished(() => closeDatabase(db));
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

describe("transactions that finish together", () => {
  const store = (db, key, value = 1) => transaction(db, (tx) => tx.setting.create({ data: { key, value } }));
  const keysIn = (file) => query(file, "SELECT key FROM Setting ORDER BY key");

  it("share one commit, and none is acknowledged before it", async () => {
    const file = tempFile();
    const db = open(file);
    const keys = [..."abcdefghij"];
    const statements = await recordQueries(() =>
      Promise.all(keys.map((key) => store(db, key).then(() => expect(keysIn(file)).toContain(key)))),
    );
    expect(statements.filter(({ sql }) => sql === "COMMIT")).toHaveLength(1);
  });

  it("lose only the one that rolls back", async () => {
    const file = tempFile();
    const db = open(file);
    const doomed = () =>
      transaction(db, async (tx) => {
        await tx.setting.create({ data: { key: "doomed", value: 1 } });
        await tx.setting.deleteMany({ where: { key: "a" } });
        throw new Error("roll back");
      });
    const ends = await Promise.allSettled([store(db, "a"), doomed(), store(db, "b")]);
    expect(ends.map(({ status }) => status)).toEqual(["fulfilled", "rejected", "fulfilled"]);
    expect(keysIn(file)).toEqual(["a", "b"]);
  });

  it("are hidden from a query until they are on the disk", async () => {
    const file = tempFile();
    const db = open(file);
    let seen;
    await transaction(db, async (tx) => {
      await tx.setting.create({ data: { key: "a", value: 1 } });
      seen = direct(db, (sqlite) => [sqlite.rows("Setting").map(({ key }) => key), keysIn(file)]);
    });
    expect(await seen).toEqual([["a"], ["a"]]);
  });

  it("are acknowledged only if they are kept, when SQLite gives up on all of them", async () => {
    const file = tempFile();
    const db = open(file);
    const givesUp = () =>
      transaction(db, async (tx) => {
        await tx.$executeRaw`INSERT OR ROLLBACK INTO Setting (key, value) VALUES ('a', 2)`.catch(() => null);
        await tx.setting.create({ data: { key: "outside any transaction", value: 1 } });
      });
    const ends = await Promise.allSettled([store(db, "a"), givesUp(), store(db, "b")]);
    expect(ends.map(({ reason }) => reason?.code)).toEqual([
      ...["SQLITE_CONSTRAINT_PRIMARYKEY", "SQLITE_CONSTRAINT_PRIMARYKEY"],
      undefined,
    ]);
    expect(keysIn(file)).toEqual(["b"]);
  });
});

describe("a direct query", () => {
  it("stores and reads each type of column as Prisma does", async () => {
    const db = open();
    const post = {
      title: "T",
      type: "note",
      priority: "low",
      content: "글\0😀",
      author: "a",
      authorName: "A",
    };
    const times = { createdAt: "now", updatedAt: "now" };
    await db.post.create({ data: { ...post, ...times, id: "1", tags: ["x"], sample: true } });
    const made = await direct(db, (sqlite) =>
      sqlite.create("Post", { ...post, ...times, id: "2", tags: [{ a: null }], projectId: undefined }),
    );
    for (const value of [0, 1.5, "12", "", true, null, { a: [1] }])
      await db.setting.create({ data: { key: JSON.stringify(value), value } });

    expect(made).toMatchObject({ seq: 2, sample: false, tags: [{ a: null }], projectId: null });
    expect(await direct(db, (sqlite) => sqlite.rows("Post"))).toEqual(await db.post.findMany());
    expect(await direct(db, (sqlite) => sqlite.rows("Setting"))).toEqual(await db.setting.findMany());
  });

  it("takes a column's name as text", async () => {
    const rows = await direct(open(), (sqlite) => sqlite.all(sql`SELECT 1 AS [a": b }; //]`));
    expect(rows).toEqual([{ 'a": b }; //': 1 }]);
  });

  it("is refused once its transaction has ended", async () => {
    const db = open();
    const ended = await transaction(db, async (tx) => [tx]);
    await expect(direct(ended[0], (sqlite) => sqlite.rows("Setting"))).rejects.toThrow("already ended");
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
