import { expect, it, onTestFinished } from "vitest";
import { createCaller } from "../../root.ts";
import { startRest } from "../testing/index.ts";

it("answers a question to a room by either of its names, and a retry only once", async () => {
  const { company, call } = await startRest(onTestFinished);
  const ask = (room, headers) => call("owner", "POST /game/chat", { room, message: "All well?" }, headers);
  const first = await ask("infra-lead", { "idempotency-key": "1" });
  expect(first).toMatchObject({
    status: 200,
    body: { room: "sre", agentId: "infra-lead", status: "completed", content: "Ready." },
  });
  expect(await ask("infra-lead", { "idempotency-key": "1" })).toEqual(first);
  expect(company.model.calls).toHaveLength(1);

  expect((await ask("attic")).status).toBe(404);
  expect((await call("owner", "POST /game/chat", { room: "sre", message: "x".repeat(2001) })).status).toBe(
    400,
  );
  for (let n = 0; n < 4; n++) await ask("sre");
  expect(await ask("sre")).toMatchObject({
    status: 429,
    body: { error: expect.stringContaining("5 questions") },
  });
});

it("gives a key a room's facts without calling a model", async () => {
  const { company, call } = await startRest(onTestFinished);
  expect(await call("reader", "GET /entity/cron-engine/briefing")).toMatchObject({
    status: 200,
    body: { room: "server", lead: { id: "infra-lead" }, load: null, summary: null },
  });
  expect((await call("owner", "GET /entity/server/briefing?language=ko")).body.load.cores).toBeGreaterThan(0);
  expect((await call("reader", "GET /entity/attic/briefing")).status).toBe(404);
  await company.idle();
  expect(company.model.calls).toEqual([]);
});

it("streams a chat to the owner's own stream, and to no other", async () => {
  const { company, send, call, post } = await startRest(onTestFinished);
  const leave = new AbortController();
  onTestFinished(() => leave.abort());
  const untilPost = async (stream, read) => {
    let text = "";
    for await (const item of stream) if (/post\.created|new_post/.test((text += read(item)))) break;
    return text;
  };
  const live = async (ctx) =>
    untilPost(await createCaller(ctx, { signal: leave.signal }).live.events(), JSON.stringify);
  const rest = async (who) =>
    untilPost((await send(who, "GET /events")).body.pipeThrough(new TextDecoderStream()), String);
  const ownersKey = { ...company.key, actor: { ...company.key.actor, kind: "owner" } };
  const streams = Promise.all([live(ownersKey), live(company.key), rest("key"), rest("owner")]);

  company.model.reply = () => ({
    text: "Confidential words.",
    midway: new Promise((done) => setTimeout(done, 200)),
  });
  await call("owner", "POST /game/chat", { room: "qa", message: "All well?" });
  await post({ type: "note" });
  const [owners, ...others] = await streams;
  expect(owners).toContain("Confidenti");
  for (const other of others) expect(other).not.toMatch(/Confidenti|room:|office\.|typing/);
});

it("ends the load's stream with the key that opened it", async () => {
  const { company } = await startRest(onTestFinished);
  const owner = createCaller(company.owner);
  const { id } = await owner.keys.create({ name: "Mine", scope: "owner" });
  const actor = { kind: "owner", keyId: id, keyName: "Mine" };
  const stream = (await createCaller({ ...company.system, actor }).office.load())[Symbol.asyncIterator]();
  expect((await stream.next()).value).toMatchObject({ cpu: expect.any(Number) });
  await owner.keys.revoke({ id });
  company.clock.moveTo(company.clock.now() + 5000);
  await expect(stream.next()).rejects.toMatchObject({ code: "UNAUTHORIZED" });
});
