import { signInOverHttp } from "@jarvis/test-kit";
import { describe, expect, it, onTestFinished } from "vitest";
import { AGENT_KEY, PASSWORD, startInProcess, trpcClient } from "../testing/index.ts";

const PUBLIC_URL = "https://board.example.com";
const start = (env = {}) => startInProcess(onTestFinished, env);
const isOwner = async (url, headers) => (await trpcClient(url, headers).access.status.query()).signedIn;
const sessionCookie = (response) =>
  response.headers.getSetCookie().find((cookie) => cookie.includes("session-token"));

describe("signing in", () => {
  it("works over plain HTTP on any port, with a cookie that scripts cannot read", async () => {
    const { url } = await start();
    const wrong = await signInOverHttp(url, "wrong");
    const right = await signInOverHttp(url, PASSWORD);
    expect([wrong.response.status, await isOwner(url, { cookie: wrong.cookie })]).toEqual([401, false]);
    expect(await isOwner(url, { cookie: right.cookie })).toBe(true);
    expect(sessionCookie(right.response)).toMatch(/HttpOnly; SameSite=Lax$/);
    expect(await isOwner(url, { cookie: "next-auth.session-token=forged" })).toBe(false);
    expect(await isOwner(url, { cookie: right.cookie, "x-agent-key": AGENT_KEY })).toBe(false);
  });

  it("uses a secure cookie and the public address behind a TLS proxy", async () => {
    const { localUrl } = await start({ PUBLIC_URL });
    const { response, cookie } = await signInOverHttp(localUrl, PASSWORD, { origin: PUBLIC_URL });
    expect(sessionCookie(response)).toMatch(/^__Secure-.*; Secure/);
    expect(await response.json()).toEqual({ url: PUBLIC_URL });
    expect(await isOwner(localUrl, { cookie })).toBe(true);
  });

  it("allows ten guesses, even in parallel and with a forged address, and then not even the right one", async () => {
    const { url } = await start();
    const guesses = await Promise.all(
      Array.from({ length: 15 }, (_, i) =>
        signInOverHttp(url, "guess", { "x-forwarded-for": `203.0.113.${i}` }),
      ),
    );
    expect(guesses.filter(({ response }) => response.status === 401)).toHaveLength(10);
    const { response } = await signInOverHttp(url, PASSWORD);
    expect(response.status).toBe(429);
    expect(Number(response.headers.get("retry-after"))).toBeGreaterThan(200);
  });

  it("counts guesses by the address that a configured proxy adds", async () => {
    const { localUrl } = await start({ PUBLIC_URL });
    const statusFrom = async (address, password) =>
      (await signInOverHttp(localUrl, password, { "x-forwarded-for": address })).response.status;
    for (let i = 0; i < 10; i++) await statusFrom(`198.51.100.${i}, 203.0.113.1`, "guess");
    expect([await statusFrom("203.0.113.1", PASSWORD), await statusFrom("203.0.113.2", PASSWORD)]).toEqual([
      429, 200,
    ]);
  });

  it("is where a stranger is sent from any page, with the way back", async () => {
    const { url } = await start();
    const get = (path) => fetch(url + path, { redirect: "manual" });
    expect((await get("/dev-tasks?status=all")).headers.get("location")).toBe(
      "/login?next=%2Fdev-tasks%3Fstatus%3Dall",
    );
    expect((await get("/login")).status).toBe(200);
  });
});

describe("a write with the owner's cookie", () => {
  it.each([
    [{ origin: "https://evil.example" }, 403],
    [{ origin: "http://127.0.0.1:1" }, 403],
    [{ origin: "null" }, 403],
    [{ origin: "http://board.example.com" }, 403],
    [{ "sec-fetch-site": "cross-site" }, 403],
    [{ origin: PUBLIC_URL }, 200],
    [{}, 200],
  ])("and %j gets %i", async (headers, status) => {
    const { localUrl, runtime } = await start({ PUBLIC_URL });
    const { cookie } = await signInOverHttp(localUrl, PASSWORD);
    const post = (path, body) =>
      fetch(localUrl + path, {
        method: "POST",
        headers: { ...headers, cookie, "content-type": "application/json" },
        body: JSON.stringify(body),
      });

    const viaTrpc = await post("/api/trpc/board.create", { title: "One", content: "" });
    const viaRest = await post("/api/posts", { title: "Two", content: "Text", author: "jarvis" });
    expect([viaTrpc.status, viaRest.status]).toEqual([status, status === 200 ? 201 : status]);
    expect(await runtime.ctx.db.post.count()).toBe(status === 200 ? 2 : 0);
  });
});

it("refuses an oversized body, and keeps an internal error's text to the log", async () => {
  const { url, runtime } = await start();
  const headers = { "x-agent-key": AGENT_KEY, "content-type": "application/json" };
  const large = await fetch(`${url}/api/trpc/board.create`, {
    method: "POST",
    headers,
    body: "x".repeat(1024 * 1024 + 1),
  });
  expect(large.status).toBe(413);

  runtime.ctx.log.level = "silent";
  await runtime.ctx.db.$executeRaw`DROP TABLE DevTask`;
  for (const path of ["/api/trpc/devTasks.list", "/api/dev-tasks"]) {
    const response = await fetch(url + path, { headers });
    expect(response.status).toBe(500);
    expect(await response.text()).not.toMatch(/DevTask|prisma|stack/);
  }
});
