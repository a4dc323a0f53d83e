import { fileURLToPath } from "node:url";
import { validate } from "@readme/openapi-parser";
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
