import { gate, ModelServer } from "@jarvis/test-kit";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { fire } from "../../agents/employment.ts";
import { deletePost } from "../../board/edit-post.ts";
import { DAY, MINUTE } from "../../clock.ts";
import { addJob, runToEnd } from "../../crons/testing/index.ts";
import { importInto } from "../../import/testing/importing.ts";
import { readNeedsYou } from "../../inbox/needs-you.ts";
import { saveProvider } from "../../models/providers.ts";
import { updateSettings } from "../../settings/settings.ts";
import { createTask, createTaskInput } from "../../tasks/create.ts";
import { getTask } from "../../tasks/list.ts";
import { speakerOf, TestCompany } from "../../testing/index.ts";
import { startWiki } from "../../wiki/testing/index.ts";
import { readTodaysSpend } from "../spend.ts";
import { askLead, stopAnswer } from "./ask.ts";
import { escalateAnswer } from "./escalate.ts";
import { readChat, readMessage } from "./messages.ts";

function chatIn(company) {
  const send = (text = "How are we doing?", room = "sre") => askLead(company.owner, { room, text });
  const ended = async (ref) => (await company.idle(), readMessage(company.owner, ref));
  const history = async (room = "sre") =>
    (await readChat(company.owner, { room, limit: 100 })).items.reverse();
  /** Returns when half of the answer has come. The rest never does. */
  const sendHalf = async () => {
    company.model.reply = () => ({ text: "First half.Other half.", midway: gate().opened });
    const listener = company.system.live.join();
    const ref = await send();
    await vi.waitFor(() =>
      expect([...listener.typing.values()]).toMatchObject([
        { subject: "room:sre", parentId: ref.id, text: "First half." },
      ]),
    );
    company.model.reply = () => undefined;
    return ref;
  };
  const ask = async (...args) => ended(await send(...args));
  return { company, model: company.model, send, sendHalf, ended, ask, history };
}

const start = async (options) => chatIn(await TestCompany.start(onTestFinished, options));
const refused = (promise, code) => expect(promise).rejects.toMatchObject({ code });

describe("what a lead knows", () => {
  it("is its team's jobs, logs without secrets and tasks, and what was said in its room", async () => {
    const { company, model, ask, history } = await start();
    const command = "echo password=hunter2hunter2; echo The disk is full; echo Giving up; exit 1";
    await runToEnd(company, await addJob(company, { name: "Backup", team: "infra", spec: { command } }));
    await addJob(company, { name: "Newsletter", team: "brand" });
    await createTask(company.owner, createTaskInput.parse({ title: "Buy a disk", assignee: "infra-team" }));
    await ask("Is the logo done?", "marketing");
    await ask("Good morning");
    await ask("Why is it failing?");

    const call = model.calls.at(-1);
    expect(speakerOf(call)).toBe("infra-lead");
    for (const known of [
      "Backup",
      "The disk is full",
      "Buy a disk",
      "Good morning",
      "Ready.",
      "Why is it failing?",
    ])
      expect(call.user).toContain(known);
    expect(call.user).not.toMatch(/hunter2|Newsletter|logo/);
    expect((await history()).map(({ role, status, content }) => `${role} ${status} ${content}`)).toEqual([
      ...["user completed Good morning", "assistant completed Ready."],
      ...["user completed Why is it failing?", "assistant completed Ready."],
    ]);
  });

  it("includes the wiki, but not its private pages", async () => {
    const { company } = await startWiki(onTestFinished, {
      "ops/failover.md": "# Failover\n\nFailover goes to Helsinki.",
      "private/failover-costs.md": "# Failover costs\n\nFailover costs a fortune.",
    });
    await chatIn(company).ask("How does failover work?");
    expect(company.model.calls[0].user).toContain("Helsinki");
    expect(company.model.calls[0].user).not.toContain("fortune");
  });
});

describe("an answer", () => {
  it("keeps its partial text when it is stopped, and its call ends", async () => {
    const { company, send, sendHalf, ended, ask } = await start();
    const ref = await sendHalf();
    await refused(send(), "still_answering");
    await stopAnswer(company.owner, ref);
    expect(await ended(ref)).toMatchObject({ status: "aborted", content: "First half." });
    expect(await company.system.db.modelCall.findMany()).toMatchObject([{ state: "interrupted" }]);

    const next = await ask();
    await stopAnswer(company.owner, next);
    expect(await ended(next)).toMatchObject({ status: "completed", content: "Ready." });
  });

  it("is finished after a restart", async () => {
    const { company, sendHalf, ended, history } = await start();
    const ref = await sendHalf();
    await company.restart();
    expect(await ended(ref)).toMatchObject({ status: "completed", content: "Ready." });
    expect(await history()).toHaveLength(2);
  });

  it("says why it waits, and then why it failed", async () => {
    const { company, model, ask, ended } = await start();
    model.reply = () => ({ error: { status: 503, message: "Down" } });
    const answer = await ask();
    expect(answer).toMatchObject({ status: "streaming", problem: { reason: "unavailable" } });
    await company.pass(MINUTE);
    expect(await ended(answer)).toMatchObject({ status: "failed", problem: { reason: "unavailable" } });
    expect((await readNeedsYou(company.owner)).troubles).toEqual([]);
  });

  it("becomes a task and a post, once each, and the post is not shared", async () => {
    const { company, model, ask, history } = await start({ env: { GUEST_TOKEN: "guest-token" } });
    model.reply = () => ({ text: "Buy a larger disk." });
    const { id } = await ask("What now?");
    model.reply = () => undefined;
    const make = (to) => escalateAnswer(company.owner, { id, to });
    const [task, post] = [await make("task"), await make("post")];
    expect([await make("task"), await make("post")]).toEqual([task, post]);
    expect(await getTask(company.owner, task)).toMatchObject({
      ...{
        title: "What now?",
        detail: "Buy a larger disk.",
        status: "awaiting_approval",
        assignee: "infra-lead",
      },
    });
    expect(await company.settled(post.id)).toMatchObject({
      ...{ title: "What now?", content: expect.stringContaining("Buy a larger disk."), sharing: "none" },
      debate: { stage: "drafted" },
    });
    expect((await company.view(await company.post({ title: "Lunch", content: "Soup?" }))).sharing).toBe(
      "automatic",
    );

    await deletePost(company.owner, { postId: post.id });
    const [question, answer] = await history();
    expect(answer).toMatchObject({ taskId: task.id, postId: null });
    await refused(escalateAnswer(company.owner, { id: question.id, to: "task" }), "no_answer");
  });
});

describe("the limits", () => {
  it("are 5 questions a minute and 50 in 24 hours, across rooms and restarts", async () => {
    const { company, send, ask } = await start({ env: { JARVIS_MAP_DAILY_CAP_USD: "0" } });
    for (let minute = 0; minute < 10; minute++) {
      for (let n = 0; n < 5; n++) await ask("Well?", "qa");
      if (minute === 0) await refused(send(), "chat_too_fast");
      await company.pass(MINUTE);
    }
    await company.restart();
    await refused(send(), "chat_day_used");
    await company.pass(DAY - 10 * MINUTE);
    await expect(send()).resolves.toEqual({ id: expect.any(String) });
  });

  it("fail an answer at the chat's cap at once, hold under parallel questions, and spare debates", async () => {
    const { company, model, send, ended, ask } = await start();
    model.reply = () => ({ outputTokens: 1200 });
    await ask("Well?", "qa");
    const cap = 2.5 * (await readTodaysSpend(company.owner)).chat.used;
    await updateSettings(company.owner, { dailyChatUsd: cap });
    const refs = await Promise.all(["marketing", "talent", "data"].map((room) => send("Well?", room)));
    const answers = await Promise.all(refs.map(ended));
    expect(answers.map(({ status, problem }) => problem?.reason ?? status).sort()).toEqual([
      "chat_cap",
      "chat_cap",
      "completed",
    ]);

    model.reply = () => undefined;
    expect((await company.settled(await company.post())).debate.stage).toBe("drafted");
    const { chat, models } = await readTodaysSpend(company.owner);
    expect(chat.used).toBeLessThanOrEqual(cap);
    expect(models.used).toBeGreaterThan(chat.used);
    await company.pass(2 * DAY);
    expect(model.callsFor("text")).toHaveLength(2);
  });

  it("leave the cap to its variable", async () => {
    const { company } = await start({ env: { JARVIS_MAP_DAILY_CAP_USD: "0.5" } });
    await refused(updateSettings(company.owner, { dailyChatUsd: 9 }), "set_by_variable");
    expect((await readTodaysSpend(company.owner)).chat.cap).toBe(0.5);
  });

  it("refuse a question that nobody could answer, and store nothing", async () => {
    const { company, send, history } = await start({ providers: [] });
    await refused(send(), "no_model");
    await fire(company.owner, { id: "audit-team" });
    await refused(send("Well?", "qa"), "room_empty");
    expect(await history()).toEqual([]);
  });
});

it("asks for GAME_CHAT_MODEL from the provider that has it, and says so if none has", async () => {
  const { company, model, ask } = await start({
    providers: ["groq", "anthropic"],
    env: { GAME_CHAT_MODEL: "claude-sonnet-5-6" },
  });
  model.reply = ({ protocol }) =>
    protocol === "groq"
      ? { error: { status: 404, code: "model_not_found", message: "No such model" } }
      : undefined;
  expect(await ask()).toMatchObject({ status: "completed" });
  expect(model.calls.at(-1)).toMatchObject({ protocol: "anthropic", model: "claude-sonnet-5-6" });

  await company.restart({ ANTHROPIC_API_KEY: "a-wrong-key" });
  expect((await ask()).problem.reason).toBe("wrong_key");
  await company.restart({ ANTHROPIC_API_KEY: ModelServer.KEY, GAME_CHAT_MODEL: "retired" });
  expect(await ask()).toMatchObject({ status: "failed", problem: { reason: "chat_model" } });
});

it("imports Jarvis Board's chats into their rooms, before what was said here, and once", async () => {
  const { company, ask, history } = await start();
  await ask("New", "server");
  const row = (id, team_id, role, content, status) => ({
    id,
    team_id,
    role,
    content,
    status,
    created_at: 1_772_424_306,
  });
  const game_chat = [
    row(9, "cron-engine", "user", "Old", "completed"),
    row(10, " Server_Room", "Assistant", "Half", "streaming"),
    row(11, "disk-storage", "user", "Lost?", null),
    row(12, "president", "robot", "Beep", null),
  ];
  const report = await importInto(onTestFinished, company, { game_chat });
  expect(report).toMatchObject({
    tables: [{ added: 3, skipped: 1 }],
    notes: [expect.stringContaining("disk-storage")],
  });
  expect((await importInto(onTestFinished, company, { game_chat })).tables).toMatchObject([
    { added: 0, alreadyThere: 3 },
  ]);
  expect(await history("server")).toMatchObject([
    { content: "Old", createdAt: "2026-03-02T04:05:06.000Z" },
    { content: "Half", role: "assistant", status: "aborted" },
    { content: "New" },
    { content: "Ready." },
  ]);
  expect(await history("concierge")).toMatchObject([{ content: "Lost?", status: "completed" }]);
});

it("answers before the calls of a debate that are still waiting for their turn", async () => {
  const { company, model, send, ended } = await start();
  await saveProvider(company.owner, { id: "groq", concurrency: 1 });
  const first = gate();
  model.reply = () => first.opened;
  await company.post();
  const waiting = (calls) =>
    vi.waitFor(() => expect(company.system.providerQueues.get("groq")?.size).toBe(calls));
  await waiting(4);
  const answer = await send();
  await waiting(5);
  first.open();
  await ended(answer);
  expect(model.calls.slice(0, 3).map(({ step }) => step)).toEqual(["opening", "text", "opening"]);
});
