import { randomUUID } from "node:crypto";
import { EventEmitter, once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import type { Client, Request } from "./http.ts";
import { percentile } from "./timing.ts";

const LISTENERS = 500;
const WARM_UP_WRITES = 20;
const BETWEEN_WRITES_MS = 20;
const PATIENCE_MS = 10_000;

/** From sending a write until a client has read its title on the stream, over all clients and writes. */
export async function fanOutP99(
  client: Client,
  stream: Request,
  write: (title: string) => Request,
  ms: number,
): Promise<number> {
  const times: number[] = [];
  const all = new EventEmitter();
  let sent = { title: randomUUID(), at: 0, heardBy: new Set<unknown>() };

  const replies = await Promise.all(Array.from({ length: LISTENERS }, () => client.open(stream)));
  for (const reply of replies) {
    reply.on("data", (chunk: Buffer) => {
      if (sent.heardBy.has(reply) || !chunk.includes(sent.title)) return;
      times.push(performance.now() - sent.at);
      if (sent.heardBy.add(reply).size === LISTENERS) all.emit("heard");
    });
  }
  const round = async (): Promise<void> => {
    await sleep(BETWEEN_WRITES_MS);
    sent = { title: randomUUID(), at: performance.now(), heardBy: new Set() };
    const signal = AbortSignal.timeout(PATIENCE_MS);
    await Promise.all([once(all, "heard", { signal }), client.send(write(sent.title))]);
  };

  for (let i = 0; i < WARM_UP_WRITES; i++) await round();
  times.length = 0;
  for (const end = performance.now() + ms; performance.now() < end;) await round();
  for (const reply of replies) reply.destroy();
  return percentile(times, 0.99);
}
