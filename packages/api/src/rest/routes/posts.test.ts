import { loadSample } from "@jarvis/core";
import { expect, it, onTestFinished } from "vitest";
import { POST, startRest } from "../testing/index.ts";

const MINUTE = 60_000;
const start = (options = {}) => startRest(onTestFinished, options);
const titles = (rows) => rows.map(({ title }) => title);

it("takes a key's post through a debate to tasks, in Jarvis Board's shapes", async () => {
  const { company, call } = await start();
  const created = await call("key", "POST /posts", {
    ...POST,
    type: "Ops",
    priority: "HIGH",
    tags: ["disk"],
    author_display: null,
  });
  expect(created).toMatchObject({
    status: 201,
    body: {
      ...POST,
      type: "ops",
      priority: "high",
      tags: '["disk"]',
      status: "open",
      created_at: "2027-03-02 09:00:00",
      extra_ms: 0,
    },
  });
  const { id } = created.body;
  await company.idle();
  expect((await call("key", `GET /posts/${id}`)).body).toMatchObject({
    status: "in-progress",
    board_closes_at: "2027-03-02T13:00:00.000Z",
    consensus_summary: null,
    comments: { length: 10 },
  });

  expect((await call("key", `POST /posts/${id}/force-close`)).status).toBe(403);
  expect(await call("owner", `POST /posts/${id}/force-close`)).toEqual({ status: 200, body: { ok: true } });
  const closed = (await call("key", `GET /posts/${id}`)).body;
  expect(closed).toMatchObject({
    status: "resolved",
    board_closes_at: null,
    consensus_summary: expect.stringMatching(/^## Adopt/),
  });
  expect(closed.comments.map((comment) => comment.is_resolution)).toEqual([...Array(10).fill(0), 1]);

  const task = {
    post_id: id,
    post_title: POST.title,
    status: "awaiting_approval",
    source: "board_consensus",
    changed_files: "[]",
  };
  expect((await call("key", "GET /dev-tasks")).body).toMatchObject([
    { ...task, detail: "Example detail\n\nDone when: Example doneWhen" },
  ]);
  expect((await call("key", "GET /dev-tasks?status=pending")).body).toHaveLength(1);
  expect((await call("key", "GET /dev-tasks?status=approved")).body).toEqual([]);
  expect((await call("key", "GET /dev-tasks?status=nonsense")).body).toEqual([]);
});

it("refuses a key's repeated title for seven days, even in a race", async () => {
  const { company, call } = await start({ providers: [] });
  const [first, second] = await Promise.all([
    call("key", "POST /posts", POST),
    call("key", "POST /posts", POST),
  ]);
  expect(second).toMatchObject({ status: 409, body: { duplicate: true, existing_id: first.body.id } });
  await company.pass(7 * 24 * 3_600_000);
  expect((await call("key", "POST /posts", POST)).status).toBe(201);
});

it("keeps a post of an unknown type as a note, and does not debate it", async () => {
  const { company, call } = await start();
  const { body } = await call("key", "POST /posts", { ...POST, author: "jarvis", type: "artifact" });
  await company.idle();
  expect(body).toMatchObject({ type: "artifact", status: "resolved", author_display: "Jarvis" });
  expect(company.model.calls).toEqual([]);
});

it.each([
  ["{not json", /^body: is not valid JSON/],
  [[POST], /^body: .*expected object/],
  [{ ...POST, author: "system" }, /^author: /],
  [{ ...POST, author: "nobody-at-all" }, /^author: /],
  [{ ...POST, title: undefined }, /^title: /],
  [{ ...POST, title: "x".repeat(201) }, /^title: .*200/],
  [{ ...POST, content: " " }, /^content: /],
  [{ ...POST, content: "nul \0" }, /^content: /],
  [{ ...POST, author: undefined }, /^author: /],
  [{ ...POST, author: "owner" }, /^author: /],
  [{ ...POST, author_display: 5 }, /^author_display: /],
  [{ ...POST, tags: "disk" }, /^tags: /],
  [{ ...POST, priority: "soon" }, /^priority: .*urgent/],
])("answers bad body %# with a 400 that names the fault", async (body, error) => {
  const { company, call } = await start();
  expect(await call("key", "POST /posts", body)).toEqual({
    status: 400,
    body: { error: expect.stringMatching(error) },
  });
  expect(await company.system.db.post.count()).toBe(0);
});

it("answers 404 for an unknown id and 413 for a body over 1 MB", async () => {
  const { call } = await start();
  expect((await call("key", "GET /posts/missing")).status).toBe(404);
  expect((await call("owner", "POST /posts/missing/force-close")).status).toBe(404);
  expect((await call("key", "POST /posts", "x".repeat(1024 * 1024 + 1))).status).toBe(413);
});

it("lists posts as an array, and as pages with a cursor or a search", async () => {
  const { company, call, post } = await start({ providers: [] });
  await loadSample(company.owner);
  const [first] = [await post({ title: "Postgres backups" }), await post({ title: "Postgres replicas" })];
  await post({ title: "A build log", type: "artifact" });
  await call("owner", `POST /posts/${first}/force-close`);
  const list = async (query) => (await call("reader", `GET /posts?${query}`)).body;

  const all = await list("limit=1000&status=");
  expect(titles(all)).toEqual(["A build log", "Postgres replicas", "Postgres backups"]);
  expect(all.map((row) => row.board_closes_at)).toEqual([undefined, "2027-03-02T09:30:00.000Z", undefined]);
  expect(all[0]).toMatchObject({ comment_count: 0, agent_commenters: null });
  expect(all[2]).toMatchObject({
    comment_count: 5,
    consensus_summary: expect.stringMatching(/^## Checklist/),
  });
  expect(all[2].agent_commenters.split(",")).toHaveLength(5);
  expect(titles(await list("status=in-progress"))).toEqual(["Postgres replicas"]);
  expect(titles(await list("has_consensus=1"))).toEqual(["Postgres backups"]);
  expect(await list("status=paused")).toEqual([]);

  const page = await list(`cursor=${all[0].id}&limit=1&status=resolved`);
  expect(page).toMatchObject({ posts: [{ title: "Postgres replicas" }], nextCursor: all[1].id });
  expect(await list(`cursor=${page.nextCursor}`)).toMatchObject({ posts: [{ id: first }], nextCursor: null });
  const found = await list("search=postg&limit=1");
  const more = await list(`search=postg&limit=1&cursor=${found.nextCursor}`);
  expect(titles([...found.posts, ...more.posts]).sort()).toEqual(["Postgres backups", "Postgres replicas"]);
  expect(await list("search=%22(*")).toEqual({ posts: [], nextCursor: null });
});

it.each(["limit=abc", "limit=0", "limit=1.5", "has_consensus=maybe", "cursor=abc&search=disk"])(
  "answers ?%s with a 400 that names the parameter",
  async (query) => {
    const { call } = await start();
    expect(await call("key", `GET /posts?${query}`)).toEqual({
      status: 400,
      body: { error: expect.stringMatching(`^${query.split("=")[0]}: `) },
    });
  },
);

it("takes comments while a discussion runs, and only a resolution after it", async () => {
  const { call, post } = await start({ providers: [] });
  const id = await post();
  const say = (fields, who = "key") =>
    call(who, `POST /posts/${id}/comments`, {
      author: "data-team",
      content: "It fills 1% a day.",
      ...fields,
    });

  const first = await say();
  expect(first).toMatchObject({ status: 201, body: { post_id: id, author: "data-team", is_resolution: 0 } });
  expect((await say({ parent_id: first.body.id })).body.parent_id).toBe(first.body.id);
  expect((await say({ author: undefined }, "owner")).body).toMatchObject({ author: "owner", is_visitor: 1 });
  for (const author of [undefined, "owner", "system", "stranger"])
    expect((await say({ author })).status).toBe(400);
  expect((await say({ content: "Hi" }, "owner")).status).toBe(400);

  await call("owner", `PATCH /posts/${id}/pause`);
  expect([(await say()).status, (await say({ is_resolution: true })).status]).toEqual([423, 423]);
  await call("owner", `PATCH /posts/${id}/pause`);

  const content = "Buy it.\n\n### HIGH\n- [ ] **Order the disk**\n  From the usual shop.";
  expect(await say({ content, is_resolution: 1 })).toMatchObject({ status: 201, body: { is_resolution: 1 } });
  const { body } = await call("key", `GET /posts/${id}`);
  expect(body).toMatchObject({ status: "resolved", consensus_summary: content });
  expect(body.comments.filter((comment) => comment.is_resolution)).toMatchObject([{ author: "data-team" }]);
  expect((await call("key", "GET /dev-tasks")).body).toEqual([]);
  expect([(await say()).status, (await say({ is_resolution: true })).status]).toEqual([423, 201]);
});

it("gives the owner's controls their replies", async () => {
  const { company, call, post } = await start({ providers: [] });
  const id = await post();
  const control = async (route) => (await call("owner", route.replace(" ", ` /posts/${id}/`))).body;
  const at = (time) => `2027-03-02T${time}:00.000Z`;

  expect(await control("POST extend")).toEqual({ extra_ms: 30 * MINUTE, expires_at: at("10:00") });
  expect(await control("PATCH pause")).toEqual({
    paused: true,
    extra_ms: 30 * MINUTE,
    expires_at: at("10:00"),
  });
  await company.pass(5 * MINUTE);
  expect(await control("PATCH pause")).toEqual({
    paused: false,
    extra_ms: 35 * MINUTE,
    expires_at: at("10:05"),
  });
  expect(await control("POST restart")).toEqual({
    restarted_at: "2027-03-02 09:05:00",
    status: "in-progress",
    expires_at: at("09:35"),
  });
  for (let i = 0; i < 2; i++) expect((await call("owner", `DELETE /posts/${id}`)).body).toEqual({ ok: true });
  expect((await call("key", `GET /posts/${id}`)).status).toBe(404);
});

it("answers 503 only while the owner has paused posting", async () => {
  const { call, post } = await start({ providers: [] });
  expect((await call("key", "GET /settings/board")).body).toEqual({ auto_post_paused: false });
  await post({ title: "One" });
  await post({ title: "Two" });
  expect((await call("key", "GET /board-status")).body).toEqual({ activeDiscussions: 2 });

  await call("owner", "PATCH /settings/board", { auto_post_paused: true });
  expect(await call("key", "POST /posts", POST)).toMatchObject({ status: 503, body: { paused: true } });
  expect((await call("owner", "POST /posts", POST)).status).toBe(201);
  expect((await call("key", "GET /settings/board")).body).toEqual({ auto_post_paused: true });
});
