import { subscribe, unsubscribe } from "node:diagnostics_channel";
import { once } from "node:events";
import { connect } from "node:net";
import { setImmediate } from "node:timers/promises";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { signInOverHttp } from "@jarvis/test-kit";
import { expect, it, onTestFinished, vi } from "vitest";
import { AGENT_KEY, PASSWORD, startInProcess, trpcClient } from "./testing/index.ts";
import { openStream } from "./testing/streams.ts";

const GUEST_TOKEN = "a-guest-token-for-tests";
const until = (check) => vi.waitUntil(check, { timeout: 30_000 });
const LONG = 100_000;

async function start() {
  const { url, port, runtime } = await startInProcess(onTestFinished, { GUEST_TOKEN });
  const { cookie } = await signInOverHttp(url, PASSWORD);
  const api = trpcClient(url, { cookie });
  const { ctx } = runtime;
  const served = new Map();
  const note = ({ socket }) => served.set(socket.remotePort, socket);
  subscribe("http.server.request.start", note);
  onTestFinished(() => void unsubscribe("http.server.request.start", note));
  const { id: postId } = await api.board.create.mutate({
    title: "Long",
    content: "word ".repeat(LONG / 5),
    type: "note",
  });
  const event = await ctx.db.event.findFirst({ where: { type: "post.created" }, omit: { id: true } });

  return {
    ...{ url, ctx, api, postId },
    /** A client that reads the stream's first bytes, and no more. */
    async stall(path, header = `cookie: ${cookie}`) {
      const socket = connect(port, "127.0.0.1").on("error", () => undefined);
      onTestFinished(() => void socket.destroy());
      socket.write(`GET /api/${path} HTTP/1.1\r\nhost: jarvis\r\n${header}\r\n\r\n`);
      await once(socket, "readable");
      expect(socket.read().toString()).toMatch(/^HTTP\/1.1 200 [^]*text\/event-stream/);
      return { socket, atServer: served.get(socket.localPort) };
    },
    /** Each round is 100 kB for a client of either event stream, and more output to follow. */
    async flood(rounds) {
      for (let i = 0; i < rounds; i++) {
        ctx.live.publish([await ctx.db.event.create({ data: event })]);
        const text = Buffer.alloc(LONG, `${i} `).toString();
        ctx.live.type({ key: "reply", subject: "chat:finance", agentId: "finance-lead", text, done: false });
        for (let j = 0; j < 3; j++) ctx.live.grew(`cron:${i}-${j}`);
        await setImmediate();
      }
    },
  };
}

function memoryInUse() {
  setFlagsFromString("--expose-gc");
  runInNewContext("gc(); gc()");
  const { heapUsed, external } = process.memoryUsage();
  return heapUsed + external;
}

it("holds no more for clients that have stopped reading, however much happens, and lets them catch up", async () => {
  const { stall, flood, api } = await start();
  const clients = [
    await stall("trpc/live.events"),
    await stall("events"),
    await stall("trpc/office.load"),
    await stall(`trpc/guest.changes?guest=${GUEST_TOKEN}`, "accept: */*"),
    await stall(`events?guest=${GUEST_TOKEN}`, "accept: */*"),
  ];
  const flooded = clients.slice(0, 2);
  while (!flooded.every(({ atServer }) => atServer.writableNeedDrain)) await flood(20);
  await flood(100);

  const before = memoryInUse();
  await flood(300);
  // 60 MB were due to them meanwhile.
  expect(memoryInUse() - before).toBeLessThan(10_000_000);
  for (const { atServer } of clients) expect(atServer.writableLength).toBeLessThan(3 * LONG);

  await api.board.create.mutate({ title: "The last word", content: "", type: "note" });
  const caughtUp = new Set();
  for (const { socket } of flooded)
    socket.on("data", (chunk) => chunk.includes("The last word") && caughtUp.add(socket));
  await until(() => caughtUp.size === flooded.length);
});

it("closes the oldest clients' connections for those past 500, also if they have stopped reading", async () => {
  const { url, stall, flood } = await start();
  const stalled = [await stall("trpc/live.events"), await stall("events")];
  while (!stalled.every(({ atServer }) => atServer.writableNeedDrain)) await flood(20);
  const follow = async () => {
    const stream = await openStream(onTestFinished, `${url}/api/events`, { "x-agent-key": AGENT_KEY });
    await vi.waitUntil(() => stream.text, { timeout: 30_000, interval: 1 });
    return stream;
  };
  const oldestReader = await follow();
  const others = [];
  while (others.length < 497) others.push(await follow());
  expect(stalled.map(({ atServer }) => atServer.destroyed)).toEqual([false, false]);

  for (let i = 0; i < 3; i++) others.push(await follow());

  await until(() => oldestReader.ended && stalled.every(({ atServer }) => atServer.destroyed));
  for (const { socket } of stalled) socket.resume();
  await until(() => stalled.every(({ socket }) => socket.destroyed));
  expect(others.filter(({ ended }) => ended)).toEqual([]);
});
