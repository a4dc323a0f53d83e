import { once } from "node:events";
import { request } from "node:http";
import { text } from "node:stream/consumers";
import { signInOverHttp, tempDir, writeFiles } from "@jarvis/test-kit";
import { expect, it, onTestFinished } from "vitest";
import { isCrossOriginWrite } from "./auth/origin.ts";
import { AGENT_KEY, PASSWORD, startInProcess } from "./testing/index.ts";

it.each([undefined, "http://board.example.com", "https://board.example.com"])(
  "sends the security headers with each kind of reply, when PUBLIC_URL is %s",
  async (PUBLIC_URL) => {
    const WIKI_DIR = tempDir(onTestFinished);
    writeFiles(WIKI_DIR, { "a.svg": "<svg/>" });
    const { localUrl, runtime } = await startInProcess(onTestFinished, { PUBLIC_URL, WIKI_DIR });
    const { cookie } = await signInOverHttp(localUrl, PASSWORD);
    const owner = { headers: { cookie } };
    runtime.ctx.log.level = "silent";
    await runtime.ctx.db.$executeRaw`DROP TABLE PersonaProposal`;
    const replies = [
      ["/", owner, 200],
      ["/", {}, 302],
      ["/login", {}, 200],
      ["/share/token", {}, 200],
      ["/_next/static/a.js", {}, 200],
      ["/health", {}, 200],
      ["/api/posts", owner, 200],
      ["/api/posts", {}, 401],
      ["/api/posts", { method: "POST", headers: { origin: "https://elsewhere.example" } }, 403],
      ["/api/posts", { method: "POST", body: "x".repeat(2 ** 20 + 1) }, 413],
      ["/api/nothing", owner, 404],
      ["/api/events", owner, 200],
      ["/api/trpc/board.stats", owner, 200],
      ["/api/trpc/inbox.needsYou", owner, 500],
      ["/api/trpc/live.events", owner, 200],
      ["/api/mcp", { headers: { "x-agent-key": AGENT_KEY } }, 405],
      ["/api/auth/signout", owner, 200],
      ["/api/wiki-image?path=a.svg", owner, 200],
      ["/ping/nothing", {}, 400],
    ];
    for (const [path, init, status] of replies) {
      const response = await fetch(localUrl + path, { ...init, redirect: "manual" });
      await response.body.cancel();
      expect({ path, status: response.status, ...Object.fromEntries(response.headers) }).toMatchObject({
        ...{ path, status, "x-content-type-options": "nosniff", "x-frame-options": "DENY" },
        "content-security-policy": expect.stringMatching(/^default-src 'none';/),
        "cross-origin-opener-policy": "same-origin",
        "cross-origin-resource-policy": "same-origin",
        "permissions-policy": expect.stringContaining("camera=(), microphone=(), geolocation=()"),
        "referrer-policy": path.startsWith("/share/") ? "no-referrer" : "same-origin",
        ...(!path.startsWith("/_next/") && { "cache-control": expect.stringMatching(/no-store/) }),
      });
      // Next lets its own files be cached only where nothing else has been said.
      if (path.startsWith("/_next/")) expect(response.headers.get("cache-control")).toBeNull();
      expect(response.headers.get("strict-transport-security"), path).toBe(
        PUBLIC_URL?.startsWith("https") ? "max-age=15552000" : null,
      );
    }
  },
);

/** As a page at that name would send it, once the name leads to this machine. */
async function sendAs(name, { port }, line, headers = {}) {
  const [method, path] = line.split(" ");
  const host = `${name}:${port}`;
  const origin = method === "POST" ? { origin: `http://${host}` } : {};
  const sent = request({ host: "127.0.0.1", port, method, path, headers: { host, ...origin, ...headers } });
  const [response] = await once(sent.end(), "response");
  return { status: response.statusCode, all: JSON.stringify(response.headers) + (await text(response)) };
}

it("gives a site that has pointed its name at this machine no data, and no try at the password", async () => {
  const server = await startInProcess(onTestFinished);
  const replies = [
    ["GET /", 302],
    ["GET /api/posts", 401],
    ["GET /api/trpc/settings.get", 401],
    ["GET /api/auth/providers", 200],
    ["POST /api/auth/callback/credentials", 403],
    ["POST /api/trpc/access.setUp", 403],
    ["POST /api/mcp", 403],
  ];
  for (const [line, status] of replies)
    expect(await sendAs("rebound.example", server, line), line).toEqual({
      status,
      all: expect.not.stringContaining("rebound"),
    });
  // A script may know the machine by any name.
  expect((await sendAs("desk.example", server, "GET /api/posts", { "x-agent-key": AGENT_KEY })).status).toBe(
    200,
  );
});

it.each([
  ["localhost", {}, 200],
  ["board.localhost", {}, 200],
  ["[::1]", {}, 200],
  ["localhost.rebound.example", {}, 403],
  ["127.0.0.1.rebound.example", {}, 403],
  ["desk.example", { PUBLIC_URL: "https://board.example.com" }, 200],
])("answers a browser's write at %s, with %j, with %i", async (name, env, status) => {
  const server = await startInProcess(onTestFinished, env);
  const reply = await sendAs(name, server, "POST /api/posts/auto-close", { "x-agent-key": AGENT_KEY });
  expect(reply.status).toBe(status);
});

it.each([
  ["rebound.example", "0.0.0.0", true],
  ["192.168.1.5", "0.0.0.0", false],
  ["desk.example", "Desk.example", false],
])("judges a browser's write at %s, when HOST is %s, as foreign: %s", (name, HOST, isForeign) => {
  const headers = { host: `${name}:3000`, origin: `http://${name}:3000` };
  expect(isCrossOriginWrite({ method: "POST", headers }, { HOST })).toBe(isForeign);
});
