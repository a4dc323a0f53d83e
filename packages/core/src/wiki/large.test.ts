import { monitorEventLoopDelay } from "node:perf_hooks";
import { writeFiles } from "@jarvis/test-kit";
import { expect, it, onTestFinished } from "vitest";
import { readWikiPage } from "./page.ts";
import { findPassages } from "./passages.ts";
import { searchWiki } from "./search.ts";
import { startWiki } from "./testing/index.ts";

const WORDS = "invoice server backup refund supplier contract launch review".split(" ");

/** The quickest of three, since other tests share the machine. */
async function timed(work) {
  const times = [];
  for (let i = 0; i < 3; i++) {
    const began = performance.now();
    await work();
    times.push(performance.now() - began);
  }
  return Math.min(...times);
}

it("stays quick with 5,000 pages, and answers while it reads them", async () => {
  const { company, folder, put } = await startWiki((cleanUp) => onTestFinished(cleanUp, 120_000), {
    "Hub.md": "",
  });
  const { owner } = company;
  const pageAt = (i) => [
    `area${i % 50}/Note ${i}.md`,
    `# Note ${i}\n\nThe ${WORDS[i % 8]} and the ${WORDS[i % 7]} of [[Note ${i + 1}]] in [[hub]] #t${i % 20}${i === 4321 ? " quokka" : ""}`,
  ];
  writeFiles(folder, Object.fromEntries(Array.from({ length: 5000 }, (_, i) => pageAt(i))));
  const stalls = monitorEventLoopDelay();
  stalls.enable();
  const began = performance.now();
  await put();
  stalls.disable();
  expect(stalls.max / 1e6).toBeLessThan((performance.now() - began) / 5);

  const search = (query, tag) => searchWiki(owner, { query, tag, limit: 20 });
  const page = () => readWikiPage(owner, { path: "area21/Note 4321.md" });
  const passages = () => findPassages(owner, "Which note has the quokka?", { limit: 3 });
  expect((await search("quokka")).items).toMatchObject([{ title: "Note 4321" }]);
  expect((await page()).backlinks).toMatchObject([{ title: "Note 4320" }]);
  expect((await passages())[0].title).toBe("Note 4321");
  expect((await readWikiPage(owner, { path: "Hub.md" })).backlinks).toHaveLength(500);
  for (const work of [
    () => search("the note"),
    () => search("inv", "t3"),
    () => search("", "t3"),
    page,
    passages,
  ])
    expect(await timed(work), String(work)).toBeLessThan(250);
}, 180_000);
