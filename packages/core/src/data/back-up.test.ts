import { mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import path from "node:path";
import { salvageRows } from "@jarvis/db";
import { tempDir } from "@jarvis/test-kit";
import { describe, expect, it, onTestFinished } from "vitest";
import { DAY, HOUR } from "../clock.ts";
import { parseEnv } from "../config/env.ts";
import { readNeedsYou } from "../inbox/needs-you.ts";
import { openRuntime } from "../runtime.ts";
import { updateSettings } from "../settings/settings.ts";
import { alterDatabase, fillBoard, TestCompany, writeOldDatabase } from "../testing/index.ts";
import { backUp } from "./back-up.ts";
import { backupName, listBackups } from "./backup-files.ts";
import { BREAK_AN_INDEX, FROM_THE_FUTURE } from "./testing/damage.ts";

async function start(options = {}) {
  const company = await TestCompany.start(onTestFinished, { providers: [], ...options });
  const dataDir = company.system.env.DATA_DIR;
  const make = (kind = "manual", more = {}) => backUp({ dataDir, kind, now: company.clock.now(), ...more });
  const times = (wanted) =>
    listBackups(dataDir).flatMap(({ kind, createdAt }) => (kind === wanted ? createdAt.slice(0, 13) : []));
  return { company, dataDir, folder: path.join(dataDir, "backups"), make, times };
}

describe("a backup", () => {
  it("is one private file, with the writes that are still in the log", async () => {
    const { company, folder, make } = await start();
    await company.post({ title: "Just now" });
    const { file } = await make();

    expect(salvageRows(file, "SELECT title FROM Post")).toEqual([{ title: "Just now" }]);
    expect(readdirSync(folder)).toEqual(["jarvis-2027-03-02T090000.000Z-manual.db"]);
    expect([folder, file].map((name) => statSync(name).mode & 0o777)).toEqual([0o700, 0o600]);
  });

  it("goes into a folder or a new file, and never over a file", async () => {
    const { make } = await start();
    const to = tempDir(onTestFinished);
    const mine = path.join(to, "mine.db");
    writeFileSync(mine, "mine");

    expect(path.dirname((await make("manual", { to })).file)).toBe(to);
    await expect(make("manual", { to: mine })).rejects.toThrow(`${mine} already exists`);
    expect(readFileSync(mine, "utf8")).toBe("mine");
  });

  it("that fails its check is not kept, and costs no earlier one", async () => {
    const { company, dataDir, folder, make } = await start();
    await company.post();
    for (let day = 0; day < 7; day++) await make("daily", { now: company.clock.now() - day * DAY });
    await company.idle();
    const before = readdirSync(folder);
    alterDatabase(path.join(dataDir, "jarvis.db"), BREAK_AN_INDEX);

    await expect(make("daily", { now: company.clock.now() + DAY })).rejects.toThrow(/integrity check/);
    expect(readdirSync(folder)).toEqual(before);
  });

  it("lets writes go on meanwhile, and holds one moment", async () => {
    const { company, make } = await start();
    await fillBoard(company.system, 500);
    const state = { done: false, writes: 0 };
    const made = make().finally(() => (state.done = true));
    for (; !state.done; state.writes++) {
      await company.post({ type: "note" });
      await new Promise(setImmediate);
    }

    expect(state.writes).toBeGreaterThan(2);
    const [counts] = salvageRows(
      (await made).file,
      "SELECT (SELECT count(*) FROM Post) AS posts, (SELECT count(*) FROM Event WHERE type = 'post.created') AS events",
    );
    expect(counts.posts).toBe(500 + counts.events);
  });
});

describe("retention", () => {
  it("keeps 7 dailies, the first of 3 months, 3 upgrades, and all that the owner made", async () => {
    const { company, folder, make, times } = await start();
    mkdirSync(folder);
    const now = company.clock.now();
    const plant = (name) => writeFileSync(path.join(folder, name), "");
    for (let day = 1; day <= 120; day++) {
      for (const kind of ["daily", "manual", "before-upgrade", "before-import", "replaced"])
        plant(backupName(kind, now - day * DAY));
    }
    const drafts = [2 * DAY, HOUR].map((age) => `${backupName("daily", now - age)}.partial`);
    for (const name of [...drafts, "notes.txt"]) plant(name);
    await make("daily");
    await make("before-upgrade");

    const days = ["03-02", "03-01", "02-28", "02-27", "02-26", "02-25", "02-24", "02-01", "01-01"];
    expect(times("daily")).toEqual(days.map((day) => `2027-${day}T09`));
    expect(
      ["before-upgrade", "manual", "before-import", "replaced"].map((kind) => times(kind).length),
    ).toEqual([3, 120, 120, 120]);
    expect(readdirSync(folder).filter((name) => !name.endsWith(".db"))).toEqual([drafts[1], "notes.txt"]);
  });

  it("keeps the new backup when the clock has been set back", async () => {
    const { company, folder, make, times } = await start();
    mkdirSync(folder);
    for (let month = 1; month <= 12; month++)
      writeFileSync(path.join(folder, backupName("daily", company.clock.now() + month * 31 * DAY)), "");
    await make("daily");
    expect(times("daily")).toContain("2027-03-02T09");
  });
});

describe("the daily backup", () => {
  it("is made at four in the owner's time zone, once, however often the server restarts", async () => {
    const { company, times } = await start({ dailyBackups: true });
    await company.restart();
    await company.pass(DAY);
    await company.restart();
    await updateSettings(company.owner, { timeZone: "Asia/Seoul" });
    await company.pass(2 * DAY);

    expect(times("daily")).toEqual(["2027-03-04T19", "2027-03-04T04", "2027-03-03T04"]);
    expect(await company.system.db.event.count({ where: { type: "data.backed_up" } })).toBe(3);
  });

  it("is caught up once after a long stop", async () => {
    const { company, times } = await start({ dailyBackups: true });
    await company.restart({}, () => company.clock.moveTo(company.clock.now() + 10 * DAY));
    await company.pass(DAY);
    expect(times("daily")).toEqual(["2027-03-13T04", "2027-03-12T09"]);
  });

  it("shows a failure in Needs you, until a later day's succeeds", async () => {
    const { company, folder, times } = await start({ dailyBackups: true });
    writeFileSync(folder, "A file is in the way.");
    await company.pass(2 * DAY);
    expect((await readNeedsYou(company.owner)).troubles).toMatchObject([
      { state: "failed", reason: "backup", detail: expect.stringContaining(folder), keys: { length: 2 } },
    ]);

    rmSync(folder);
    await company.pass(DAY);
    expect(times("daily")).toEqual(["2027-03-05T04"]);
    expect((await readNeedsYou(company.owner)).troubles).toEqual([]);
  });
});

describe("a start", () => {
  function oldFolder() {
    const DATA_DIR = tempDir(onTestFinished);
    const file = path.join(DATA_DIR, "jarvis.db");
    writeOldDatabase(file, "0001_boardroom", `INSERT INTO Setting VALUES ('company', '"Acme"')`);
    return { DATA_DIR, file, open: () => openRuntime(parseEnv({ DATA_DIR })) };
  }

  it("backs up a database before it migrates it, and not otherwise", async () => {
    const { DATA_DIR } = oldFolder();
    const { company } = await start({ env: { DATA_DIR } });
    await company.restart();

    const backups = listBackups(DATA_DIR);
    expect(backups).toMatchObject([{ kind: "before-upgrade" }]);
    expect(salvageRows(backups[0].file, "SELECT name, value FROM _migrations, Setting")).toEqual([
      { name: "0001_boardroom", value: '"Acme"' },
    ]);
    expect(listBackups((await start()).dataDir)).toEqual([]);
  });

  it("does not migrate what it cannot back up", () => {
    const { DATA_DIR, file, open } = oldFolder();
    writeFileSync(path.join(DATA_DIR, "backups"), "");
    const before = readFileSync(file);
    expect(open).toThrow(/Cannot back up .* before upgrading it/);
    expect(readFileSync(file).equals(before)).toBe(true);
  });

  it.each([
    ["a newer release's database", FROM_THE_FUTURE, /newer release \(migration 9999_future\)/],
    ["a board.db", "DROP TABLE _migrations; CREATE TABLE posts (id)", /jarvis import/],
    ["another program's database", "DELETE FROM _migrations", /not a Jarvis Bridge database/],
  ])("refuses %s byte for byte, with the log that a crash left", (_, sql, message) => {
    const { DATA_DIR, file, open } = oldFolder();
    alterDatabase(file, sql, { crash: true });
    const bytes = () => [file, `${file}-wal`].map((name) => readFileSync(name, "base64"));
    const before = bytes();

    expect(open).toThrow(message);
    expect(bytes()).toEqual(before);
    expect(listBackups(DATA_DIR)).toEqual([]);
  });
});
