import { once } from "node:events";
import { connect, createServer } from "node:net";
import { signInOverHttp } from "@jarvis/test-kit";
import { createTRPCClient, httpSubscriptionLink } from "@trpc/client";
import { EventSource } from "eventsource";
import { expect, it, onTestFinished, vi } from "vitest";
import { PASSWORD, startInProcess, trpcClient } from "./testing/index.ts";
import { openStream } from "./testing/streams.ts";

const eventually = (check) => vi.waitFor(check, 20_000);

function follow(url, cookie) {
  const seen = { frames: [], error: undefined };
  const withCookie = (input, init) => fetch(input, { ...init, headers: { ...init.headers, cookie } });
  const link = httpSubscriptionLink({
    url: `${url}/api/trpc`,
    EventSource,
    eventSourceOptions: { fetch: withCookie },
  });
  const stream = createTRPCClient({ links: [link] }).live.events.subscribe(undefined, {
    onData: ({ data }) => seen.frames.push(data),
    onError: (error) => (seen.error = error),
  });
  onTestFinished(() => stream.unsubscribe());
  return seen;
}

/** A TCP relay whose connections can be cut. */
async function relayTo(port) {
  const sockets = [];
  const relay = createServer((client) => {
    const upstream = connect(port, "127.0.0.1");
    for (const socket of [client, upstream]) sockets.push(socket.on("error", () => undefined));
    client.pipe(upstream).pipe(client);
  });
  await once(relay.listen(0, "127.0.0.1"), "listening");
  const cut = () => sockets.splice(0).forEach((socket) => socket.destroy());
  onTestFinished(() => void relay.close(cut()));
  return { url: `http://127.0.0.1:${relay.address().port}`, cut };
}

it("resumes a cut stream with no gap and no repeat", async () => {
  const server = await startInProcess(onTestFinished);
  const { cookie } = await signInOverHttp(server.url, PASSWORD);
  const api = trpcClient(server.url, { cookie });
  const post = (title) => api.board.create.mutate({ title, content: "", type: "note" });
  const relay = await relayTo(server.port);
  const { frames } = follow(relay.url, cookie);
  const titles = () => frames.flatMap((frame) => frame.event?.payload.title ?? []);

  await eventually(() => expect(frames[0]?.kind).toBe("ready"));
  await post("before");
  await eventually(() => expect(titles()).toEqual(["before"]));
  relay.cut();
  await post("during 1");
  await post("during 2");
  await eventually(() => expect(frames.filter((frame) => frame.kind === "ready")).toHaveLength(2));
  await post("after");

  await eventually(() => expect(titles()).toEqual(["before", "during 1", "during 2", "after"]));
});

it("ends the stream of a login that has signed out", async () => {
  const { url } = await startInProcess(onTestFinished);
  const { cookie, csrfToken } = await signInOverHttp(url, PASSWORD);
  const seen = follow(url, cookie);
  await eventually(() => expect(seen.frames[0]?.kind).toBe("ready"));

  await fetch(`${url}/api/auth/signout`, {
    method: "POST",
    headers: { cookie },
    body: new URLSearchParams({ csrfToken, json: "true" }),
  });

  await eventually(() => expect(seen.error?.data.code).toBe("UNAUTHORIZED"));
  expect(seen.frames.filter((frame) => frame.event?.area === "access")).toEqual([]);
  await expect(trpcClient(url, { cookie }).settings.get.query()).rejects.toThrow(/Sign in/);
});

it("writes the stream as tRPC itself does, from its start to an event, a refusal or a resumed place", async () => {
  const { url, runtime } = await startInProcess(onTestFinished);
  // The first look at the wiki sends a mark, which only one of a pair might be in time for.
  await runtime.ctx.wiki.catchUp(runtime.ctx);
  const { cookie } = await signInOverHttp(url, PASSWORD);
  const post = (title) =>
    trpcClient(url, { cookie }).board.create.mutate({ title, content: "", type: "note" });
  await post("first");
  const resuming = `input=${encodeURIComponent('{"lastEventId":"1"}')}`;
  const cases = [
    { query: "", headers: { cookie }, until: "second" },
    { query: resuming, headers: { cookie }, until: "second" },
    { query: resuming, headers: { cookie, "last-event-id": "2" }, until: "second" },
    { query: "", headers: { cookie, "last-event-id": "last" }, until: "BAD_REQUEST" },
    { query: "", headers: {}, until: "UNAUTHORIZED" },
  ];
  // Any other parameter leaves the request to tRPC.
  const open = ({ query, headers }, more) =>
    openStream(onTestFinished, `${url}/api/trpc/live.events?${query}${more}`, headers);
  const pairs = await Promise.all(cases.map((each) => Promise.all([open(each, ""), open(each, "&other")])));
  for (const stream of pairs.flat()) await eventually(() => expect(stream.text).toMatch(/ready|error/));
  await post("second");

  for (const [i, [ours, theirs]] of pairs.entries()) {
    await eventually(() =>
      expect([ours.text, theirs.text]).toEqual(Array(2).fill(expect.stringContaining(cases[i].until))),
    );
    expect(theirs.text).toContain("\n\n\n");
    expect([ours.status, ours.text]).toEqual([theirs.status, theirs.text.replaceAll("\n\n\n", "\n\n")]);
  }
});
