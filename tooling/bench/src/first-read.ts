import { setTimeout as sleep } from "node:timers/promises";
import { type Client, query } from "./http.ts";
import { percentile } from "./timing.ts";

const ASK_EVERY_MS = 50;

/** Watches a server that has just found a host's log, until it has read it all. */
export async function watchFirstRead(page: Client): Promise<{ seconds: number; slowestMs: number }> {
  const start = performance.now();
  const times: number[] = [];
  for (let begun = false; ; await sleep(ASK_EVERY_MS)) {
    const sent = performance.now();
    const { result } = await page.json<{ result: { data: { reading: object | null } } }>(query("crons.host"));
    times.push(performance.now() - sent);
    if (result.data.reading) begun = true;
    else if (begun) return { seconds: (sent - start) / 1000, slowestMs: percentile(times, 1) };
  }
}
