// `npm run bench`. docs/performance.md has the method.
import { cpus } from "node:os";
import path from "node:path";
import { parseArgs } from "node:util";
import { type Defer, ModelServer, tempDir, withCleanUp } from "@jarvis/test-kit";
import { debateSeconds } from "./debate.ts";
import { MEASURES } from "./measures.ts";
import { seed } from "./seed.ts";
import { peakMegabytes, startFloor, startJarvis } from "./servers.ts";

const { values: options } = parseArgs({
  options: {
    posts: { type: "string", multiple: true, default: ["10000", "100000"] },
    seconds: { type: "string", default: "4" },
    only: { type: "string", default: "" },
    keep: { type: "string" },
  },
});
const wanted = (name: string): boolean => name.toLowerCase().includes(options.only.toLowerCase());
const figure = (value: number): string => value.toLocaleString("en", { maximumSignificantDigits: 3 });

function print(name: string, value: number, unit: string, floor?: number): void {
  const beside = floor === undefined ? "" : `floor ${figure(floor)}`;
  console.log(`  ${name.padEnd(34)}${figure(value).padStart(7)} ${unit.padEnd(10)}${beside}`);
}

async function measureBoard(defer: Defer, posts: number): Promise<void> {
  console.log(`\n${figure(posts)} posts`);
  const seeded = await seed(path.join(options.keep ?? tempDir(defer), String(posts)), posts);
  const model = await ModelServer.start(defer);
  const floor = await startFloor(defer, seeded);
  const jarvis = await startJarvis(defer, seeded, model.env("groq"));
  const size = { posts, ms: Number(options.seconds) * 1000 };
  for (const path of ["/", "/posts/p1", "/crons", "/company"]) await jarvis.page.send({ path });

  if (wanted("Debate")) print("Debate, with Conclude now", await debateSeconds(jarvis.page, model), "s");
  model.reply = () => undefined;
  for (const measure of MEASURES.filter(({ name }) => wanted(name))) {
    const value = await measure.run({ ...jarvis, ...size });
    print(measure.name, value ?? NaN, measure.unit, await measure.run({ ...floor, ...size }));
    console.log(peakMegabytes(jarvis.process));
  }
  print("Peak memory", peakMegabytes(jarvis.process), "MB");
}

console.log(`Node ${process.version} on ${cpus().length} cores of ${cpus()[0]?.model ?? "unknown"}`);
for (const posts of options.posts) await withCleanUp((defer) => measureBoard(defer, Number(posts)));
