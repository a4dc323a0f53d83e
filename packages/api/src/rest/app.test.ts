import { TestCompany } from "@jarvis/core/testing";
import { expect, it, onTestFinished } from "vitest";
import { restApp } from "./app.ts";

const POST = { title: "Disk is 90% full", author: "infra-lead", content: "Buy a larger one." };

async function start(options = {}) {
  const company = await TestCompany.start(onTestFinished, options);
  const actors = {
    key: company.key,
    owner: company.owner,
    nobody: { ...company.system, actor: { kind: "anonymous" } },
  };
  async function call(who, route, body = undefined) {
    const [method, path] = route.split(" ");
    const init = { method, body: typeof body === "object" ? JSON.stringify(body) : body };
    const response = await restApp.request(`/api${path}`, init, actors[who]);
    return { status: response.status, body: await response.json() };
  }
  return { company, call };
}

it("answers health to anyone, and nothing else", async () => {
  const { call } = await start();
  expect(await call("nobody", "GET /health")).toEqual({ status: 200, body: { ok: true } });
  for (const route of ["POST /posts", "GET /posts/x", "POST /posts/x/force-close", "GET /dev-tasks"]) {
    expect(await call("nobody", route)).toEqual({ status: 401, body: { error: expect.any(String) } });
  }
});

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
  expect((await call("key", "GET /dev-tasks?status=done")).body).toEqual([]);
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
  ["{not json", /JSON object/],
  [[POST], /JSON object/],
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
