// What only a real socket shows of how a request arrives.
import { once } from "node:events";
import { connect } from "node:net";
import { expect, it, onTestFinished } from "vitest";
import { AGENT_KEY, startInProcess, trpcClient } from "./testing/index.ts";
import { plainPages } from "./testing/plain-pages.ts";

async function start() {
  let http;
  const pages = (server) => plainPages((http = server));
  const { url, port } = await startInProcess(onTestFinished, {}, pages);
  /** Sends exactly these bytes after the key, and returns the status. */
  async function statusOf(line, rest) {
    const socket = connect(port, "127.0.0.1").on("error", () => undefined);
    onTestFinished(() => void socket.destroy());
    socket.write(`${line} HTTP/1.1\r\nhost: jarvis\r\nx-agent-key: ${AGENT_KEY}\r\n${rest}`);
    return Number(String(await once(socket, "data")).split(" ")[1]);
  }
  return { url, http, statusOf };
}
const chunk = (text) => `${Buffer.byteLength(text).toString(16)}\r\n${text}\r\n`;
const CHUNKED = "transfer-encoding: chunked\r\n\r\n";

it("takes a write with no body and no length, as curl sends it, and one in chunks", async () => {
  const { statusOf } = await start();
  expect(await statusOf("POST /api/posts/auto-close", "\r\n")).toBe(200);
  expect(
    await statusOf("POST /api/dev-tasks", CHUNKED + ['\uFEFF{"title":', '"작업"}', ""].map(chunk).join("")),
  ).toBe(201);
});

it("refuses a body over 1 MB before it has all arrived", async () => {
  const { statusOf } = await start();
  expect(await statusOf("POST /api/posts", "content-length: 2000000\r\n\r\n{")).toBe(413);
  expect(await statusOf("POST /api/posts", CHUNKED + chunk("x".repeat(1024 * 1024 + 1)))).toBe(413);
});

it("refuses headers over 16 KB, and ends a request that dawdles", async () => {
  const { http, statusOf } = await start();
  const padded = (length) => statusOf("GET /api/posts", `x-pad: ${"x".repeat(length)}\r\n\r\n`);
  expect([await padded(16_000), await padded(16_400)]).toEqual([200, 431]);

  expect(http).toMatchObject({ headersTimeout: 30_000, requestTimeout: 300_000 });
  Object.assign(http, { headersTimeout: 50, requestTimeout: 100 });
  const unfinished = ["x-more: to come", "content-length: 100\r\n\r\n{"];
  expect(await Promise.all(unfinished.map((rest) => statusOf("POST /api/posts", rest)))).toEqual([408, 408]);
});

it.each([
  ["/api/dev-tasks", { title: "Ship" }],
  ["/api/trpc/devTasks.create", { title: "Ship" }],
  ["/api/mcp", { jsonrpc: "2.0", id: 1, method: "tools/list", params: {} }],
])("takes JSON that is nested 64 deep at %s, and no deeper", async (path, fields) => {
  const { url } = await start();
  const headers = {
    ...{ "x-agent-key": AGENT_KEY, "idempotency-key": "once" },
    ...{ "content-type": "application/json", accept: "application/json, text/event-stream" },
  };
  const send = async (depth) => {
    const [outer, inner] = path === "/api/mcp" ? [2, /}}$/] : [1, /}$/];
    const nest = `"more":${"[".repeat(depth - outer)}${"]".repeat(depth - outer)}`;
    const body = JSON.stringify(fields).replace(inner, `${outer === 1 ? "," : ""}${nest}$&`);
    const response = await fetch(url + path, { method: "POST", headers, body });
    return response.ok || [response.status, await response.text()];
  };
  for (const depth of [65, 200_000])
    expect(await send(depth)).toEqual([400, expect.stringContaining("nested more than 64 deep")]);
  expect(await send(64)).toBe(true);
});

it("holds a procedure to its Idempotency-Key, or says that it cannot", async () => {
  const { url } = await start();
  const client = trpcClient(url, { "x-agent-key": AGENT_KEY, "idempotency-key": "once" });
  const create = (title) => client.devTasks.create.mutate({ title });
  expect(await create("Ship")).toEqual(await create("Ship"));
  expect((await client.devTasks.list.query()).items).toHaveLength(1);
  await expect(create("Sink")).rejects.toThrow(/different request/);
  await expect(client.access.setUp.mutate({})).rejects.toThrow(/does not take one/);
});
