import { expect, it, onTestFinished } from "vitest";
import { createCaller } from "../../root.ts";
import { startRest } from "../testing/index.ts";

const GENERATE = "POST /reports/generate";
const TODAY = { type: "daily", period_start: "2027-03-02 00:00:00", period_end: "2027-03-02 23:59:59" };

async function start(options) {
  const rest = await startRest(onTestFinished, options);
  const owner = createCaller(rest.company.owner);
  await owner.settings.update({ timeZone: "UTC" });
  return { ...rest, owner };
}

it("answers a host's script as Jarvis Board does, with the key alone and any secret", async () => {
  const { call, company } = await start();
  company.model.reply = () => ({ fields: { narrative: "The disk was replaced." } });
  for (const status of ["done", "done", "in-progress"])
    await call("key", "POST /dev-tasks", { title: "Replace the disk", status });
  const { status, body } = await call("key", `${GENERATE}?secret=wrong`, TODAY);
  expect([status, body]).toEqual([
    200,
    {
      postId: body.postId,
      taskCount: 2,
      failedCount: 0,
      inProgressCount: 1,
      issueCount: 0,
      aiGenerated: true,
    },
  ]);
  expect((await call("reader", `GET /posts/${body.postId}`)).body).toMatchObject({
    ...{ type: "report", status: "resolved", author: "jarvis", tags: '["daily"]' },
    content: expect.stringContaining("The disk was replaced."),
  });
  expect(
    await call("key", GENERATE, { ...TODAY, type: " Daily", period_start: "2027-03-02T08:00Z" }),
  ).toEqual({
    status: 200,
    body: { skipped: true, reason: "already exists", existingId: body.postId },
  });
});

it("answers 200 with no model and with a broken one, and a retry gets its first answer", async () => {
  const none = await start({ providers: [] });
  const send = () => none.call("key", GENERATE, TODAY, { "idempotency-key": "today" });
  const first = await send();
  expect(first).toMatchObject({ status: 200, body: { aiGenerated: false } });
  expect(await send()).toEqual(first);

  const { call, company } = await start();
  company.model.reply = () => ({ error: { status: 400, message: "No" } });
  expect(await call("key", GENERATE, TODAY)).toMatchObject({ status: 200, body: { aiGenerated: false } });
});

it("refuses a bad type or period, and stores nothing", async () => {
  const { call } = await start();
  for (const [fields, message] of [
    [{ type: "yearly" }, "type: "],
    [{ period_end: null }, "period_end: is required"],
    [{ period_start: "02/03/2027" }, "period_start: must be a date such as 2027-03-01"],
    [{ period_start: "2027-02-30 00:00:00" }, "period_start: must be a date"],
    [{ period_end: "2027-03-01" }, "ends before it begins"],
    [{ period_start: "2027-01-01" }, "at most 31 days"],
    [{ period_start: "2027-03-03", period_end: "2027-03-03" }, "has not begun"],
  ]) {
    expect(await call("key", GENERATE, { ...TODAY, ...fields })).toEqual({
      status: 400,
      body: { error: expect.stringContaining(message) },
    });
  }
  expect((await call("key", "GET /posts")).body).toEqual([]);
});

it("keeps reports from guests, and the event that names spend from keys", async () => {
  const { call, owner, company } = await start({ providers: [] });
  await owner.settings.update({ shareNew: true });
  const { postId } = (await call("key", GENERATE, TODAY)).body;
  await expect(owner.board.share({ postId, shared: true })).rejects.toThrow("is a note");
  expect((await call("guest", "GET /posts")).body).toEqual([]);
  expect((await call("guest", `GET /posts/${postId}`)).status).toBe(404);

  await owner.devTasks.create({ title: "The last event" });
  const heard = [];
  for await (const [, { event }] of await createCaller(company.key).live.events({ lastEventId: "0" })) {
    if (event?.area === "task") break;
    if (event?.subject === `post:${postId}`) heard.push(event.type);
  }
  expect(heard).toEqual(["post.created"]);
});
