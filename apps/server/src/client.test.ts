import { once } from "node:events";
import { createServer, request } from "node:http";
import { inspect } from "node:util";
import { createClient, isClientError } from "@jarvis/client";
import { signInOverHttp } from "@jarvis/test-kit";
import { expect, it, onTestFinished, vi } from "vitest";
import { AGENT_KEY, PASSWORD, startInProcess, trpcClient } from "./testing/index.ts";

const eventually = (check) => vi.waitFor(check, 20_000);
const note = (title) => ({ title, content: "", type: "note" });

async function start() {
  const { url } = await startInProcess(onTestFinished);
  const owner = trpcClient(url, { cookie: (await signInOverHttp(url, PASSWORD)).cookie });
  return { url, owner, makeKey: (scope) => owner.keys.create.mutate({ name: scope, scope }) };
}

async function listen(handle) {
  const seen = [];
  const server = createServer((req, res) => {
    seen.push(req);
    handle(req, res);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const cut = () => server.closeAllConnections();
  const close = () => void server.close(cut());
  onTestFinished(close);
  return { url: `http://127.0.0.1:${server.address().port}`, seen, cut, close };
}

/** Serves `target` under /jarvis, and answers 502 while it is `down`. */
async function proxyTo(target) {
  const proxy = await listen((req, res) => {
    if (proxy.down) return res.writeHead(502).end("Bad Gateway");
    const { method, headers } = req;
    const forwarded = request(target + req.url.replace("/jarvis", ""), { method, headers }, (answer) =>
      answer.pipe(res.writeHead(answer.statusCode, answer.headers)),
    );
    req.pipe(forwarded.on("error", () => res.destroy()));
  });
  return proxy;
}

function follow(client, input) {
  const seen = { frames: [], titles: [], troubles: [], error: undefined };
  const stream = client.live.events.subscribe(input, {
    onData({ data }) {
      seen.frames.push(data);
      if (data.kind === "event") seen.titles.push(data.event.payload.title);
    },
    onConnectionStateChange: ({ error }) => error && seen.troubles.push(error.message),
    onError: (error) => (seen.error = error),
  });
  onTestFinished(() => stream.unsubscribe());
  return seen;
}

it.each(["", "/", "//", "/#top"])("writes and reads with %j after the address", async (ending) => {
  const { url } = await start();
  const client = createClient({ url: url + ending, key: `${AGENT_KEY}\n` });
  const { id } = await client.board.create.mutate(note("가격 인상"));
  expect(await client.board.get.query({ id })).toMatchObject({ id, title: "가격 인상" });
});

it("may do what the key's scope allows, and is told why not", async () => {
  const { url, makeKey } = await start();
  const as = async (scope) => createClient({ url, key: (await makeKey(scope)).secret });
  const [reader, owner] = [await as("read"), await as("owner")];

  expect((await owner.keys.list.query()).keys).toHaveLength(2);
  const error = await reader.board.create.mutate(note("No")).catch((thrown) => thrown);
  expect(error).toMatchObject({ message: "A read-only key may not do this.", data: { code: "FORBIDDEN" } });
  expect(inspect(error)).not.toContain("response:");
  expect([error, new Error("Other")].map(isClientError)).toEqual([true, false]);
  await expect(reader.board.get.query({ id: "none" })).rejects.toMatchObject({
    data: { code: "NOT_FOUND", refusal: "post_not_found" },
  });
  await expect(owner.board.create.mutate(note(""))).rejects.toThrow(/^title: /);
  await expect(owner.board.create.mutate(note("x".repeat(1_100_000)))).rejects.toThrow(
    /answered 413\. .*1 MB/,
  );
});

it("resumes through a cut and a proxy's 502 with no gap and no repeat, and puts the key in no URL", async () => {
  const { url, owner } = await start();
  const proxy = await proxyTo(url);
  await owner.board.create.mutate(note("before"));
  const seen = follow(createClient({ url: `${proxy.url}/jarvis/`, key: AGENT_KEY }), { lastEventId: "0" });
  await eventually(() => expect(seen.titles).toContain("before"));

  proxy.down = true;
  proxy.cut();
  await owner.board.create.mutate(note("during"));
  await eventually(() => expect(seen.troubles.join()).toContain("answered 502"));
  proxy.down = false;
  await eventually(() => expect(seen.titles).toContain("during"));
  await owner.board.create.mutate(note("after"));

  await eventually(() => expect(seen.titles).toEqual(["before", "during", "after"]));
  expect(proxy.seen.map((req) => req.url).join()).not.toContain(AGENT_KEY);
});

it("ends a subscription with an error when its key is revoked, and refuses a new one", async () => {
  const { url, owner, makeKey } = await start();
  const { id, secret } = await makeKey("read");
  const client = createClient({ url, key: secret });
  const seen = follow(client);
  await eventually(() => expect(seen.frames).toHaveLength(1));

  await owner.keys.revoke.mutate({ id });

  const refused = { data: { code: "UNAUTHORIZED" } };
  await eventually(() => expect(seen.error).toMatchObject(refused));
  await expect(client.live.events.subscribe({}).next()).rejects.toMatchObject(refused);
});

it("never takes the key through a redirect", async () => {
  const elsewhere = await listen((_req, res) => res.end());
  const { url } = await listen((_req, res) => res.writeHead(307, { location: elsewhere.url }).end());
  const client = createClient({ url, key: AGENT_KEY });

  await expect(client.board.feed.query()).rejects.toThrow(`redirect to ${elsewhere.url}`);
  await expect(client.board.create.mutate(note("No"))).rejects.toThrow("answered 307");
  await expect(client.live.events.subscribe({}).next()).rejects.toThrow("307");
  expect(elsewhere.seen).toEqual([]);
});

it("says when the address is another program's, or nobody's", async () => {
  const other = await listen((_req, res) => res.setHeader("connection", "close").end("<html>"));
  const client = createClient({ url: other.url, key: AGENT_KEY });
  await expect(client.board.feed.query()).rejects.toThrow(/answered 200\. Check that url/);
  other.close();
  await expect(client.board.feed.query()).rejects.toThrow(`No answer from ${other.url}: ECONNREFUSED`);
});

it("stops a call when its signal aborts", async () => {
  const silent = await listen(() => undefined);
  const client = createClient({ url: silent.url, key: AGENT_KEY });
  const call = client.board.feed.query({}, { signal: AbortSignal.timeout(50) });
  await expect(call).rejects.toThrow(/aborted/);
});

it.each([
  [{ url: "localhost:3000" }, "url must start with http://"],
  [{ url: "jb_secret" }, "url must start with http://"],
  [{ url: "http://me:secret@127.0.0.1" }, "url must have no user name"],
  [{ url: "http://127.0.0.1/?key=secret" }, "url must have no user name"],
  [{ key: undefined }, "key is missing"],
  [{ key: " " }, "key is missing"],
  [{ key: "secret\nsecret" }, "key must be one line"],
])("refuses %j at once, without repeating it", (options, message) => {
  const create = () => createClient({ url: "http://127.0.0.1", key: AGENT_KEY, ...options });
  expect(create).toThrow(message);
  expect(create).not.toThrow("secret");
});
