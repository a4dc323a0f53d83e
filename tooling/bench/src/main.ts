// `npm run bench`. docs/performance.md has the method.
import { cpus } from "node:os";
import path from "node:path";
import { parseArgs } from "node:util";
import { type Defer, ModelServer, tempDir, TestHost, withCleanUp } from "@jarvis/test-kit";
import { idleCost, scriptBytes } from "./browser.ts";
import { debateSeconds } from "./debate.ts";
import { watchFirstRead } from "./first-read.ts";
import { mutation } from "./http.ts";
import { HELD_DISCUSSIONS, type Measure, MEASURES } from "./measures.ts";
import { Report } from "./report.ts";
import { seed, writeHost } from "./seed.ts";
import { copyOf, PASSWORD, peakMegabytes, startFloor, startJarvis } from "./servers.ts";

const { values: options } = parseArgs({
  options: {
    posts: { type: "string", multiple: true, default: ["10000", "100000"] },
    seconds: { type: "string", default: "5" },
    only: { type: "string", multiple: true, default: ["board", "log", "browser"] },
    keep: { type: "string" },
  },
});
const report = new Report();

async function measureBoard(defer: Defer, posts: number): Promise<void> {
  report.heading(`${posts.toLocaleString("en")} posts`);
  const seeded = options.keep
    ? copyOf(defer, await seed(path.resolve(options.keep, String(posts)), posts))
    : await seed(tempDir(defer), posts);
  const model = await ModelServer.start(defer);
  const jarvis = await startJarvis(defer, seeded, { GROQ_BASE_URL: model.baseUrl("groq") });
  const floor = await startFloor(defer, seeded);
  const size = { posts, ms: Number(options.seconds) * 1000 };
  const take = async (measure: Measure): Promise<void> => {
    const value = (await measure.run({ ...jarvis, ...size })) ?? NaN;
    report.add({ ...measure, value, floor: await measure.run({ ...floor, ...size }) });
  };

  for (const measure of MEASURES) await take(measure);
  await jarvis.page.send(mutation("models.save", { id: "groq", apiKey: ModelServer.KEY }));
  report.add({
    name: "Debate, with Conclude now",
    value: await debateSeconds(jarvis.page, model),
    unit: "s",
  });
  await jarvis.page.send(mutation("settings.update", { keyDailyDebates: 0 }));
  await take(HELD_DISCUSSIONS);
  report.add({ name: "Peak memory", value: peakMegabytes(jarvis.process), unit: "MB" });
}

async function measureLog(defer: Defer): Promise<void> {
  report.heading("The first read of a host's log of 50 MB");
  const host = new TestHost(defer);
  writeHost(host, 50e6);
  const jarvis = await startJarvis(defer, { data: tempDir(defer), host: host.folder });
  const { seconds, slowestMs } = await watchFirstRead(jarvis.page);
  report.add({ name: "Time", value: seconds, unit: "s" });
  report.add({ name: "Slowest request meanwhile", value: slowestMs, unit: "ms" });
  report.add({ name: "Peak memory meanwhile", value: peakMegabytes(jarvis.process), unit: "MB" });
}

async function measureBrowser(defer: Defer): Promise<void> {
  report.heading("The sample company in Chromium");
  const { url, page } = await startJarvis(defer, { data: tempDir(defer), host: new TestHost(defer).folder });
  await page.send(mutation("board.loadSample", {}));
  for (const encoding of [undefined, "gzip"] as const) {
    const value = (await scriptBytes(url, PASSWORD, encoding)) / 1000;
    report.add({ name: `JavaScript for /, ${encoding ?? "Brotli"}`, value, unit: "KB" });
  }
  for (const address of ["/", "/company"]) {
    const { percent, requests } = await idleCost(url, PASSWORD, address);
    report.add({ name: `Idle ${address}`, value: percent, unit: "% of a core" });
    report.add({ name: `Requests of idle ${address}`, value: requests.length, unit: "" });
  }
}

const PARTS: Partial<Record<string, ((defer: Defer) => Promise<void>)[]>> = {
  board: options.posts.map((posts) => (defer) => measureBoard(defer, Number(posts))),
  log: [measureLog],
  browser: [measureBrowser],
};

const numbers = [...options.posts, options.seconds].map(Number);
if (options.only.some((part) => !PARTS[part]) || !numbers.every((n) => n > 0))
  throw new Error("--only takes board, log or browser, and --posts and --seconds take a number above 0.");
console.log(`Node ${process.version} on ${cpus().length} cores of ${cpus()[0]?.model ?? "unknown"}`);
for (const part of options.only.flatMap((name) => PARTS[name] ?? [])) await withCleanUp(part);
