import { chmodSync, readdirSync, readFileSync, rmSync, statSync, symlinkSync } from "node:fs";
import path from "node:path";
import { tempDir, writeFiles } from "@jarvis/test-kit";
import { expect, it, onTestFinished } from "vitest";
import { concludeDebate } from "../board/debate/controls.ts";
import { backUp } from "../data/back-up.ts";
import { restore } from "../data/restore.ts";
import { listProviders, saveProvider } from "../models/providers.ts";
import { updateSettings } from "../settings/settings.ts";
import { TestCompany } from "../testing/index.ts";
import { markFolder, savePage, savePageInput, trashPage } from "./edit.ts";
import { readWikiPage } from "./page.ts";
import { saveResolution } from "./save-resolution.ts";
import { startWiki } from "./testing/index.ts";
import { readWikiTree } from "./tree.ts";

async function start(files, options) {
  const wiki = await startWiki(onTestFinished, files, options);
  const { owner } = wiki.company;
  return {
    ...wiki,
    open: (typed) => readWikiPage(owner, { path: typed }),
    save: (input) =>
      savePage(owner, savePageInput.parse(input)).then(
        () => "saved",
        (error) => error.code,
      ),
    onDisk: (file) => readFileSync(path.join(wiki.folder, file), "utf8"),
    listed: async () =>
      (await readWikiTree(owner)).pages.map((page) => `${page.path}${page.private ? " private" : ""}`),
  };
}

it("keeps a file's line ends, byte order mark, mode and spelling", async () => {
  const file = "Café/menu.md".normalize("NFD");
  const { folder, open, save, onDisk } = await start({ [file]: "\uFEFFone\r\ntwo\r\n" });
  chmodSync(path.join(folder, file), 0o640);
  const page = await open("Café/menu.md");
  await save({ ...page, content: `${page.content}three\n` });
  await save({ path: "café/drinks", content: "New" });
  expect(onDisk(file)).toBe("\uFEFFone\r\ntwo\r\nthree\r\n");
  expect(statSync(path.join(folder, file)).mode & 0o777).toBe(0o640);
  expect(readdirSync(path.join(folder, path.dirname(file)))).toEqual(["drinks.md", "menu.md"]);
});

it("never writes over an outside edit, another save or a page of the same name", async () => {
  const { folder, open, save, onDisk } = await start({ "a.md": "first" });
  const stale = await open("a.md");
  writeFiles(folder, { "a.md": "other" });
  expect(await save({ ...stale, content: "mine" })).toBe("page_changed");
  expect([await save({ path: "A", content: "mine" }), onDisk("a.md")]).toEqual(["page_exists", "other"]);

  const fresh = await open("a.md");
  const outcomes = await Promise.all(["x", "y"].map((content) => save({ ...fresh, content })));
  expect([outcomes.toSorted(), onDisk("a.md")]).toEqual([
    ["page_changed", "saved"],
    "xy"[outcomes.indexOf("saved")],
  ]);
  rmSync(path.join(folder, "a.md"));
  expect([await save({ ...fresh, content: "mine" }), readdirSync(folder)]).toEqual(["page_changed", []]);
});

it("writes nothing through a link, under a bad name or past the limit", async () => {
  const outside = tempDir(onTestFinished);
  writeFiles(outside, { "kept.md": "kept" });
  const { company, folder, save } = await start({ "a.md": "" });
  for (const name of ["out", ".trash"]) symlinkSync(outside, path.join(folder, name));
  symlinkSync(path.join(outside, "kept.md"), path.join(folder, "link.md"));
  symlinkSync(path.join(outside, "new.md"), path.join(folder, "dangling.md"));
  for (const typed of ["out/new", "out/deep/new", "out/kept", "link", "dangling", "a.md/b"])
    expect(await save({ path: typed, content: "x" }), typed).toBe("path_blocked");
  for (const typed of ["a\\b", "what?", "x".repeat(300)])
    expect(await save({ path: typed, content: "x" }), typed).toBe("bad_page_name");
  expect(await save({ path: "big", content: "가".repeat(400_000) })).toBe("page_too_large");
  await expect(trashPage(company.owner, { path: "a.md" })).rejects.toMatchObject({ code: "path_blocked" });
  await expect(markFolder(company.owner, { path: "out", private: true })).rejects.toThrow("no such page");
  expect([readdirSync(outside), readFileSync(path.join(outside, "kept.md"), "utf8")]).toEqual([
    ["kept.md"],
    "kept",
  ]);
});

it("does not make a missing WIKI_DIR", async () => {
  const { save } = await start({}, { env: { WIKI_DIR: path.join(tempDir(onTestFinished), "unmounted") } });
  expect(await save({ path: "a", content: "x" })).toBe("wiki_missing");
});

it("keeps each page that is deleted, also two of one name", async () => {
  const { company, onDisk, listed } = await start({ "a/x.md": "one", "b/x.md": "two" });
  const kept = [
    await trashPage(company.owner, { path: "a/x.md" }),
    await trashPage(company.owner, { path: "b/x.md" }),
  ];
  expect([kept.map(({ file }) => onDisk(file)), await listed()]).toEqual([["one", "two"], []]);
});

it("marks a folder as private, with all that is under it", async () => {
  const { company, listed } = await start({ "hr/pay/2027.md": "", "hr-news/a.md": "" });
  await markFolder(company.owner, { path: "hr", private: true });
  expect(await listed()).toEqual(["hr-news/a.md", "hr/pay/2027.md private"]);
  await markFolder(company.owner, { path: "hr", private: false });
  expect(await listed()).toEqual(["hr-news/a.md", "hr/pay/2027.md"]);
});

it("saves a final resolution once, with its title as text and the owner's date", async () => {
  const { company, open, save, listed } = await start({});
  company.model.reply = () => ({ fields: { summary: "Charge more." } });
  await updateSettings(company.owner, { timeZone: "Pacific/Pago_Pago" });
  const title = '../Raise: "the" [price]? #now';
  const postId = await company.post({ title, tags: ["pricing"] });
  await company.idle();
  await expect(saveResolution(company.owner, { postId })).rejects.toMatchObject({
    code: "decision_not_found",
  });
  await concludeDebate(company.owner, { postId });
  const page = await open((await saveResolution(company.owner, { postId })).path);
  expect(page).toMatchObject({
    title,
    tags: ["decision", "pricing"],
    content: expect.stringContaining("Charge more."),
  });

  await save({ ...page, content: `${page.content}My note` });
  await saveResolution(company.owner, { postId });
  expect(await listed()).toEqual(["decisions/2027-03-01 .. Raise the price now.md"]);
  expect((await open(page.path)).content).toContain("My note");
});

it("has the data folder's wiki in its backups, and puts it back only when it is lost", async () => {
  const company = await TestCompany.start(onTestFinished);
  const { env } = company.system;
  const pages = async () => {
    await company.system.wiki.catchUp(company.system);
    return (await readWikiTree(company.owner)).pages;
  };
  await savePage(company.owner, { path: "hr/pay.md", content: "# Pay" });
  await markFolder(company.owner, { path: "hr", private: true });
  await saveProvider(company.owner, { id: "groq", private: true });
  const { file } = await backUp({ dataDir: env.DATA_DIR, kind: "manual", now: 0 });
  await saveProvider(company.owner, { id: "groq", private: false });
  await trashPage(company.owner, { path: "hr/pay.md" });

  await company.restart({}, () => restore(env, { file }));
  expect([await pages(), (await listProviders(company.owner))[0].private]).toEqual([[], false]);
  await company.restart({}, () => {
    rmSync(path.join(env.DATA_DIR, "wiki"), { recursive: true });
    return restore(env, { file });
  });
  expect(await pages()).toMatchObject([{ path: "hr/pay.md", title: "Pay", private: true }]);
});
