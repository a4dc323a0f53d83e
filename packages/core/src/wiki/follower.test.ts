import { execFileSync } from "node:child_process";
import { linkSync, mkdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { TestHost, tempDir, writeFiles } from "@jarvis/test-kit";
import { expect, it, onTestFinished, vi } from "vitest";
import { TestCompany } from "../testing/index.ts";
import { retrieve } from "./retrieve.ts";
import { searchWiki } from "./search.ts";
import { startWiki } from "./testing/index.ts";
import { readWikiStatus, readWikiTree } from "./tree.ts";

/** Far less than the minutes after which it looks by itself. */
const WAIT = { timeout: 15_000, interval: 200 };
const found = async ({ owner }, query) =>
  (await searchWiki(owner, { query, limit: 100 })).items.map((hit) => hit.path);

it("hears of a save by rename and of an image that is written over, and tells the browsers", async () => {
  const { company, folder, put } = await startWiki(onTestFinished, { "a/b/page.md": "before" });
  const told = vi.spyOn(company.system.live, "grew");
  // A folder that is made again needs a new watcher.
  rmSync(path.join(folder, "a"), { recursive: true });
  await put({ "a/b/page.md": "before", "a/chart.png": "one" });
  await new Promise((resolve) => setTimeout(resolve, 300));
  await put();
  told.mockClear();
  writeFiles(folder, { "a/b/.page.tmp": "after" });
  renameSync(path.join(folder, "a/b/.page.tmp"), path.join(folder, "a/b/page.md"));
  await expect.poll(() => told.mock.calls, WAIT).toEqual([["wiki"]]);
  writeFiles(folder, { "a/chart.png": "two" });
  await expect.poll(() => told.mock.calls, WAIT).toHaveLength(2);
  expect([await found(company, "before"), await found(company, "after")]).toEqual([[], ["a/b/page.md"]]);
});

it("finds a folder that appears later, and forgets one that goes", async () => {
  const folder = path.join(tempDir(onTestFinished), "not yet");
  const { company, put } = await startWiki(onTestFinished, {}, { env: { WIKI_DIR: folder } });
  expect(await readWikiStatus(company.owner)).toMatchObject({ found: false, source: "variable" });
  writeFiles(folder, { "page.md": "arrived" });
  await expect.poll(() => company.system.db.wikiFile.count(), WAIT).toBe(1);
  rmSync(folder, { recursive: true });
  await put();
  expect(await found(company, "arrived")).toEqual([]);
});

it("lists the folder neither when idle nor for a prompt, and finds for a reader what sent no notice", async () => {
  const { company, folder, put } = await startWiki(onTestFinished, { "Prices.md": "The price is 9." });
  // A write through a hard link elsewhere sends no notice to this folder.
  const elsewhere = path.join(tempDir(onTestFinished), "page");
  linkSync(path.join(folder, "Prices.md"), elsewhere);
  await sleep(300);
  await put();
  const looks = vi.spyOn(company.system.wiki, "catchUp");
  const given = () => retrieve(company.system, "The price", { signal: new AbortController().signal });
  await company.settled(await company.post());
  await sleep(2500);
  expect([(await given()).length, looks.mock.calls.length]).toEqual([1, 0]);

  writeFileSync(elsewhere, "The price is unheard.");
  await expect.poll(() => found(company, "unheard"), { ...WAIT, timeout: 40_000 }).toEqual(["Prices.md"]);
  writeFileSync(elsewhere, "The price is 9. #private");
  expect(await given()).toEqual([]);
}, 60_000);

it("gives no page of a folder that was marked a moment ago", async () => {
  const { company, folder } = await startWiki(onTestFinished, { "a/b/Prices.md": "The price is 9." });
  writeFiles(folder, { "a/.private": "" });
  expect(await retrieve(company.system, "The price", { signal: new AbortController().signal })).toEqual([]);
});

it("follows a git checkout", async () => {
  const pages = (from, word) =>
    Object.fromEntries(
      Array.from({ length: 120 }, (_, i) => [`d${(from + i) % 7}/p${from + i}.md`, `# ${word}`]),
    );
  const { company, folder, put } = await startWiki(onTestFinished, pages(0, "old"));
  const git = (line) =>
    execFileSync("git", ["-c", "user.name=t", "-c", "user.email=t@example.com", ...line.split(" ")], {
      cwd: folder,
    });
  for (const line of ["init -q -b old", "add .", "commit -qm old", "checkout -qb new", "rm -rq ."]) git(line);
  await put(pages(110, "new"));
  for (const line of ["add .", "commit -qm new", "checkout -q old"]) git(line);
  const titles = async () => (await readWikiTree(company.owner)).pages.map(({ title }) => title);
  await expect.poll(titles, WAIT).toEqual(Array(120).fill("old"));
  expect(await found(company, "new")).toEqual([]);
});

it("reads again at start-up only what changed meanwhile", async () => {
  const { company, folder, put } = await startWiki(onTestFinished, {
    "a.md": "one",
    "b.md": "two",
    "c.md": "three",
  });
  const rows = () =>
    company.system.db.wikiFile.findMany({ select: { seq: true, text: true }, orderBy: { path: "asc" } });
  const [a] = await rows();
  await company.restart({}, () => {
    writeFiles(folder, { "b.md": "owt" });
    rmSync(path.join(folder, "c.md"));
  });
  await put();
  expect(await rows()).toEqual([a, { seq: 4, text: "owt" }]);
});

it("uses the host's wiki if there is one, and else the data folder's", async () => {
  const host = new TestHost(onTestFinished);
  const company = await TestCompany.start(onTestFinished, { env: { BOT_HOME: host.folder } });
  expect((await readWikiStatus(company.owner)).folder).toBe(path.join(company.system.env.DATA_DIR, "wiki"));
  mkdirSync(host.path("wiki"), { recursive: true });
  expect(await readWikiStatus(company.owner)).toMatchObject({ source: "host", folder: host.path("wiki") });
});
