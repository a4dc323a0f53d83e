import { symlinkSync } from "node:fs";
import path from "node:path";
import { tempDir, writeFiles } from "@jarvis/test-kit";
import { expect, it, onTestFinished } from "vitest";
import { readWikiPage, viewWikiPage, wikiPageInput } from "./page.ts";
import { drawPage } from "./render.ts";
import { searchWiki, searchWikiInput } from "./search.ts";
import { startWiki } from "./testing/index.ts";
import { readWikiStatus, readWikiTree } from "./tree.ts";

const VAULT = {
  ".obsidian/help.md": "Hidden",
  ".trash/Old.md": "[[Pricing]]",
  "node_modules/a/README.md": "Hidden",
  "README.md": "# Home",
  "Pricing.md":
    "---\naliases: [Rates, Price list]\ntags: money/sales\n---\n# Pricing\n## Annual plan\nRefunds take 30 days.",
  "Notes.md": "Top",
  "ops/index.md": "# Operations\n[prices](../Pricing.md#annual-plan) #moneybox",
  "ops/Notes.md": "See [[rates]]. #money",
  "ops/On call.md": "`[[Pricing]]`",
  "ops/deep/Pricing.md": "Another",
  "ops/deep/Plan.md": "[[ops/deep/Pricing]]",
  "a/b/Plan.md": "",
  "assets/My chart.png": "png",
  [`${"회의/환불 정책".normalize("NFD")}.md`]: "환불은 30일 안에 처리합니다.".normalize("NFD"),
};
const pageOf = ({ owner }, typed) => readWikiPage(owner, wikiPageInput.parse({ path: typed }));
const pathsOf = async ({ owner }, input) =>
  (await searchWiki(owner, searchWikiInput.parse(input))).items.map((hit) => hit.path);

it("resolves links as Obsidian and GitHub do", async () => {
  const { company } = await startWiki(onTestFinished, VAULT);
  const LINKS = {
    "[[pricing|the rates]]": { page: "Pricing.md" },
    "[[Pricing#Annual plan]]": { page: "Pricing.md", anchor: "annual-plan" },
    "[[Price list]]": { page: "Pricing.md" },
    "[[deep/pricing.md]]": { page: "ops/deep/Pricing.md" },
    "[[Plan]]": { page: "ops/deep/Plan.md" },
    "[[Notes]]": { page: "Notes.md" },
    "[[#Top]]": { page: "ops/New.md", anchor: "top" },
    "[[환불 정책]]": { page: "회의/환불 정책.md" },
    "![[Notes]]": { page: "Notes.md" },
    "|a|\n|-|\n|[[Pricing\\|rates]]|": { page: "Pricing.md" },
    "[[Not yet]]": { missing: "Not yet", creatable: 1 },
    "[a](Notes.md)": { page: "ops/Notes.md" },
    "[a](On%20call.md)": { page: "ops/On call.md" },
    "[a](<./On call.md>)": { page: "ops/On call.md" },
    "[a](../Pricing.md#annual-plan)": { page: "Pricing.md", anchor: "annual-plan" },
    "[a](/Pricing)": { page: "Pricing.md" },
    "[a](./)": { page: "ops/index.md" },
    "[a](..)": { page: "README.md" },
    "[a](../ops/)": { page: "ops/index.md" },
    "[a](../../Pricing.md)": { missing: "../../Pricing.md" },
    "[a](https://example.com/Notes.md)": { href: "https://example.com/Notes.md" },
    "![[my chart.png|300]]": { image: "assets/My chart.png", width: "300" },
    "![a](../assets/My%20chart.png?raw=true)": { image: "assets/My chart.png" },
    '<img alt="a" src="../assets/My chart.png">': { image: "assets/My chart.png" },
  };
  const found = {};
  for (const content of Object.keys(LINKS)) {
    const { tokens } = await drawPage(company.owner, { path: "ops/New.md", content });
    const { attrs } = tokens.flatMap(({ children }) => children ?? []).find((token) => token.attrs);
    found[content] = Object.fromEntries(attrs.filter(([name]) => name !== "changed"));
  }
  expect(found).toEqual(LINKS);
});

it("gives a page with its backlinks, however its path is typed, and lists no hidden folder", async () => {
  const { company, put } = await startWiki(onTestFinished, VAULT);
  expect(await pageOf(company, "./pricing")).toMatchObject({
    path: "Pricing.md",
    frontMatter: { aliases: "Rates, Price list" },
    headings: [{ anchor: "pricing" }, { level: 2, text: "Annual plan", anchor: "annual-plan" }],
    backlinks: [{ path: "ops/Notes.md" }, { path: "ops/index.md", title: "Operations" }],
  });
  expect((await pageOf(company, "회의/환불 정책.md")).title).toBe("환불 정책");
  expect((await readWikiTree(company.owner)).pages).toHaveLength(10);

  await put({ "Early.md": "[[Late]]", "Field.md": '---\nsee: ["[[Late]]"]\n---' });
  await put({ "x/Late.md": "" });
  expect((await pageOf(company, "x/Late.md")).backlinks).toMatchObject([
    { path: "Early.md" },
    { path: "Field.md" },
  ]);
});

it("searches titles first, then aliases and text, and within a tag and those under it", async () => {
  const { company } = await startWiki(onTestFinished, VAULT);
  expect(await pathsOf(company, { query: "rates" })).toEqual(["Pricing.md", "ops/Notes.md"]);
  expect(await pathsOf(company, { query: "환불을" })).toEqual(["회의/환불 정책.md"]);
  expect(await pathsOf(company, { query: "", tag: "#Money" })).toEqual(["Pricing.md", "ops/Notes.md"]);
  expect(await pathsOf(company, { query: "rates", tag: "money/sales" })).toEqual(["Pricing.md"]);
  expect(await pathsOf(company, { query: 'hidden" OR *' })).toEqual([]);
  const { items } = await searchWiki(company.owner, searchWikiInput.parse({ query: "refund" }));
  expect(items[0].snippet).toContainEqual({ text: "Refunds", hit: true });
});

it("indexes the rest beside a page with characters that cannot be stored", async () => {
  const odd = '---\ntitle: "a\\0\\ud800"\ntags: "\\udc00"\naliases: "\\ud800"\n---\n[a](%00%ED%A0%80.md) odd';
  const { company } = await startWiki(onTestFinished, { "odd.md": odd, "plain.md": "odd" });
  expect((await pathsOf(company, { query: "odd" })).sort()).toEqual(["odd.md", "plain.md"]);
  expect((await pageOf(company, "odd.md")).links).toEqual([]);
});

it("follows no path or link out of the folder, and names what it leaves out", async () => {
  const outside = tempDir(onTestFinished);
  writeFiles(outside, { "secret.md": "Outside" });
  const { company, folder, put } = await startWiki(onTestFinished, {
    "private/pay.md": "Salaries",
    "huge.md": "a ".repeat(500_001),
    "utf16.md": Buffer.from("---\nprivate: true\n---", "utf16le"),
    "latin1.md": Buffer.from("Café", "latin1"),
  });
  symlinkSync(path.join(outside, "secret.md"), path.join(folder, "file.md"));
  symlinkSync(outside, path.join(folder, "folder"));
  symlinkSync("private", path.join(folder, "public"));
  await put();

  for (const typed of [
    `../${path.basename(outside)}/secret.md`,
    `${outside}/secret.md`,
    "a/../../x",
    ".trash/a",
    "a\0",
  ])
    expect(wikiPageInput.safeParse({ path: typed }).success, typed).toBe(false);
  for (const typed of ["file.md", "folder/secret.md", "public/pay.md"])
    await expect(viewWikiPage(company.owner, { path: typed })).rejects.toMatchObject({ code: "page_linked" });
  expect(await viewWikiPage(company.owner, { path: "other.md" })).toBeNull();
  const { tokens } = await drawPage(company.owner, { path: "a.md", content: "[[File]]" });
  expect(tokens[1].children[0].attrs).toEqual([["page", "file.md"]]);
  await expect(pageOf(company, "huge.md")).rejects.toMatchObject({ code: "page_too_large" });
  expect((await readWikiTree(company.owner)).pages).toMatchObject([
    { path: "private/pay.md", private: true },
  ]);
  expect((await readWikiStatus(company.owner)).leftOut.map(({ file, fault }) => `${file} ${fault}`)).toEqual([
    ...["file.md link", "folder link", "huge.md too_large"],
    ...["latin1.md not_text", "public link", "utf16.md not_text"],
  ]);
});
