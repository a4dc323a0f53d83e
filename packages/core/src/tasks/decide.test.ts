import { expect, it, onTestFinished } from "vitest";
import { TestCompany } from "../testing/index.ts";
import { write } from "../write.ts";
import { approveTasks, editTask, rejectTasks, reopenTask } from "./decide.ts";
import { listTasks, mostUrgentTasks } from "./list.ts";
import { proposeTasks } from "./propose.ts";

async function start(priorities = ["low", "urgent"]) {
  const company = await TestCompany.start(onTestFinished, { providers: [] });
  const postId = await company.post();
  const drafts = priorities.map((priority, i) => ({
    title: `Task ${i}`,
    detail: "",
    doneWhen: "",
    priority,
  }));
  await write(company.system, (w) =>
    proposeTasks(w, { postId, source: "resolution", proposer: "system" }, drafts),
  );
  const tasks = async () => (await listTasks(company.owner, { limit: 50 })).items.reverse();
  return { owner: company.owner, tasks, initial: await tasks() };
}

const edit = (owner, { id, revision, title, detail, doneWhen, priority }, change) =>
  editTask(owner, { id, revision, title, detail, doneWhen, priority, ...change });

it("approves once, and logs the revision that was approved", async () => {
  const { owner, tasks, initial } = await start();
  await approveTasks(owner, { tasks: initial });
  await approveTasks(owner, { tasks: initial });
  expect((await tasks()).map((task) => task.status)).toEqual(["approved", "approved"]);
  expect(await owner.db.event.findMany({ where: { type: "task.approved" } })).toMatchObject(
    Array(2).fill({ actor: "owner", payload: { revision: 1 } }),
  );
});

it("approves none of a batch if one task has changed since it was read", async () => {
  const { owner, tasks, initial } = await start();
  await edit(owner, initial[1], { detail: "Also delete everything." });
  await expect(approveTasks(owner, { tasks: initial })).rejects.toMatchObject({ code: "task_changed" });
  await expect(edit(owner, initial[1], { title: "Stale" })).rejects.toMatchObject({ code: "task_changed" });
  expect((await tasks()).map((task) => task.status)).toEqual(["awaiting_approval", "awaiting_approval"]);
});

it("takes back the approval of a task whose text is edited, and only then", async () => {
  const { owner, tasks, initial } = await start();
  await approveTasks(owner, { tasks: initial });
  await edit(owner, initial[0], {});
  await edit(owner, initial[1], { title: "Other work" });
  expect(await tasks()).toMatchObject([
    { status: "approved" },
    { status: "awaiting_approval", approvedAt: null, revision: 2 },
  ]);
});

it("keeps a rejection's note, and approves a rejected task only after it is reopened", async () => {
  const { owner, tasks, initial } = await start(["low"]);
  await rejectTasks(owner, { tasks: initial, note: "Not this year." });
  expect(await tasks()).toMatchObject([{ status: "rejected", rejectionNote: "Not this year." }]);
  await expect(approveTasks(owner, { tasks: initial })).rejects.toMatchObject({
    code: "task_already_decided",
  });
  await reopenTask(owner, initial[0]);
  await approveTasks(owner, { tasks: initial });
  expect(await tasks()).toMatchObject([{ status: "approved", rejectionNote: null }]);
});

it("lists the most urgent first, and the newest among equals", async () => {
  const { owner } = await start(["low", "high", "urgent", "high", "medium"]);
  const titles = (await mostUrgentTasks(owner, { limit: 4 })).map((task) => task.title);
  expect(titles).toEqual(["Task 2", "Task 3", "Task 1", "Task 4"]);
});
