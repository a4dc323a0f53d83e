import { expect, it, onTestFinished } from "vitest";
import { concludeDebate } from "../board/debate/controls.ts";
import { deletePost, editPost } from "../board/edit-post.ts";
import { DAY, HOUR } from "../clock.ts";
import { answerCheckBack } from "../decisions/check-back.ts";
import { post } from "../import/testing/full-board.ts";
import { foundIds, importInto } from "../import/testing/importing.ts";
import { loadSample, removeSample } from "../sample/sample.ts";
import { updateSettings } from "../settings/settings.ts";
import { createTask, createTaskInput } from "../tasks/create.ts";
import { deleteTask } from "../tasks/decide.ts";
import { moveTask } from "../tasks/move.ts";
import { outline } from "../text/outline.ts";
import { makeReport, recountReport } from "./make.ts";
import { configureReports } from "./schedule.ts";
import { finish, passTo, report, startCompany } from "./testing/index.ts";
import { getReport, listReports } from "./view.ts";

const madeEvents = async ({ system }) =>
  (await system.db.event.findMany({ where: { type: "report.made" } })).map(({ payload }) => payload);

it("counts the owner's day, compares it with the day before, and needs no model", async () => {
  const company = await startCompany(onTestFinished);
  await updateSettings(company.owner, { timeZone: "Asia/Seoul" });
  await passTo(company, "2027-03-02T23:59:59+09:00");
  await finish(company, "The day before");
  await passTo(company, "2027-03-03T00:00+09:00");
  await finish(company, "Export invoices");
  await loadSample(company.owner, { language: "en" });
  await passTo(company, "2027-03-03T23:30+09:00");
  await finish(company, "Mend the login");
  const retried = await finish(company, "Move the shop", "failed");
  await passTo(company, "2027-03-04T00:00+09:00");
  await moveTask(company.owner, { id: retried, status: "awaiting_approval" });
  await finish(company, "The day after");

  const { figures, post, counts, unasked } = await report(company);
  expect(counts).toEqual({ done: 2, failed: 1, inProgress: 0, issues: 0 });
  expect(figures).toMatchObject({
    tasksDone: { total: 2, before: 1, steps: [1, ...Array(22).fill(0), 1] },
    done: [{ title: "Mend the login" }, { title: "Export invoices" }],
    failed: [{ id: retried }],
    decisions: { total: 0 },
  });
  expect(post).toMatchObject({ title: "Daily report, 2027-03-03", type: "report", status: "resolved" });
  expect(post).toMatchObject({ author: "jarvis", tags: ["daily"], sharing: "none" });
  expect(post.content).toContain("| Tasks finished | 2 | 1 | +1 |");
  expect([unasked, post.content]).toEqual([
    "no_model",
    expect.stringContaining("No model wrote any of this."),
  ]);
  expect(await foundIds(company, "invoices login")).toContain(post.id);
  expect(await madeEvents(company)).toEqual([
    { title: post.title, summary: "Tasks finished 2 (+1) · Tasks failed 1 (+1)" },
  ]);
});

it("has a decision in the period that it became final, and its outcome in the period that it was recorded", async () => {
  const company = await startCompany(onTestFinished, { providers: ["groq"] });
  company.model.reply = ({ step }) => step === "resolution" && { fields: { summary: "Charge more." } };
  const postId = await company.post({ type: "risk" });
  await concludeDebate(company.owner, { postId });
  const { debate } = await company.settled(postId);
  await company.pass(DAY);
  await answerCheckBack(company.owner, { debateId: debate.id, outcome: "worked" });

  expect((await report(company)).figures).toMatchObject({
    issues: 1,
    decided: [{ id: postId, verdict: "adopt", summary: "Charge more." }],
    checked: [],
  });
  expect((await report(company, { day: "2027-03-03" })).figures).toMatchObject({
    decisions: { total: 0, before: 1 },
    checked: [{ id: postId, outcome: "worked" }],
  });
});

it("keeps titles as text, lists the latest 50 and counts the rest, in the owner's language", async () => {
  const company = await startCompany(onTestFinished);
  await configureReports(company.owner, { language: "ko" });
  for (let i = 0; i < 51; i++) await finish(company, `Task ${i}`);
  await company.pass(HOUR);
  const title = "](https://evil.test) ![x](y) <b>a|b</b> `c` *d* &amp; # e\\";
  const id = await finish(company, title);
  const { post } = await report(company, { day: "2027-03-02" });
  const items = outline(post.content).filter(({ kind }) => kind === "item");
  expect(items).toHaveLength(51);
  expect([items[0].text, items[50].text]).toEqual([`${title} (/dev-tasks/${id})`, "외 2건"]);
  expect(post.title).toBe("일일 보고서, 2027-03-02 (중간 집계)");
});

it("makes one report of a period, under parallel requests and after a restart, and another once it is deleted", async () => {
  const company = await startCompany(onTestFinished);
  const days = ["2027-02-22", "2027-02-24", "2027-02-28", undefined];
  const all = await Promise.all(days.map((day) => makeReport(company.key, { kind: "weekly", day })));
  expect(new Set(all.map(({ postId }) => postId)).size).toBe(1);
  expect(all.filter(({ counts }) => counts)).toHaveLength(1);
  await company.restart();
  const { postId } = all[0];
  expect(await report(company, { kind: "weekly" })).toMatchObject({ postId, counts: null });
  expect(await madeEvents(company)).toHaveLength(1);

  await deletePost(company.owner, { postId });
  expect((await report(company, { kind: "weekly" })).counts).not.toBeNull();
  expect((await listReports(company.owner, { limit: 9 })).items).toMatchObject([
    { title: "Weekly report, 2027-02-22 to 2027-02-28" },
  ]);
});

it("takes a report from Jarvis Board for its period's, and a script's post of that type for none", async () => {
  const company = await startCompany(onTestFinished);
  const old = (id, kind, at, title) => post(id, at, { type: "report", tags: `["${kind}"]`, title });
  await importInto(onTestFinished, company, {
    posts: [
      old("d", "daily", "2027-02-10 14:50:00", "일일보고서 — 2027-02-10 (수)"),
      old("w", "weekly", "2027-02-14 14:50:00", "주간보고서 — 2027-02-08 ~ 2027-02-14"),
      old("m", "monthly", "2027-02-01 00:10:00", "월간보고서 — 2027-01"),
      old("u", "daily", "2027-02-12 14:50:00", "Undated"),
    ],
  });
  await company.post({ type: "report", tags: ["daily"], title: "Disks, 2027-02-11" }, company.key);
  const existing = async (kind, day) => {
    const { counts, postId } = await makeReport(company.owner, { kind, day });
    return counts ? null : postId;
  };
  expect(await existing("daily", "2027-02-10")).toBe("d");
  expect(await existing("weekly", "2027-02-10")).toBe("w");
  expect(await existing("monthly", "2027-01-15")).toBe("m");
  expect(await existing("daily", "2027-02-12")).toBe("u");
  expect(await existing("monthly", "2027-02-01")).toBeNull();
  expect(await existing("daily", "2027-02-11")).toBeNull();
  expect(await existing("daily", "2027-02-08")).toBeNull();
  expect((await listReports(company.owner, { kind: "monthly", limit: 9 })).items).toMatchObject([
    { report: { narrative: null } },
    { id: "m", report: null },
  ]);
});

it("says that a running period is partial, compares like with like, and completes it in the same post", async () => {
  const company = await startCompany(onTestFinished);
  await finish(company, "Tuesday morning");
  await passTo(company, "2027-03-02T22:00Z");
  await finish(company, "Tuesday night");
  await passTo(company, "2027-03-03T20:00Z");
  await finish(company, "Wednesday evening");
  const today = { day: "2027-03-03" };
  const { postId, post, figures, isOver } = await report(company, today);
  expect([post.title, isOver]).toEqual(["Daily report, 2027-03-03 (so far)", false]);
  expect(post.content).toContain("until 2027-03-03 20:00, and the period before until 2027-03-02 20:00");
  expect(figures.tasksDone).toMatchObject({ total: 1, before: 1 });

  await company.pass(HOUR);
  await finish(company, "Wednesday night");
  expect(await report(company, today)).toMatchObject({ postId, counts: null });
  await recountReport(company.owner, { postId });
  expect((await getReport(company.owner, { postId })).figures.tasksDone).toMatchObject({
    total: 2,
    before: 1,
  });

  await passTo(company, "2027-03-04T00:00Z");
  expect(await getReport(company.owner, { postId })).toMatchObject({
    isOver: true,
    period: { partial: true },
  });
  const whole = await report(company, today);
  expect(whole).toMatchObject({ postId, counts: { done: 2 }, post: { title: "Daily report, 2027-03-03" } });
  expect(whole.post.content).toContain("| Tasks finished | 2 | 2 | 0 |");
  expect((await report(company, today)).counts).toBeNull();
});

it("never overwrites what the owner has written in a report's post", async () => {
  const company = await startCompany(onTestFinished);
  const { postId } = await report(company, { day: "2027-03-02" });
  await editPost(company.owner, { postId, content: "My own notes." });
  await finish(company, "Later");
  await company.pass(DAY);
  expect(await report(company)).toMatchObject({
    post: { id: postId, content: "My own notes." },
    figures: { tasksDone: { total: 1 } },
  });
});

it("counts the failure of a task that was then deleted, unless it was the sample's, and puts it to no other task of that id", async () => {
  const company = await startCompany(onTestFinished);
  const [kept, gone, id] = [
    await finish(company, "Kept", "failed"),
    await finish(company, "Gone", "failed"),
    await finish(company, "Replaced", "failed"),
  ];
  await deleteTask(company.owner, { id: gone });
  await deleteTask(company.owner, { id });
  await loadSample(company.owner);
  const sample = await company.system.db.devTask.findFirst({ where: { post: { sample: true } } });
  for (const status of ["approved", "in_progress", "failed"])
    await moveTask(company.owner, { id: sample.id, status });
  await removeSample(company.owner);
  await company.pass(DAY);
  await createTask(company.key, createTaskInput.parse({ id, title: "Never tried" }));
  const { figures, post } = await report(company);
  expect(figures).toMatchObject({ tasksFailed: { total: 3 }, failed: [{ id: kept }] });
  expect(post.content).toContain("- and 2 more");
});
