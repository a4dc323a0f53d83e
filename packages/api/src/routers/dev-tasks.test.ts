// The life of a task, under random calls by the owner and a key, with real builds between them.
import { readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { TestShop } from "@jarvis/core/testing/builds";
import { tempDir } from "@jarvis/test-kit";
import fc from "fast-check";
import { expect, it, onTestFinished } from "vitest";
import { createCaller } from "../root.ts";

const STATUSES = ["awaiting_approval", "approved", "rejected", "in_progress", "done", "failed"];
const MOVES = [
  ...[
    "awaiting_approval approved",
    "awaiting_approval rejected",
    "approved rejected",
    "approved in_progress",
  ],
  ...["in_progress done", "in_progress failed", "failed done"],
  ...STATUSES.slice(1).map((status) => `${status} awaiting_approval`),
];

/** `ref` has the revision that the owner last looked at, and `detail` is a text that has never been used. */
const VERBS = {
  create: ({ api, id, detail, status }) => api.devTasks.create({ id, title: "A task", detail, status }),
  edit: ({ api, id, detail }) => api.devTasks.edit({ id, detail }),
  move: ({ api, ref, detail, status }) => api.devTasks.move({ ...ref, status, text: { detail } }),
  approve: ({ api, ref }) => api.devTasks.approve({ ...ref, projectId: null }),
  approveToBuild: ({ api, ref, projectId }) => api.devTasks.approve({ ...ref, projectId }),
  start: ({ api, id }) => api.devTasks.move({ id, status: "in_progress" }),
  reject: ({ api, ref }) => api.devTasks.rejectMany({ tasks: [ref] }),
  reopen: ({ api, id }) => api.devTasks.reopen({ id }),
  delete: ({ api, id }) => api.devTasks.delete({ id }),
  merge: ({ api, buildId }) => api.builds.merge({ buildId }),
  cancel: ({ api, buildId }) => api.builds.cancel({ buildId }),
  retry: ({ api, buildId }) => api.builds.retry({ buildId }),
};

const call = fc.record({
  verb: fc.constantFrom(...Object.keys(VERBS), "move", "move", "move", "create", "approve", "start"),
  who: fc.constantFrom("owner", "owner", "key"),
  status: fc.constantFrom(...STATUSES, "awaiting_approval"),
  looksFirst: fc.boolean(),
  /** Builds are held back otherwise, so that calls come between an approval and its build. */
  buildsAfter: fc.boolean(),
});

const by = (who, verb, looksFirst = false) => ({ who, verb, looksFirst, status: "awaiting_approval" });
/** The owner deletes it in one tab, a script makes it again, and another tab approves what it still shows. */
const MADE_AGAIN = [by("owner", "delete", true), by("key", "create"), by("owner", "approve")];
const FINISHED_LATE = [
  by("owner", "approve"),
  ...["in_progress", "failed", "done"].map((status) => ({ ...by("key", "move"), status })),
];

it("approves and builds nothing but the text that the owner saw", async () => {
  const prompts = path.join(tempDir(onTestFinished), "prompts");
  const implement = `cat >> '${prompts}'; echo $$ > "file-$$"`;
  const shop = await TestShop.start(onTestFinished, { implement, project: { sandbox: false } });
  const { company, projectId } = shop;
  const { db } = company.system;
  const apis = { owner: createCaller(company.owner), key: createCaller(company.key) };
  await apis.owner.projects.edit({ id: projectId, isDefault: false });
  await apis.owner.governance.pauseAll();
  const reached = new Set();
  let [tasks, texts] = [0, 0];

  const property = fc.asyncProperty(fc.array(call, { maxLength: 30, size: "max" }), async (calls) => {
    const id = `task-${tasks++}`;
    const read = () => db.devTask.findUnique({ where: { id } });
    await apis.key.devTasks.create({ id, title: "A task", detail: `text-${texts++}` });
    let [seen, approved] = [await read(), null];

    function check(before, task) {
      if (before && task && before.status !== task.status) reached.add(`${before.status} ${task.status}`);
      if (!task || ["awaiting_approval", "rejected"].includes(task.status)) approved = null;
      // Work from outside is only recorded. No project builds it.
      else if (task.outsideWork && task.status !== "approved" && !approved) expect(task.projectId).toBeNull();
      else expect(task.detail).toBe(approved);
      if (before && task && before.detail !== task.detail)
        expect(task.revision).toBeGreaterThan(before.revision);
    }

    for (const { verb, who, status, looksFirst, buildsAfter } of calls) {
      const before = await read();
      if (looksFirst) seen = before ?? seen;
      const build = await db.build.findFirst({ where: { taskId: id }, orderBy: { seq: "desc" } });
      const [detail, ref] = [
        `text-${texts++}`,
        { id, revision: (who === "owner" ? seen : before)?.revision },
      ];
      const input = { api: apis[who], id, ref, detail, status, projectId, buildId: build?.id ?? "none" };
      const error = await VERBS[verb](input).then(
        () => null,
        (thrown) => thrown,
      );
      const after = await read();

      if (error) {
        expect(error.code).not.toBe("INTERNAL_SERVER_ERROR");
        expect(after).toEqual(before);
        reached.add(error.cause?.code);
      } else if (
        who === "owner" &&
        (verb.startsWith("approve") || (verb === "move" && status === "approved"))
      ) {
        approved = seen.detail;
      } else if (who === "owner" && verb === "create" && status === "approved" && !before) {
        approved = detail;
      }
      if (who === "key" && before?.projectId && before.approvedAt) expect(after).toEqual(before);
      if (who === "key" && after?.status !== before?.status)
        expect(["approved", "rejected"]).not.toContain(after.status);
      if (verb !== "retry" && before && after && before.status !== after.status)
        expect(MOVES).toContain(`${before.status} ${after.status}`);
      check(before, after);

      if (!buildsAfter || !after?.projectId) continue;
      writeFileSync(prompts, "");
      await apis.owner.governance.resumeAll();
      await company.idle();
      await apis.owner.governance.pauseAll();
      for (const text of readFileSync(prompts, "utf8").match(/text-\d+/g) ?? []) {
        expect(text).toBe(approved);
        reached.add("built");
      }
      const built = await read();
      check(after, built);
      const open = await db.build.findMany({ where: { taskId: id, endedAt: null } });
      expect(open).toHaveLength(built.status === "in_progress" && !built.outsideWork ? 1 : 0);
      if (await db.build.count({ where: { taskId: id, state: "merged" } })) reached.add("merged");
    }

    // So that its build does not run in the next sequence's turn.
    for (const { id: buildId } of await db.build.findMany({ where: { endedAt: null } }))
      await apis.owner.builds.cancel({ buildId });
    if ((await read())?.status === "approved") await apis.owner.devTasks.reopen({ id });
  });
  await fc.assert(property, {
    seed: 11,
    numRuns: 31,
    examples: [[MADE_AGAIN], [FINISHED_LATE]],
    endOnFailure: true,
  });
  expect([...reached]).toEqual(
    expect.arrayContaining([...MOVES, "built", "merged", "task_changed", "built_here", "being_built"]),
  );
}, 600_000);
