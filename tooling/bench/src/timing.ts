import type { Client, Request } from "./http.ts";

const WARM_UP_SHARE = 0.5;

export function percentile(values: number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1] ?? NaN;
}

/** Each client sends its next request when the last has been answered. The warm-up is not counted. */
async function drive(client: Client, next: () => Request, clients: number, ms: number): Promise<number[]> {
  const from = performance.now() + ms * WARM_UP_SHARE;
  const times: number[] = [];
  const loop = async (): Promise<void> => {
    for (let now = performance.now(); now < from + ms;) {
      const sent = now;
      await client.send(next());
      now = performance.now();
      if (now >= from) times.push(now - sent);
    }
  };
  await Promise.all(Array.from({ length: clients }, loop));
  return times;
}

/** For one client. */
export async function medianMs(client: Client, next: () => Request, ms: number): Promise<number> {
  return percentile(await drive(client, next, 1, ms), 0.5);
}

/** For ten. */
export async function perSecond(client: Client, next: () => Request, ms: number): Promise<number> {
  return ((await drive(client, next, 10, ms)).length / ms) * 1000;
}
