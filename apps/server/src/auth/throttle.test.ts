import { expect, it, onTestFinished } from "vitest";
import { AGENT_KEY, startInProcess } from "../testing/index.ts";

async function start(env = {}) {
  const { localUrl: url } = await startInProcess(onTestFinished, env);
  const get = (headers, path = "/api/settings/board") => fetch(url + path, { headers });
  const withKey = (key, from = "203.0.113.1") => get({ "x-agent-key": key, "x-forwarded-for": from });
  async function statuses(count, send) {
    const seen = new Set();
    for (let i = 0; i < count; i++) seen.add((await send(i)).status);
    return [...seen];
  }
  return { get, withKey, statuses };
}

it("locks out whoever guesses at a short key, whatever address they claim", async () => {
  const { withKey, statuses } = await start();
  expect(await statuses(60, (i) => withKey(`guess-${i}`, `203.0.113.${i}`))).toEqual([401]);
  const refused = await withKey(AGENT_KEY, "203.0.113.200");
  expect([refused.status, await refused.json()]).toEqual([
    429,
    { error: expect.stringMatching(/^Too many/) },
  ]);
  expect(Number(refused.headers.get("retry-after"))).toBeGreaterThan(200);
});

it("believes the forwarded address behind a configured proxy", async () => {
  const { withKey, statuses } = await start({ PUBLIC_URL: "https://board.example.com" });
  expect(await statuses(61, (i) => withKey(`guess-${i}`))).toEqual([401, 429]);
  expect((await withKey(AGENT_KEY, "203.0.113.2")).status).toBe(200);
});

it("lets a good key through beside a script that repeats a stale one", async () => {
  const { withKey, statuses } = await start();
  expect(await statuses(70, () => withKey("last-year's-key"))).toEqual([401, 429]);
  expect((await withKey(AGENT_KEY)).status).toBe(200);
});

it("never locks out a key that is too long to guess", async () => {
  const AGENT_API_KEY = "k".repeat(32);
  const { withKey, statuses } = await start({ AGENT_API_KEY });
  expect(await statuses(61, (i) => withKey(`guess-${i}`))).toEqual([401, 429]);
  expect((await withKey(AGENT_API_KEY)).status).toBe(200);
});

it("holds guests to 600 requests a minute, which stops neither keys nor health checks", async () => {
  const { get, withKey, statuses } = await start({ GUEST_TOKEN: "a-guest" });
  const asGuest = () => get({}, "/api/posts?guest=a-guest");
  expect(await statuses(600, asGuest)).toEqual([200]);
  const replies = [
    await asGuest(),
    await withKey(AGENT_KEY),
    await get({}, "/api/health"),
    await get({}, "/health"),
  ];
  expect(replies.map(({ status }) => status)).toEqual([429, 200, 200, 200]);
});
