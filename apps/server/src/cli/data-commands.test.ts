// backup, restore, export and import.
import { cpSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import path from "node:path";
import { listBackups, parseEnv, withDataFolder } from "@jarvis/core";
import { alterDatabase } from "@jarvis/core/testing";
import { expect, it, onTestFinished } from "vitest";
import { Shell } from "./testing/shell.ts";

const titlesIn = (DATA_DIR) =>
  withDataFolder(parseEnv({ DATA_DIR }), async ({ db }) =>
    (await db.post.findMany()).map(({ title }) => title),
  );

function writeBoard({ cwd }) {
  const file = path.join(cwd, "board.db");
  alterDatabase(
    file,
    `CREATE TABLE posts (id, title, type, content, author, created_at); CREATE TABLE comments (id, post_id, author, content, created_at);
     INSERT INTO posts VALUES ('p1', 'Old post', 'discussion', 'Text', 'owner', '2026-01-02 03:04:05');
     INSERT INTO comments VALUES ('c1' || char(27) || '[2J', 'gone', 'owner', 'An orphan', '2026-01-02 03:05:00');`,
  );
  return file;
}

it("backs up and exports beside the server, and gives equal data after a wipe and a restore", async () => {
  const shell = new Shell(onTestFinished);
  const { server } = await shell.serve();
  await shell.run(["post", "가격 인상", "- [ ] Tell the customers"]);
  const [backup, exported] = await Promise.all([
    shell.json(["backup", "copy.db"]),
    shell.json(["export", "all.json"]),
  ]);
  expect(backup).toMatchObject({ code: 0, file: path.join(shell.cwd, "copy.db"), kind: "manual" });
  expect(exported).toMatchObject({ code: 0, rows: { Post: 1 } });
  expect(statSync(exported.file).mode & 0o777).toBe(0o600);
  expect(await shell.json(["export", "copy.db"])).toEqual({
    code: 1,
    error: `${backup.file} already exists.`,
  });

  await server.kill();
  rmSync(shell.dataDir, { recursive: true });
  expect(await shell.json(["restore", "copy.db"])).toMatchObject({ code: 0, replaced: null });

  const { tables } = await shell.json(["export"]);
  expect(tables.Event.pop().type).toBe("data.restored");
  expect(tables).toEqual(JSON.parse(readFileSync(exported.file, "utf8")).tables);
});

it("does not take a missing folder for the name of a file", async () => {
  const shell = new Shell(onTestFinished);
  await shell.run(["post", "Title", "Text"]);
  const refusal = { code: 1, error: expect.stringContaining(`There is no folder ${shell.cwd}/disk`) };

  expect(await shell.json(["backup", "disk/"])).toEqual(refusal);
  expect(await shell.json(["export", "disk/all.json"])).toEqual(refusal);
  expect(readdirSync(shell.cwd)).toEqual(["data"]);
});

it("refuses to restore or import while the server runs", async () => {
  const shell = new Shell(onTestFinished);
  await shell.serve();
  const { file } = await shell.json(["backup"]);
  const refusal = { code: 1, error: expect.stringContaining("already running") };

  expect(
    await Promise.all([shell.json(["restore", file]), shell.json(["import", writeBoard(shell)])]),
  ).toEqual([refusal, refusal]);
  expect(await shell.json(["backup", "--list"])).toMatchObject({ code: 0, backups: [{ file }] });
});

it("imports after a backup that undoes it, and prints the counts and what it skipped", async () => {
  const shell = new Shell(onTestFinished);
  writeBoard(shell);
  writeFileSync(path.join(shell.cwd, "notes.txt"), "No database. ".repeat(100));
  expect(await shell.json(["import", "notes.txt"])).toMatchObject({
    code: 1,
    error: expect.stringMatching(/^Cannot import/),
  });
  expect(listBackups(shell.dataDir)).toEqual([]);

  const { code, stdout } = await shell.run(["import", "board.db"]);
  expect(code).toBe(0);
  expect(stdout).toMatch(/^posts +1 +1 +0 +0$[^]*^Skipped comments c1: [^]*^Added 1 row\.$/m);
  const [before] = listBackups(shell.dataDir);
  expect(await titlesIn(shell.dataDir)).toEqual(["Old post"]);
  expect((await shell.json(["import", "board.db"])).tables).toContainEqual({
    table: "posts",
    found: 1,
    added: 0,
    alreadyThere: 1,
    skipped: 0,
  });

  expect((await shell.run(["restore", before.file])).stdout).toContain("-replaced.db");
  expect(await titlesIn(shell.dataDir)).toEqual([]);
});

/** Kills the process just before or after it renames a file onto a name that ends so. */
function killAt(when, ending) {
  const source = `import fs from "node:fs"; import { syncBuiltinESMExports } from "node:module";
    const rename = fs.renameSync;
    fs.renameSync = (from, to) => {
      const hit = to.endsWith(${JSON.stringify(ending)});
      if (!hit || ${when === "after"}) rename(from, to);
      if (hit) process.kill(process.pid, "SIGKILL");
    };
    syncBuiltinESMExports();`;
  return ["--import", `data:text/javascript,${encodeURIComponent(source)}`];
}

it("leaves the old data or the new, whole, wherever a restore is killed", async () => {
  const shell = new Shell(onTestFinished);
  await shell.run(["post", "In the backup", "Text"]);
  await shell.run(["backup", "copy.db"]);
  alterDatabase(path.join(shell.dataDir, "jarvis.db"), "UPDATE Post SET title = 'In the log'", {
    crash: true,
  });

  for (const [when, ending, title] of [
    ["before", "replaced.db", "In the log"],
    ["before", "jarvis.db", "In the log"],
    ["after", "jarvis.db", "In the backup"],
  ]) {
    const env = { DATA_DIR: path.join(shell.cwd, when + ending) };
    cpSync(shell.dataDir, env.DATA_DIR, { recursive: true });
    expect(
      (await shell.run(["restore", "copy.db"], { env, nodeArgs: killAt(when, ending) })).code,
    ).toBeNull();
    expect(await titlesIn(env.DATA_DIR)).toEqual([title]);
    expect(readdirSync(env.DATA_DIR).join()).not.toContain("partial");
  }
});
