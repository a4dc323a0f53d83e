import { expect, it, onTestFinished } from "vitest";
import { startRest } from "../testing/index.ts";

async function start() {
  const rest = await startRest(onTestFinished, { providers: [] });
  const { call } = rest;
  return {
    ...rest,
    create: (fields, who = "key") =>
      call(who, "POST /dev-tasks", { id: "t", title: "Rotate the logs", detail: "Daily.", ...fields }),
    patch: (body, who = "key", id = "t") => call(who, `PATCH /dev-tasks/${id}`, body),
    read: async (id = "t") => (await call("reader", `GET /dev-tasks/${id}`)).body,
  };
}

it("stores a task once under the script's id, and gives an id to one that has none", async () => {
  const { call, create, read, post } = await start();
  const postId = await post();
  expect(await create({ source: `board:${postId}`, batch_id: "b1", priority: "HIGH" })).toEqual({
    status: 201,
    body: { ok: true },
  });
  expect(await create({ title: "Something else" })).toEqual({ status: 200, body: { ok: true } });
  expect(await read()).toMatchObject({
    title: "Rotate the logs",
    post_id: postId,
    batch_id: "b1",
    priority: "high",
    assignee: "council",
    changed_files: "[]",
    attempt_history: "[]",
  });

  const loose = {
    title: "Tidy up",
    description: "The temp folder.",
    status: "pending",
    tags: ["ops"],
    post_title: "Elsewhere",
  };
  const { body } = await call("key", "POST /dev-tasks", loose);
  expect(await read(body.id)).toMatchObject({
    detail: "The temp folder.",
    status: "awaiting_approval",
    post_title: "Elsewhere",
  });
  expect((await call("key", "GET /dev-tasks")).body.map(({ id }) => id)).toEqual(["t", body.id]);
});

it.each([
  ["key", "approved", "awaiting_approval", false],
  ["key", "rejected", "awaiting_approval", false],
  ["key", "failed", "awaiting_approval", false],
  ["key", "queued", "awaiting_approval", false],
  ["key", "in-progress", "in-progress", true],
  ["key", "done", "done", true],
  ["owner", "approved", "approved", false],
])("stores the %s's %s task as %s", async (who, status, stored, outsideWork) => {
  const { company, create, read } = await start();
  await create({ status }, who);
  expect(await read()).toMatchObject({
    status: stored,
    approved_at: stored === "approved" ? expect.any(String) : null,
  });
  expect(await company.system.db.devTask.findMany()).toMatchObject([{ outsideWork }]);
});

const WAY_TO = {
  awaiting_approval: [],
  approved: ["approved"],
  rejected: ["rejected"],
  "in-progress": ["approved", "in-progress"],
  done: ["approved", "in-progress", "done"],
  failed: ["approved", "in-progress", "failed"],
};

it("allows exactly the contract's moves, and a key none that is a decision", async () => {
  const { call, create, patch } = await start();
  const results = { owner: {}, key: {} };
  const deletable = [];
  for (const [from, way] of Object.entries(WAY_TO)) {
    const taskAt = async (id) => {
      await create({ id });
      for (const status of way) await patch({ status }, "owner", id);
      return id;
    };
    for (const who of ["owner", "key"]) {
      results[who][from] = [];
      for (const status of Object.keys(WAY_TO))
        results[who][from].push(
          (await patch({ status }, who, await taskAt(`${who}.${from}.${status}`))).status,
        );
    }
    deletable.push((await call("owner", `DELETE /dev-tasks/${await taskAt(from)}`)).status);
  }
  expect(results.owner).toEqual({
    awaiting_approval: [409, 200, 200, 409, 409, 409],
    approved: [200, 409, 200, 200, 409, 409],
    rejected: [200, 409, 409, 409, 409, 409],
    "in-progress": [200, 409, 409, 409, 200, 200],
    done: [200, 409, 409, 409, 409, 409],
    failed: [200, 409, 409, 409, 200, 409],
  });
  for (const from of Object.keys(WAY_TO))
    expect(results.key[from]).toEqual(results.owner[from].with(1, 400).with(2, 400));
  expect(deletable).toEqual([200, 409, 200, 409, 409, 200]);
});

it("lets one claimant win, keeps a failure's summary, and files the run away when the task is sent back", async () => {
  const { company, create, patch, read } = await start();
  await create({ status: "approved" }, "owner");
  const claims = await Promise.all([1, 2, 3].map(() => patch({ status: "in-progress" })));
  expect(claims.map(({ status }) => status).sort()).toEqual([200, 409, 409]);
  expect((await patch({ log_entry: "Half way" })).body).toEqual({ ok: true });
  expect((await patch({ difficulty: "Hard", estimated_minutes: 20 })).body).toEqual({ ok: true });
  expect((await patch({ log_entry: "From a cron" }, "key", "daily-cron")).status).toBe(404);
  expect(await patch({})).toEqual({ status: 400, body: { error: "status: is required" } });

  const time = "2027-03-02T09:00:00.000Z";
  const failed = await patch({
    status: "failed",
    result_summary: "No space",
    changed_files: ["a.sh"],
    execution_log: "ignored",
  });
  expect(failed.body).toMatchObject({
    result_summary: "No space",
    changed_files: '["a.sh"]',
    difficulty: "hard",
    estimated_minutes: 20,
  });
  expect(JSON.parse(failed.body.execution_log)).toEqual([{ time, message: "Half way" }]);

  await patch({ status: "awaiting_approval", detail: "Free some space first." });
  const again = await read();
  expect(again).toMatchObject({
    detail: "Free some space first.",
    approved_at: null,
    result_summary: null,
    execution_log: "[]",
    changed_files: "[]",
  });
  expect(JSON.parse(again.attempt_history)).toEqual([
    {
      attempt: 1,
      timestamp: time,
      previous_status: "failed",
      rejection_note: null,
      result_summary: "No space",
      started_at: time,
      completed_at: time,
      log_count: 1,
    },
  ]);
  expect(await company.system.db.taskLog.findMany()).toMatchObject([{ attempt: 1, message: "Half way" }]);
});

it("never lets a key's words ride on an approval", async () => {
  const { create, patch, read } = await start();
  const detail = "Daily.\n\nDone when: the disk stays under 80%.";
  await create({ detail, status: "approved" }, "owner");
  expect((await patch({ detail })).body).toMatchObject({ status: "approved", detail });
  for (const words of [{ detail: "Delete them all." }, { title: "Delete the logs" }]) {
    expect((await patch(words)).body).toMatchObject({
      status: "awaiting_approval",
      approved_at: null,
      ...words,
    });
    await patch({ status: "approved" }, "owner");
  }
  await patch({ status: "in-progress", detail: "And the backups." });
  expect((await patch({ detail: "And the backups." })).status).toBe(409);
  expect(await read()).toMatchObject({ status: "in-progress", detail: "Delete them all." });
});

it("keeps the newest thousand lines of a run's log", async () => {
  const { company, create, patch, read } = await start();
  await create({ status: "in-progress" });
  await company.system.db.taskLog.createMany({
    data: Array.from({ length: 1000 }, (_, i) => ({ taskId: "t", at: "", message: `${i}` })),
  });
  await patch({ log_entry: "1000" });
  const log = JSON.parse((await read()).execution_log);
  expect([log.length, log[0].message, log.at(-1).message]).toEqual([1000, "1", "1000"]);
});
