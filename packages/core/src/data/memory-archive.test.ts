import { copyFileSync, existsSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import path from "node:path";
import { dropArchive, readArchive, writeArchive } from "@jarvis/db";
import { expect, it, onTestFinished } from "vitest";
import { DAY } from "../clock.ts";
import { readNeedsYou } from "../inbox/needs-you.ts";
import { memoryFolder } from "../memory/folder.ts";
import { readRules, saveRules } from "../memory/rules.ts";
import { TestMemory } from "../memory/testing/index.ts";
import { TestCompany } from "../testing/index.ts";
import { backUp, backUpBeforeUpgrade } from "./back-up.ts";
import { listBackups } from "./backup-files.ts";
import { exportData } from "./export.ts";
import { databaseFile } from "./folder.ts";
import { restore } from "./restore.ts";

const THEN = "\uFEFF* 예산은 200\r\n";

async function backedUp() {
  const company = await TestCompany.start(onTestFinished, { providers: [] });
  const { env } = company.system;
  const memory = new TestMemory(company);
  memory.write(THEN);
  await saveRules(company.owner, { text: "Be brief.", version: null });
  const { file } = await backUp({ dataDir: env.DATA_DIR, kind: "manual", now: company.clock.now() });
  const restoring = async (file) => {
    let report;
    await company.pass(1000);
    await company.restart({}, async () => (report = await restore(env, { file }, company.clock)));
    return report;
  };
  return { company, dataDir: env.DATA_DIR, memory, file, restoring };
}

it("carries the memory files in backups and exports, and a restore of them can be undone", async () => {
  const { company, dataDir, memory, file, restoring } = await backedUp();
  const files = { "rules.md": "Be brief.\n", "finance-lead/notes.md": THEN };
  expect(JSON.parse([...exportData(dataDir, 0).text].join("")).memory).toEqual(files);
  expect(readArchive(backUpBeforeUpgrade(dataDir, 0).file).map(({ name }) => name)).toEqual(
    Object.keys(files),
  );

  memory.write("- Now");
  memory.write("- Since", "long-term");
  writeFileSync(path.join(memoryFolder(dataDir), "mine.txt"), "Not ours");
  const { replaced, replacedMemory } = await restoring(file);
  expect([memory.read(), existsSync(memory.pathOf("long-term"))]).toEqual([THEN, false]);
  expect(readFileSync(path.join(replacedMemory, "finance-lead/notes.md"), "utf8")).toBe("- Now");
  expect(existsSync(path.join(memoryFolder(dataDir), "mine.txt"))).toBe(true);
  expect(readArchive(databaseFile(dataDir))).toBeNull();

  await restoring(replaced);
  expect([memory.read(), memory.read("long-term")]).toEqual(["- Now", "- Since"]);
  rmSync(memoryFolder(dataDir), { recursive: true });
  expect(await restoring(file)).toMatchObject({ replacedMemory: null });
  expect([memory.read(), readRules(company.owner).text]).toEqual([THEN, "Be brief."]);
});

it("leaves the files alone for a backup of an earlier release, and writes none outside their folder", async () => {
  const { dataDir, memory, file, restoring } = await backedUp();
  memory.write("- Now");
  dropArchive(file);
  await restoring(file);
  expect(memory.read()).toBe("- Now");

  writeArchive(file, [{ name: "../notes.md", data: Buffer.from("x") }], 0);
  await restoring(file);
  expect(existsSync(path.join(dataDir, "notes.md"))).toBe(false);
});

it("finishes at the next start a restore that was killed once the database was in place", async () => {
  const { company, dataDir, memory, file } = await backedUp();
  memory.write("- Now");
  await company.restart({}, () => copyFileSync(file, databaseFile(dataDir)));
  expect(memory.read()).toBe(THEN);
  memory.write("- Later");
  await company.restart();
  expect(memory.read()).toBe("- Later");
});

it.runIf(process.platform === "linux")(
  "backs up all else if a memory file cannot be read, and names it",
  async () => {
    const company = await TestCompany.start(onTestFinished, { providers: [], dailyBackups: true });
    const { DATA_DIR } = company.system.env;
    new TestMemory(company).write(THEN);
    const rules = path.join(memoryFolder(DATA_DIR), "rules.md");
    // Permissions would not stop root.
    symlinkSync("/proc/self/mem", rules);
    await company.pass(DAY);

    const backups = listBackups(DATA_DIR);
    expect(backups.map(({ file }) => readArchive(file).map(({ name }) => name))).toEqual([
      ["finance-lead/notes.md"],
    ]);
    expect((await readNeedsYou(company.owner)).troubles).toMatchObject([
      { state: "failed", reason: "left_out", detail: `${rules} (EIO)` },
    ]);
  },
);
