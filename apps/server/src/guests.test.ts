import { ModelServer, signInOverHttp } from "@jarvis/test-kit";
import { expect, it, onTestFinished, vi } from "vitest";
import { AGENT_KEY, PASSWORD, startInProcess, trpcClient } from "./testing/index.ts";
import { openStream } from "./testing/streams.ts";

const until = (check) => vi.waitUntil(check, { timeout: 20_000 });

async function start(env = {}) {
  const server = await startInProcess(onTestFinished, env);
  const { url } = server;
  const owner = trpcClient(url, { cookie: (await signInOverHttp(url, PASSWORD)).cookie });
  const link = await owner.keys.create.mutate({ name: "Investor", scope: "guest" });
  const headers = { cookie: `jarvis-guest=${link.secret}` };
  const get = (path, sent = headers) => fetch(url + path, { headers: sent, redirect: "manual" });
  const streams = await Promise.all(
    ["events", "trpc/guest.changes"].map((path) => openStream(onTestFinished, `${url}/api/${path}`, headers)),
  );
  await until(() => streams[0].text.includes("connected") && streams[1].text.includes("ready"));
  return {
    server,
    url,
    owner,
    link,
    get,
    streams,
    guest: trpcClient(url, headers),
    key: trpcClient(url, { "x-agent-key": AGENT_KEY }),
  };
}

it("lets a guest in by either form of link, and by nothing else", async () => {
  const { get, link } = await start({ GUEST_TOKEN: "from-the-variable" });
  for (const [path, page] of [
    [`/?guest=${link.secret}`, "/guest"],
    ["/api/guest?token=from-the-variable", "/guest"],
    [`/posts/p1?guest=${link.secret}`, "/guest/p1"],
  ]) {
    const { headers } = await get(path, {});
    expect(headers.get("location")).toBe(page);
    expect(headers.get("set-cookie")).toMatch(/HttpOnly; SameSite=Lax/);
    expect((await get("/api/posts", { cookie: headers.get("set-cookie").split(";")[0] })).status).toBe(200);
  }
  for (const path of [
    "/api/guest",
    "/api/guest?token=public",
    `/api/guest?token=${AGENT_KEY}`,
    "/?guest=public",
  ])
    expect((await get(path, {})).headers.get("set-cookie")).toBeNull();
  expect((await get("/api/posts", { "x-agent-key": link.secret })).status).toBe(401);
});

/** Each is masked whole. Its nonsense word is what the test looks for. */
const PLANTED = [
  "Quenby",
  "Oldnamia",
  "ZephyrCorp",
  "wren_x@plimsoll.example",
  "+82 10-7391-8264",
  "/Users/marlowq/notes.md",
  String.raw`C:\Users\thistlew\a.txt`,
  "sk-vexillum0123456789abcdefgh",
  AGENT_KEY,
];
const TRACES =
  /quenby|oldnamia|zephyr|wren|plimsoll|7391|8264|marlowq|thistlew|vexillum|agent-key-for|unseen/i;
const ALL = PLANTED.join(", ");
/** The same again, as markdown can spell them. */
const DISGUISED = String.raw`**Quen**by, &#81;uenby, wren\_x&#64;plimsoll.example, [a link](https://example.com/unseen), <!-- /Users/marlowq -->`;

it("gives a guest none of the secrets that are planted in every text field", async () => {
  const model = await ModelServer.start(onTestFinished);
  const { server, owner, key, guest, get, streams } = await start(model.env("anthropic"));
  await owner.settings.update.mutate({ ownerName: "Oldnamia" });
  await owner.settings.update.mutate({ ownerName: "Ada Quenby", maskedWords: ["zephyr"], shareNew: true });
  for (const [i, agent] of (await owner.agents.list.query()).entries()) {
    const { persona } = await owner.agents.get.query(agent);
    await owner.agents.edit.mutate({
      id: agent.id,
      persona: {
        ...persona,
        name: `${PLANTED[i % PLANTED.length]}, no. ${i}`,
        role: "unseen",
        lens: "unseen",
      },
    });
  }
  // The position is cut to 300 characters as it is stored, in the middle of the phone number.
  const prose = {
    position: `${"So ".repeat(96)}10-7391-8264 it is`,
    argument: ALL,
    risk: "unseen",
    changeReason: "unseen",
    summary: ALL,
    reasons: [ALL, DISGUISED],
    expectedOutcome: "unseen",
  };
  const tasks = [{ title: "unseen", detail: "unseen", doneWhen: "unseen", priority: "high" }];
  model.reply = (call) =>
    call.schema ? { fields: { ...prose, stance: "oppose", verdict: "adopt", tasks } } : { text: ALL };

  const hidden = await owner.board.create.mutate({
    title: "Unseen plans",
    content: "unseen",
    type: "artifact",
  });
  // The 600th character falls inside the address.
  const content = `${"word ".repeat(118)}wren_x@plimsoll.example ${ALL} ${"more ".repeat(100)} unseen`;
  const fields = { title: ALL.slice(0, 185), content, tags: PLANTED };
  const debated = await owner.board.create.mutate(fields);
  await server.runtime.worker.idle();
  const [opening] = (await owner.board.get.query(debated)).comments;
  const postId = debated.id;
  await owner.board.comment.mutate({ postId, parentId: opening.id, content: `${ALL}\n\n${DISGUISED}` });
  await key.board.comment.mutate({ postId, content: DISGUISED, authorName: PLANTED.slice(0, 5).join(" ") });
  await owner.scoring.vote.mutate({ commentId: opening.id, kind: "best", reason: "unseen" });
  await owner.polls.create.mutate({ postId, question: "unseen", options: ["unseen", "also unseen"] });
  await owner.board.summarise.mutate({ postId });
  await owner.board.conclude.mutate({ postId });

  const outside = await key.board.create.mutate({
    title: `Outside: ${ALL}`.slice(0, 194),
    content: DISGUISED,
    authorName: "Quenby",
  });
  await key.consensus.post.mutate({
    postId: outside.id,
    markdown: `### Summary\n${ALL}\n\n### HIGH\n- [ ] **Unseen task**\n  unseen detail`,
  });
  await key.board.comment.mutate({ postId: outside.id, content: "unseen resolution", concludes: true });
  const reviewed = await owner.board.create.mutate({
    title: "Reviewed",
    content: `${"word ".repeat(130)}\n\nThe goal is unseen. It costs $5, unseen.`,
  });
  await owner.board.restart.mutate({ postId: reviewed.id, mode: "checklist" });
  await server.runtime.worker.idle();
  // Their agents remembered the owner's reply, so these two were not shared automatically.
  for (const { id } of [outside, reviewed]) await owner.board.share.mutate({ postId: id, shared: true });
  await owner.decisions.answer.mutate({
    debateId: (await owner.board.get.query(debated)).debates[0].id,
    outcome: "worked",
    note: "unseen",
  });

  const view = await guest.guest.board.query();
  expect(view).toEqual(await owner.guest.board.query());
  expect(view).toMatchObject({ discussions: [reviewed, outside, debated], insights: [{}, {}] });
  const { comments, resolution } = view.discussions[2];
  expect([comments.length, resolution.dissent.length]).toEqual([13, 5]);
  expect(resolution.summary).toMatch(/^(\[hidden\](, |$))+$/);
  const texts = view.discussions.flatMap(({ text, comments }) => [
    text,
    ...comments.map((comment) => comment.text),
  ]);
  expect(Math.max(...texts.map(({ length }) => length))).toBeLessThanOrEqual(600);

  const ids = [debated, outside, reviewed, hidden].map(({ id }) => id);
  const paths = [
    ...[
      "",
      "?limit=100",
      "?search=word",
      "?has_consensus=1",
      ...ids.map((id) => `?cursor=${id}`),
      ...ids.map((id) => `/${id}`),
    ].map((rest) => `/api/posts${rest}`),
    ...ids.map((id) => `/api/trpc/guest.post?input=${encodeURIComponent(JSON.stringify({ id }))}`),
    ...["/api/trpc/guest.board", "/api/trpc/access.status", "/api/openapi.json", "/api/auth/session"],
  ];
  const fetched = await Promise.all(paths.map(async (path) => (await get(path)).text()));
  await until(() => streams.every(({ text }) => text.includes("changed")));
  for (const text of [...fetched, ...streams.map((stream) => stream.text)]) expect(text).not.toMatch(TRACES);
  expect(new Set(streams[0].text.trim().split("\n\n"))).toEqual(
    new Set(['data: {"type":"connected"}', 'data: {"type":"changed"}']),
  );

  const found = async (query) =>
    (await (await get(`/api/posts?search=${encodeURIComponent(query)}`)).json()).posts.length;
  expect(await found("word")).toBe(2);
  for (const query of [...PLANTED, "plims", "unseen", "Unseen plans"])
    expect(await found(query), query).toBe(0);
  expect(await (await get(`/api/posts/${hidden.id}`)).text()).toBe(
    await (await get("/api/posts/never-was")).text(),
  );
});

it("tells a guest's stream nothing of what is not shared, and ends it with the link", async () => {
  const { owner, link, get, streams } = await start();
  const { id: postId } = await owner.board.create.mutate({ title: "Private", content: "" });
  await owner.board.comment.mutate({ postId, content: "Still private" });
  await owner.board.share.mutate({ postId, shared: true });
  await until(() => streams.every(({ text }) => text.includes("changed")));
  await owner.keys.revoke.mutate(link);
  await until(() => streams.every(({ ended }) => ended));
  expect(streams.map(({ text }) => text.match(/changed/g).length)).toEqual([1, 1]);
  expect((await get("/api/posts")).status).toBe(401);
});
