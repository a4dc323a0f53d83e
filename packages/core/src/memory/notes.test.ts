import { existsSync, rmSync } from "node:fs";
import path from "node:path";
import { ModelServer } from "@jarvis/test-kit";
import { expect, it, onTestFinished } from "vitest";
import { fire, hire, rehire } from "../agents/employment.ts";
import { TEMPLATES } from "../agents/templates.ts";
import { comment } from "../board/comment.ts";
import { concludeDebate } from "../board/debate/controls.ts";
import { deleteComment, editComment } from "../board/edit-comment.ts";
import { vote } from "../board/vote.ts";
import { DAY, MINUTE } from "../clock.ts";
import { answerCheckBack } from "../decisions/check-back.ts";
import { readNeedsYou } from "../inbox/needs-you.ts";
import { askLead } from "../office/chat/ask.ts";
import { createTask, createTaskInput } from "../tasks/create.ts";
import { rejectTasks } from "../tasks/decide.ts";
import { TestCompany } from "../testing/index.ts";
import { write } from "../write.ts";
import { deleteMemory, editMemory, pinMemory } from "./edit.ts";
import { listLegacies } from "./legacy.ts";
import { noteTold } from "./notes.ts";
import { readRules, saveRules } from "./rules.ts";
import { TestMemory } from "./testing/index.ts";

async function start(options = {}) {
  const company = await TestCompany.start(onTestFinished, options);
  return { company, memory: new TestMemory(company) };
}

async function debated(company, input = {}, as = company.owner) {
  const postId = await company.post(input, as);
  const { comments, debate } = await company.settled(postId);
  return { postId, debateId: debate.id, opening: comments.find(({ author }) => author === "finance-lead") };
}

it("notes a reply, a mention and a vote's reason, and follows them when they are edited or taken back", async () => {
  const { company, memory } = await start();
  const { postId, opening } = await debated(company);
  const content = `> You said 900\n\nNo: the budget is 200. password: hunter2x ${ModelServer.KEY}`;
  const { id } = await comment(company.owner, { postId, parentId: opening.id, content });
  await comment(company.owner, {
    postId,
    content: "@Tomas에게: 서버는 한 대뿐이다. me@finance-lead.example",
  });
  for (const content of ["Thanks!", "@finance-lead why is that?"])
    await comment(company.owner, { postId, parentId: opening.id, content });
  await vote(company.owner, { commentId: opening.id, kind: "worst", reason: "You ignored churn" });
  await company.idle();
  expect(await memory.texts()).toEqual([
    'The owner voted you worst on "Raise the price to $16": You ignored churn',
    'The owner said, on "Raise the price to $16": No: the budget is 200. password: [secret]',
  ]);
  expect(await new TestMemory(company, "infra-lead").texts()).toEqual([
    expect.stringMatching(/^소유자가 .* 한 대뿐이다/),
  ]);

  await editComment(company.owner, { commentId: id, content: "The budget is 300." });
  await vote(company.owner, { commentId: opening.id, kind: null });
  expect(await memory.texts()).toEqual(['The owner said, on "Raise the price to $16": The budget is 300.']);
  await deleteComment(company.owner, { commentId: id });
  await company.idle();
  expect(memory.read()).not.toContain("budget");
});

it("notes outcomes and rejections, and never a word that a key or a model wrote", async () => {
  const { company, memory } = await start();
  company.model.reply = () => ({ fields: { stance: "support", probability: 80, position: "PLANTED" } });
  const { postId, debateId, opening } = await debated(
    company,
    { title: "Price: the owner says PLANTED" },
    company.key,
  );
  await comment(company.key, { postId, parentId: opening.id, content: "@finance-lead PLANTED" });
  await vote(company.key, { commentId: opening.id, kind: "best", reason: "PLANTED" });
  await createTask(
    company.key,
    createTaskInput.parse({ id: "PLANTED", title: "PLANTED", assignee: "finance-lead" }),
  );
  await concludeDebate(company.owner, { postId });
  await company.idle();
  expect(existsSync(memory.pathOf("notes"))).toBe(false);

  await rejectTasks(company.owner, { tasks: [{ id: "PLANTED", revision: 1 }], note: "Too dear" });
  await answerCheckBack(company.owner, { debateId, outcome: "worked" });
  await answerCheckBack(company.owner, { debateId, outcome: "failed", note: "Churn doubled" });
  await company.idle();
  expect(await memory.texts()).toEqual([
    `Outcome of "a post": It was tried and did not work. You backed it. You gave it 80%. The owner's note: Churn doubled`,
    "The owner rejected a task of yours: Too dear",
  ]);
  expect(memory.read()).not.toContain("PLANTED");
  await answerCheckBack(company.owner, { debateId, outcome: "not_tried" });
  expect(await memory.texts()).toHaveLength(1);
});

it("notes what a lead is told in chat, and not what it is asked", async () => {
  const { company, memory } = await start();
  for (const text of ["What did we spend?", "We pay rent yearly. Is that wise?"]) {
    await askLead(company.owner, { room: "finance", text });
    await company.idle();
  }
  expect(await memory.texts()).toEqual(["The owner said: We pay rent yearly."]);
  expect(company.model.calls.at(-1).system).toContain("We pay rent yearly.");
});

it("keeps a webhook's token out of a note", async () => {
  const { memory } = await start({ providers: [] });
  await memory.tell("Alerts go to https://hooks.example/a1b2c3d4e5f6g7h8i9j0k1");
  expect(await memory.texts()).toEqual(["The owner said: Alerts go to https://hooks.example/[secret]"]);
});

it("files a note once, whether the crash came before the commit or after it", async () => {
  const { company, memory } = await start({ providers: [] });
  const { db } = company.system;
  const change = await write(company.owner, async (w) => {
    await noteTold(w, memory.agentId, "The budget is 200");
    return w.db.memoryChange.findFirst();
  });
  await company.idle();
  const runAgain = async () => {
    await company.system.db.job.updateMany({ where: { kind: "memory.file" }, data: { state: "running" } });
    await company.restart();
    await company.idle();
  };
  const filed = memory.read();
  await db.memoryChange.create({ data: change });
  await runAgain();
  expect(memory.read()).toBe(filed);
  expect(filed.match(/200$/gm)).toHaveLength(1);

  await deleteMemory(company.owner, await memory.ref("200"));
  await runAgain();
  expect(await memory.texts()).toEqual([]);
});

it("takes the disk for the truth, keeps a file's manner, and never overwrites an edit made there", async () => {
  const { company, memory } = await start({ providers: [] });
  memory.write("\uFEFF# Money\r\n\r\n* Rent is 900\r\n* No loans\r\n");
  const [rent, loans] = [await memory.ref("Rent"), await memory.ref("loans")];
  memory.write("\uFEFF# Money\r\n\r\n* Rent is 950\r\n* No loans\r\n* Pay tax early\r\n");
  await expect(editMemory(company.owner, { ...rent, text: "Rent is 1" })).rejects.toMatchObject({
    code: "memory_changed",
  });
  await pinMemory(company.owner, { ...loans, pinned: true });
  expect(memory.read()).toBe(
    "\uFEFF# Money\r\n\r\n* Rent is 950\r\n- [pinned] No loans\r\n* Pay tax early\r\n",
  );
  await editMemory(company.owner, { ...(await memory.ref("Rent")), text: "Rent is 1\n# a year" });
  expect(await memory.texts()).toEqual(["Rent is 1\n# a year", "No loans", "Pay tax early"]);

  await saveRules(company.owner, { text: "Be brief.", version: null });
  const { version } = readRules(company.owner);
  await expect(saveRules(company.owner, { text: "가".repeat(501), version })).rejects.toMatchObject({
    code: "rules_too_long",
  });
  rmSync(path.dirname(path.dirname(memory.pathOf("notes"))), { recursive: true });
  await expect(saveRules(company.owner, { text: "Be kind.", version })).rejects.toMatchObject({
    code: "memory_changed",
  });
  await memory.tell("Start again");
  expect(await memory.texts()).toEqual(["The owner said: Start again"]);
});

it("leaves a file that it cannot read as it is, says so, and keeps the note until it is mended", async () => {
  const { company, memory } = await start({ providers: [] });
  const bytes = Buffer.from("\uFEFF- Rent is 900", "utf16le");
  memory.write(bytes);
  await memory.tell("First");
  await company.pass(MINUTE);
  expect(memory.read()).toBe(bytes.toString());
  expect(await memory.texts()).toEqual(["The owner said: First"]);
  expect((await readNeedsYou(company.owner)).troubles).toMatchObject([
    { reason: "memory_file", other: { id: "finance-lead" }, detail: expect.stringContaining("UTF-8") },
  ]);
  memory.write("- Rent is 900\n");
  await memory.tell("Second");
  expect(memory.read()).toMatch(/Second\n.*First\n- Rent is 900\n$/);
  expect((await readNeedsYou(company.owner)).troubles).toEqual([]);
});

it("stays bounded with no model, and drops neither a pin nor what was typed in", async () => {
  const { company, memory } = await start({ providers: [] });
  const dated = Array.from({ length: 99 }, (_, i) => `- 2026-01-01: Note ${99 - i}`);
  memory.write(
    [
      "- 2026-01-02: Outcome of [a](/posts/a#outcome-1): x",
      ...dated,
      "- [pinned] 2025-01-01: Pin",
      "Typed",
    ].join("\n"),
  );
  await memory.tell("One", "Two");
  await company.pass(DAY);
  const texts = await memory.texts();
  expect(texts).toHaveLength(102);
  expect([...texts.slice(0, 3), ...texts.slice(-3)]).toEqual([
    ...["The owner said: Two", "The owner said: One", "Note 99"],
    ...["Note 2", "Pin", "Typed"],
  ]);
});

it("has a fired agent leave a legacy that a hire inherits, and keep its own memory", async () => {
  const { company, memory } = await start({ providers: [] });
  const hireHeir = () => hire(company.owner, { ...TEMPLATES[0], inherits: memory.agentId });
  memory.write("## Tax\n- [pinned] File by March", "long-term");
  await memory.tell("The budget is 200");
  await expect(hireHeir()).rejects.toMatchObject({ code: "no_legacy" });
  await fire(company.owner, { id: memory.agentId, reason: "Too timid" });
  await company.idle();
  expect(await listLegacies(company.owner)).toMatchObject([{ id: memory.agentId, memories: 3 }]);

  memory.write(memory.read("legacy").replace("is 200", "is 250"), "legacy");
  const heir = new TestMemory(company, (await hireHeir()).id);
  await company.idle();
  expect(heir.read("long-term")).toMatch(
    /inherited .*Too timid\n- \[pinned\] Tax: File by March\n.*The budget is 250\n$/,
  );
  await rehire(company.owner, { id: memory.agentId });
  expect(await memory.texts()).toEqual(["The owner said: The budget is 200"]);
  expect(await listLegacies(company.owner)).toEqual([]);
});
