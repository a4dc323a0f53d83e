// What only a real socket shows of how a request arrives.
import { once } from "node:events";
import { connect } from "node:net";
import { expect, it, onTestFinished } from "vitest";
import { AGENT_KEY, startInProcess, trpcClient } from "./testing/index.ts";

async function start() {
  const { url, port } = await startInProcess(onTestFinished);
  /** Sends exactly these bytes after the key, and returns the status. */
  async function statusOf(line, rest) {
    const socket = connect(port, "127.0.0.1").on("error", () => undefined);
    onTestFinished(() => void socket.destroy());
    socket.write(`${line} HTTP/1.1\r\nhost: jarvis\r\nx-agent-key: ${AGENT_KEY}\r\n${rest}`);
    return Number(String(await once(socket, "data")).split(" ")[1]);
  }
  return { url, statusOf };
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

it("holds a procedure to its Idempotency-Key, or says that it cannot", async () => {
  const { url } = await start();
  const client = trpcClient(url, { "x-agent-key": AGENT_KEY, "idempotency-key": "once" });
  const create = (title) => client.devTasks.create.mutate({ title });
  expect(await create("Ship")).toEqual(await create("Ship"));
  expect((await client.devTasks.list.query()).items).toHaveLength(1);
  await expect(create("Sink")).rejects.toThrow(/different request/);
  await expect(client.access.setUp.mutate({})).rejects.toThrow(/does not take one/);
});
