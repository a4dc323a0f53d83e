// Makes a data folder and a Jarvis host of a given size, through the product's own indexing and log reader.
import { existsSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { parseEnv, withDataFolder } from "@jarvis/core";
import { fillBoard } from "@jarvis/core/testing";
import { logLine, TestHost } from "@jarvis/test-kit";
import { prose } from "./prose.ts";

export const JOBS = 100;
const LOG_BYTES_PER_POST = 5000;
const RUN_EVERY_MS = 5 * 60_000;
/** A prime, so that the texts do not fall in step with anything else. */
const TEXTS = 9973;

export interface Seeded {
  data: string;
  host: string;
}

/** A folder that was seeded before is used again. */
export async function seed(folder: string, posts: number): Promise<Seeded> {
  const seeded = { data: path.join(folder, "data"), host: path.join(folder, "host") };
  const finished = path.join(folder, "finished");
  if (existsSync(finished)) return seeded;

  for (const unfinished of Object.values(seeded)) rmSync(unfinished, { recursive: true, force: true });
  mkdirSync(seeded.data, { recursive: true });
  writeHost(new TestHost(() => undefined, seeded.host), posts * LOG_BYTES_PER_POST);
  await withDataFolder(parseEnv({ DATA_DIR: seeded.data, BOT_HOME: seeded.host }), async (ctx) => {
    await fillBoard(ctx, posts, { posts: prose(TEXTS, 1150), comments: prose(TEXTS, 470) });
    await ctx.host.catchUp(ctx);
  });
  writeFileSync(finished, "");
  return seeded;
}

/** Each job has run every five minutes until now, and one run in 20 has failed. */
export function writeHost(host: TestHost, logBytes: number): void {
  const ids = Array.from({ length: JOBS }, (_, i) => `job-${i}`);
  host.tasks(ids.map((id) => ({ id, schedule: "*/5 * * * *" })));
  const round = (time: number, n: number): string =>
    ids
      .map(
        (id, i) =>
          logLine(time, id, "START") +
          logLine(time, id, `Checked ${n % 97} items`) +
          logLine(time, id, (n + i) % 20 ? "SUCCESS" : "FAILED (exit: 1)"),
      )
      .join("");
  const now = Date.now();
  for (let n = Math.ceil(logBytes / round(now, 50).length); n > 0; n--)
    host.log(round(now - n * RUN_EVERY_MS, n));
}
