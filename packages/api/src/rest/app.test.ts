import { fileURLToPath } from "node:url";
import { validate } from "@readme/openapi-parser";
import fc from "fast-check";
import { format, resolveConfig } from "prettier";
import { expect, it, onTestFinished, vi } from "vitest";
import { referenceOf } from "../../scripts/reference.ts";
import { ROUTES } from "./routes/index.ts";
import { POST, startRest } from "./testing/index.ts";

const start = () => startRest(onTestFinished, { providers: [] });
const once = (key) => ({ "idempotency-key": key });

it("makes a request with an Idempotency-Key once: in a race, after a restart, and for a week", async () => {
  const { company, call } = await start();
  const create = () => call("key", "POST /posts", POST, once("nightly-1"));
  const [first, second] = await Promise.all([create(), create()]);
  expect(first.status).toBe(201);
  expect(second).toEqual(first);
  await company.restart();
  expect(await create()).toEqual(first);

  const retried = [
    [`POST /posts/${first.body.id}/comments`, { author: "jarvis", content: "Ordered." }, "key"],
    ["POST /dev-tasks", { title: "Fit the disk" }, "key"],
    [`POST /posts/${first.body.id}/extend`, undefined, "owner"],
    [`PATCH /posts/${first.body.id}/pause`, undefined, "owner"],
    [`POST /posts/${first.body.id}/restart`, undefined, "owner"],
  ];
  for (const [line, body, who] of retried) {
    const reply = await call(who, line, body, once(line));
    const events = await company.system.db.event.count();
    expect(reply.status).toBeLessThan(300);
    expect(await call(who, line, body, once(line))).toEqual(reply);
    expect(await company.system.db.event.count()).toBe(events);
  }

  await company.pass(7 * 24 * 3_600_000);
  expect((await create()).body.id).not.toBe(first.body.id);
});

it("refuses an Idempotency-Key on another request, and keeps none for a refusal or across callers", async () => {
  const { call } = await start();
  expect((await call("key", "POST /posts", { ...POST, author: "stranger" }, once("a"))).status).toBe(400);
  expect((await call("key", "POST /posts", POST, once("a"))).status).toBe(201);
  expect(await call("key", "POST /posts", { ...POST, title: "Other" }, once("a"))).toEqual({
    status: 422,
    body: { error: expect.stringMatching(/^Idempotency-Key: /) },
  });
  expect((await call("owner", "POST /posts", { ...POST, title: "Other" }, once("a"))).status).toBe(201);
  expect((await call("key", "POST /posts", POST, once("x".repeat(201)))).body.error).toMatch(
    /^Idempotency-Key: /,
  );
});

it("answers no input with a 500", async () => {
  const { company, call, post } = await start();
  const postId = await post();
  await call("key", "POST /dev-tasks", { id: "t", title: "A task" });
  const { body: document } = await call("key", "GET /openapi.json");
  const odd = [
    "",
    " ",
    "\0",
    "\ud800",
    "%",
    "__proto__",
    "constructor",
    "x".repeat(300),
    -1,
    0.5,
    1e21,
    2 ** 53 - 1,
    true,
    [],
    [[]],
    {},
  ];
  const plausible = [
    "infra-lead",
    "jarvis",
    "done",
    "in-progress",
    "pending",
    "staff",
    "team-lead",
    "high",
    "Some text",
    1,
    ["a"],
  ];
  const value = fc.oneof(
    fc.constantFrom(...plausible),
    fc.constantFrom(...plausible),
    fc.constantFrom(...odd),
    fc.jsonValue({ maxDepth: 2 }),
  );
  const recordOf = (names) =>
    fc.record(Object.fromEntries(names.map((name) => [name, value])), { requiredKeys: [] });
  const encode = (text) =>
    encodeURIComponent(JSON.stringify(text).replace(/^"|"$/g, "")).replace("%5Cu0000", "%00");

  const valid = {
    ...{ ...POST, voter_id: "jarvis", votes: [{ comment_id: "c", vote_type: "best" }] },
    ...{
      agent_id: "infra-lead",
      from_tier: "staff",
      to_tier: "staff",
      display_name: "Data",
      system_prompt: "Count.",
    },
  };
  const statuses = new Set();
  for (const route of ROUTES.filter((known) => "handle" in known && !known.call.startsWith("DELETE"))) {
    const [method, path] = route.call.split(" ");
    const { parameters, requestBody } =
      document.paths[`/api${path.replace(":id", "{id}")}`][method.toLowerCase()];
    const schema = requestBody?.content["application/json"].schema;
    const names = Object.keys((schema?.items ?? schema)?.properties ?? { none: 0 });
    const nearlyValid = fc.tuple(fc.constantFrom(...names), value, fc.nat()).map(([name, wrong, n]) => {
      const fields = { ...valid, title: `Title ${n}`, [name]: wrong };
      return schema?.items ? [{ ...fields, id: "data-team", [name]: wrong }] : fields;
    });
    const request = fc.record({
      who: fc.constantFrom("key", "owner"),
      id: fc.constantFrom(
        ...Array(6).fill(path.includes("tasks") ? "t" : postId),
        "%00",
        "%E0%A4%A",
        "%ED%A0%80",
        "x".repeat(300),
      ),
      query: recordOf(parameters.filter((parameter) => parameter.in === "query").map(({ name }) => name)),
      body: fc.oneof(
        { arbitrary: nearlyValid, weight: 6 },
        recordOf(names),
        fc.constantFrom("null", "7", "{", "[".repeat(100_000) + "]".repeat(100_000)),
      ),
    });
    for (const { who, id, query, body } of fc.sample(request, { seed: 4, numRuns: 40 })) {
      const search = Object.entries(query).map(([name, text]) => `${name}=${encode(text)}`);
      const line = `${method} ${path.replace(":id", id)}?${search.join("&")}`;
      const { status } = await call(who, line, method === "GET" ? undefined : body);
      expect(status, `${line} ${JSON.stringify(body).slice(0, 300)} ${company.logs.at(-1)}`).not.toBe(500);
      statuses.add(status);
    }
  }
  expect([...statuses]).toEqual(expect.arrayContaining([200, 201, 400, 403, 404, 409, 422]));
});

it("sends a heartbeat on a quiet stream, until its client goes", async () => {
  const { send } = await start();
  vi.useFakeTimers({ toFake: ["setInterval", "clearInterval"] });
  onTestFinished(() => void vi.useRealTimers());
  const reader = (await send("reader", "GET /events")).body.pipeThrough(new TextDecoderStream()).getReader();
  expect((await reader.read()).value).toContain("connected");
  vi.advanceTimersByTime(25_000);
  expect((await reader.read()).value).toBe(": heartbeat\n\n");
  await reader.cancel();
  await vi.waitUntil(() => vi.getTimerCount() === 0);
});

it("serves a valid OpenAPI document, from which the reference in docs/ is written", async () => {
  const { call } = await start();
  const { body: document } = await call("key", "GET /openapi.json");
  expect(await validate(structuredClone(document))).toMatchObject({ valid: true });
  expect(Object.values(document.paths).flatMap(Object.keys)).toHaveLength(ROUTES.length);

  // After changing a route: npm test -- rest/app --update
  const filepath = fileURLToPath(new URL("../../../../docs/rest-reference.md", import.meta.url));
  await expect(
    await format(referenceOf(document), { ...(await resolveConfig(filepath)), filepath }),
  ).toMatchFileSnapshot(filepath);
});
