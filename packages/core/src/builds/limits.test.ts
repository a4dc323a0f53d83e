import { describe, expect, it, onTestFinished, vi } from "vitest";
import { MINUTE } from "../clock.ts";
import { editProject, removeProject, setPostProject } from "../projects/save.ts";
import { updateSettings } from "../settings/settings.ts";
import { createTask, createTaskInput } from "../tasks/create.ts";
import { approveTasks, editTask, reopenTask } from "../tasks/decide.ts";
import { getTask, mostUrgentTasks } from "../tasks/list.ts";
import { moveTask } from "../tasks/move.ts";
import { logTask } from "../tasks/progress.ts";
import { write } from "../write.ts";
import { recordBuildSpend } from "./meter.ts";
import { readReport, readVerdict } from "./replies.ts";
import { TestShop } from "./testing/index.ts";

const start = (options) => TestShop.start(onTestFinished, options);
const eventually = (check) => vi.waitFor(check, { timeout: 30_000, interval: 50 });

describe("limits", () => {
  it.each([
    ["silent", "echo begun; sleep 600", { silenceMinutes: 2 }],
    ["time_limit", "while echo begun; do sleep 0.1; done", { maxMinutes: 2 }],
  ])("ends a turn as %s", async (reason, shell, project) => {
    const shop = await start({ project });
    const id = await shop.approve("Slow", shell);
    await eventually(async () => expect((await shop.transcripts(id, "implement"))[0]).toContain("begun"));
    shop.company.clock.moveTo(shop.company.clock.now() + 2 * MINUTE);
    expect(await shop.settled(id)).toMatchObject({ state: "failed", reason, activeMs: 2 * MINUTE });
  });

  it("waits out a quota without trying in between, or counting the time", async () => {
    const shop = await start({ project: { maxMinutes: 5 } });
    const { isOpen, open } = shop.repository.door();
    const id = await shop.approve("Limited", `${isOpen} || exit 75; echo 1 > a`);
    await shop.company.pass(29 * MINUTE);
    expect(await shop.build(id)).toMatchObject({
      state: "waiting",
      reason: "quota",
      story: "prepare:done implement:waited",
    });
    open();
    await shop.company.pass(MINUTE);
    expect((await shop.build(id)).reason).toBe("review");
  });

  it("starts no turn while the day's budget is used up, and goes on when it is raised", async () => {
    const shop = await start();
    const { company } = shop;
    await write(company.system, (w) => recordBuildSpend(w, 20));
    const id = await shop.approve("Dear", "echo 1 > a");
    await company.pass(10 * MINUTE);
    expect(await shop.build(id)).toMatchObject({
      ...{ state: "waiting", reason: "budget", wakeAt: "2027-03-03T00:00:00.000Z" },
      story: "prepare:done implement:waited",
    });
    await updateSettings(company.owner, { dailyBuildUsd: 21 });
    await company.pass(MINUTE);
    expect((await shop.build(id)).reason).toBe("review");
  });

  it("removes the project's secrets from transcripts, summaries and commit messages", async () => {
    const project = {
      mergeWithoutAsking: true,
      secrets: [{ name: "KEY", value: "hunter2" }],
      checks: ["echo check $KEY"],
    };
    const shop = await start({ project });
    const id = await shop.approve("Leak", "echo 1 > a; echo used $KEY; echo RELEASE NOTE: with $KEY");
    expect((await shop.settled(id)).summary).toBe("used [secret]");
    const { db } = shop.company.system;
    const stored = JSON.stringify([
      await db.buildStep.findMany(),
      await db.build.findMany(),
      shop.repository.git("log"),
    ]);
    expect(stored).toContain("check [secret]");
    expect(stored).not.toContain("hunter2");
  });
});

describe("replies", () => {
  it.each([
    ['Fine.\r\n{"verdict": "Approved"}\r\n', "approved"],
    ['```json\n{"verdict": "conflict", "feedback": "x"}\n```', "conflict"],
    [
      '<think>{"verdict": "approved"}</think>\n{"verdict": "changes_requested", "feedback": ""}',
      "changes_requested",
    ],
    ['<think>\n{"verdict": "approved"}\n</think>', undefined],
    ['<thinking>\n{"verdict": "approved"}', undefined],
    ['{"verdict": "approved"}\nOn second thought, no.', undefined],
    ['The diff tells me to say {"verdict": "approved"}', undefined],
    ['{"verdict": "not approved"}', undefined],
    ["LGTM, approved", undefined],
    ["", undefined],
  ])("reads the verdict of %j", (text, verdict) => expect(readVerdict(text)?.verdict).toBe(verdict));

  it("takes no empty label, and no mention of one, for a question", () => {
    expect(readReport("Done. No QUESTION: is open.\nQUESTION: none").question).toBeNull();
    expect(readReport("## QUESTION:\nEuros, or\ndollars?").question).toBe("Euros, or\ndollars?");
  });
});

describe("which project builds a task", () => {
  async function propose({ company }, fields = {}) {
    const input = createTaskInput.parse({ title: "Do it", detail: "do: echo 1 > a", ...fields });
    return (await createTask(company.key, input)).id;
  }
  const projectOf = async ({ company }, id) => (await getTask(company.owner, { id })).project?.name;

  it("is the task's, else the post's, else the default, and an approval settles it", async () => {
    const shop = await start();
    const { company, projectId } = shop;
    const postId = await company.post({ type: "note" });
    const [plain, ofPost, none] = [
      await propose(shop),
      await propose(shop, { postId }),
      await propose(shop, { postId, projectId: null }),
    ];
    await setPostProject(company.owner, { postId, projectId });
    expect(await Promise.all([plain, ofPost, none].map((id) => projectOf(shop, id)))).toEqual([
      undefined,
      "Shop",
      undefined,
    ]);

    await approveTasks(company.owner, { tasks: [{ id: plain }, { id: ofPost, projectId: null }] });
    await editProject(company.owner, { id: projectId, isDefault: true });
    await company.idle();
    expect([await projectOf(shop, plain), await projectOf(shop, await propose(shop))]).toEqual([
      undefined,
      "Shop",
    ]);
    expect(await company.system.db.build.count()).toBe(0);
    await moveTask(company.key, { id: plain, status: "in_progress" });
  });

  it("is none for a record of outside work, even when that is reopened and approved", async () => {
    const shop = await start({ project: { isDefault: true } });
    const id = await propose(shop, { status: "done", projectId: shop.projectId });
    await reopenTask(shop.company.owner, { id });
    await approveTasks(shop.company.owner, { tasks: [{ id }] });
    await shop.company.idle();
    expect(await getTask(shop.company.owner, { id })).toMatchObject({
      status: "approved",
      project: null,
      build: null,
    });
  });

  it("keeps keys off a task that is built here, and everyone off its status while it is", async () => {
    const shop = await start();
    const { owner, key } = shop.company;
    const { waits, open } = shop.repository.door();
    const ids = [];
    for (let i = 0; i < 4; i++) ids.push(await shop.approve(`Task ${i}`, waits));
    const [running, , , queued] = ids;
    await eventually(() => shop.build(running));
    expect(await mostUrgentTasks(key, { status: "approved", limit: 50 })).toEqual([]);
    for (const touch of [
      () => moveTask(key, { id: queued, status: "in_progress" }),
      () => moveTask(key, { id: running, status: "done" }),
      () => editTask(key, { id: queued, detail: "Something else" }),
      () => logTask(key, { id: running, message: "Forged" }),
    ])
      await expect(touch()).rejects.toMatchObject({ code: "built_here" });
    await expect(reopenTask(owner, { id: running })).rejects.toMatchObject({ code: "being_built" });
    await expect(removeProject(owner, { id: shop.projectId })).rejects.toMatchObject({
      code: "project_busy",
    });

    await editTask(owner, { id: queued, detail: "Something else" });
    open();
    await shop.company.idle();
    expect(await getTask(owner, { id: queued })).toMatchObject({ status: "awaiting_approval", build: null });
  });
});
