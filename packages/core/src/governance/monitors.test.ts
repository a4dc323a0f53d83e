import { ChannelServer } from "@jarvis/test-kit";
import { describe, expect, it, onTestFinished } from "vitest";
import { setAgentModel } from "../agents/edit.ts";
import { SYNTHESIZER_ID } from "../agents/roster.ts";
import { concludeDebate } from "../board/debate/controls.ts";
import { DAY, HOUR, iso, MINUTE } from "../clock.ts";
import { addJob } from "../crons/testing/index.ts";
import { readNeedsYou } from "../inbox/needs-you.ts";
import { dismissJobs } from "../jobs/troubled.ts";
import { addChannel, addChannelInput } from "../notices/channels.ts";
import { askLead } from "../office/chat/ask.ts";
import { readOffice } from "../office/state.ts";
import { loadSample } from "../sample/sample.ts";
import { createTask, createTaskInput } from "../tasks/create.ts";
import { reopenTask } from "../tasks/decide.ts";
import { moveTask } from "../tasks/move.ts";
import { logTask } from "../tasks/progress.ts";
import { write } from "../write.ts";
import { dismissAlert } from "./alerts.ts";
import { readCondition } from "./condition.ts";
import { resumeAgent } from "./pause-agent.ts";
import { listMonitors, setMonitor, setMonitorInput } from "./preferences.ts";
import { alertsOf, ask, startCompany } from "./testing/index.ts";

const id = "infra-lead";
const start = (options) => startCompany(onTestFinished, options);
const conditionOf = async (company, id) => (await readCondition(company.owner, { id })).condition;
const propose = (company, title) => createTask(company.key, createTaskInput.parse({ title }));

/** Puts calls in the ledger, and makes one real call, which wakes the monitors. */
async function spent(company, { calls, daysAgo = 0, agentId = null, subject, costUsd = 0, tokens = 0 }) {
  const at = iso(company.clock.now() - daysAgo * DAY - 2 * MINUTE);
  await company.system.db.modelCall.createMany({
    data: Array.from({ length: calls }, (_, i) => ({
      ...{
        state: "settled",
        startedAt: at,
        endedAt: at,
        purpose: "reply",
        subject: subject ?? `test:${i}`,
        agentId,
      },
      ...{ provider: "groq", model: "model", inputTokens: tokens / calls, outputTokens: 0 },
      costUsd: tokens ? null : costUsd / calls,
    })),
  });
  if (daysAgo === 0) await ask(company, "finance-lead");
}
const loop = (company, agentId = id) => spent(company, { calls: 40, agentId, subject: "cron:digest" });

it("raise nothing for ordinary debates, and then leave the company idle", async () => {
  const company = await start();
  for (const title of ["Raise the price", "Hire a contractor"]) {
    await concludeDebate(company.owner, { postId: await company.post({ title }) });
    expect(await alertsOf(company)).toEqual([]);
  }
  await company.pass(2 * DAY);
  const { db } = company.owner;
  expect(await db.event.count({ where: { type: "governance.raised" } })).toBe(0);
  for (const { id } of await db.devTask.findMany()) await moveTask(company.owner, { id, status: "rejected" });
  await company.pass(MINUTE);
  expect(await db.job.findMany({ where: { subject: "governance" } })).toMatchObject([{ state: "done" }]);
});

describe("a spike in spend", () => {
  async function withUsualDays(usual) {
    const company = await start();
    for (const daysAgo of [1, 2, 5]) await spent(company, { calls: 10, daysAgo, ...usual });
    return company;
  }

  it("is one item with the figures and the spender, until midnight", async () => {
    const company = await withUsualDays({ costUsd: 0.2 });
    await spent(company, { calls: 50, costUsd: 1.5, agentId: id });
    const [first] = await alertsOf(company);
    expect(first).toMatchObject({
      monitor: "spend_spike",
      agentId: id,
      paused: false,
      path: "/settings#spend",
    });
    expect(first.text).toContain(
      "$1.50 today in 51 calls, against $0.20 on a usual day. Tomas Varga used $1.50",
    );

    await spent(company, { calls: 10, costUsd: 0.5 });
    expect(await alertsOf(company)).toMatchObject([
      { id: first.id, text: expect.stringContaining("$2.00 today") },
    ]);
    await company.pass(15 * HOUR);
    expect(await alertsOf(company)).toEqual([]);
  });

  it("counts tokens where there is no price", async () => {
    const company = await withUsualDays({ tokens: 20_000 });
    await spent(company, { calls: 50, tokens: 300_000 });
    expect(await alertsOf(company)).toMatchObject([
      { agentId: null, text: expect.stringContaining("300,000 tokens today") },
    ]);
  });

  it.each([
    ["a first day", [], { calls: 100, costUsd: 4 }],
    ["a day under the floor", [0.01, 0.01, 0.01], { calls: 100, costUsd: 0.9 }],
    ["two debates on a dear model", [0.01, 0.01, 0.01], { calls: 22, costUsd: 3 }],
    ["twice the usual", [1, 1, 1], { calls: 100, costUsd: 2 }],
    ["the week's heavy day", [0.1, 0.1, 0.1, 3], { calls: 100, costUsd: 2.5 }],
  ])("is not %s", async (_, days, today) => {
    const company = await start();
    for (const [i, costUsd] of days.entries()) await spent(company, { calls: 10, daysAgo: i + 1, costUsd });
    await spent(company, today);
    expect(await alertsOf(company)).toEqual([]);
  });
});

describe("a loop", () => {
  it("pauses its agent, says why until it is resumed, and does not come straight back", async () => {
    const company = await start();
    await ask(company, id, 39, "cron:digest");
    await ask(company, id, 1);
    expect(await alertsOf(company)).toEqual([]);
    await ask(company, id, 1, "cron:digest");
    expect(await alertsOf(company)).toMatchObject([
      {
        title: "Tomas Varga seems to be looping",
        text: expect.stringContaining("40 model calls"),
        paused: true,
      },
    ]);
    await company.pass(DAY);
    expect(await alertsOf(company)).toHaveLength(1);
    expect(await readCondition(company.owner, { id })).toMatchObject({
      condition: "paused",
      pausedBy: "looping",
    });

    await resumeAgent(company.owner, { id });
    await company.pass(5 * MINUTE);
    await loop(company);
    expect(await alertsOf(company)).toEqual([]);
    await company.pass(HOUR);
    await loop(company);
    expect(await alertsOf(company)).toMatchObject([{ paused: true }]);
  });

  it("pauses at most three agents, and never the synthesizer", async () => {
    const company = await start();
    for (const agentId of [SYNTHESIZER_ID, "kim-seonhwi", "jung-mingi", "lee-jihwan", id]) {
      await loop(company, agentId);
      await company.pass(5000);
    }
    expect((await alertsOf(company)).map(({ paused }) => paused)).toEqual([false, true, true, true, false]);
  });

  it("only tells, and then clears itself, or does nothing, as the owner has chosen", async () => {
    const company = await start();
    await setMonitor(company.owner, { monitor: "looping", setting: "tell" });
    await loop(company);
    expect(await alertsOf(company)).toMatchObject([{ paused: false }]);
    await company.pass(10 * MINUTE);
    expect(await alertsOf(company)).toEqual([]);
    await setMonitor(company.owner, { monitor: "looping", setting: "off" });
    await loop(company);
    expect(await alertsOf(company)).toEqual([]);
  });

  it("is also a lead that keeps using all of its tool steps, which is not paused for the owner's questions", async () => {
    const company = await start();
    company.model.reply = ({ tools }) =>
      tools.length > 0 ? { text: "", tool: { name: "read_failures", input: {} } } : {};
    for (let asked = 0; asked < 5; asked++) {
      expect(await alertsOf(company)).toEqual([]);
      await askLead(company.owner, { room: "sre", text: "What broke?" });
    }
    expect(await alertsOf(company)).toMatchObject([
      { path: `/agents/${id}`, text: expect.stringContaining("tool steps 5 times"), paused: false },
    ]);
    await loop(company);
    expect(await alertsOf(company)).toMatchObject([{ agentId: id, paused: true }]);
  });

  it("is not a prompt job that runs every minute and makes up its missed runs", async () => {
    const company = await start({ providers: ["anthropic"] });
    const spec = { kind: "prompt", agentId: id, prompt: "Hi", missed: "all" };
    await addJob(company, { schedule: "* * * * *", spec });
    await company.restart({}, async () => company.clock.moveTo(company.clock.now() + 7 * DAY + MINUTE / 2));
    await company.idle();
    await company.pass(10 * MINUTE);
    expect(company.model.calls).toHaveLength(30);
    expect(await alertsOf(company)).toEqual([]);
  });
});

describe("stuck work", () => {
  it("is an outside agent's task that has been silent for six hours, and not the owner's own", async () => {
    const company = await start();
    const [theirs, mine] = [await propose(company, "Theirs"), await propose(company, "Mine")];
    for (const [task, by] of [
      [theirs, company.key],
      [mine, company.owner],
    ]) {
      await moveTask(company.owner, { id: task.id, status: "approved" });
      await moveTask(by, { id: task.id, status: "in_progress" });
    }
    await company.pass(5 * HOUR);
    await logTask(company.key, { id: theirs.id, message: "Still here" });
    await company.pass(5 * HOUR);
    expect(await alertsOf(company)).toEqual([]);
    await company.pass(HOUR);
    expect(await alertsOf(company)).toMatchObject([
      { title: "Stuck: Theirs", path: `/dev-tasks/${theirs.id}` },
    ]);
    await logTask(company.key, { id: theirs.id, message: "Back" });
    expect(await alertsOf(company)).toEqual([]);
  });

  it("is a debate that can never end, but only once its failures are out of view", async () => {
    const company = await start();
    company.model.reply = () => ({ ending: "refused" });
    const postId = await company.post();
    await company.pass(3 * DAY);
    const { troubles, alerts } = await readNeedsYou(company.owner);
    expect(alerts).toEqual([]);
    await dismissJobs(company.owner, troubles[0]);
    expect(await alertsOf(company)).toEqual([]);
    await company.pass(6 * HOUR);
    expect(await alertsOf(company)).toMatchObject([{ monitor: "stuck", path: `/posts/${postId}` }]);
    await concludeDebate(company.owner, { postId });
    expect(await alertsOf(company)).toEqual([]);
  });
});

describe("repeated failures", () => {
  const REJECTED = { error: { status: 400, message: "Bad request" } };

  it("are one agent's, over several pieces of work, until a call succeeds", async () => {
    const company = await start();
    company.model.reply = () => REJECTED;
    await ask(company, id, 5, "post:one");
    expect(await alertsOf(company)).toEqual([]);
    await ask(company, id);
    expect(await alertsOf(company)).toMatchObject([
      {
        title: "Tomas Varga keeps failing",
        text: expect.stringContaining("last 6 model calls"),
        paused: false,
      },
    ]);
    company.model.reply = () => undefined;
    await ask(company, id);
    expect(await alertsOf(company)).toEqual([]);
  });

  it.each([
    ["an outage, even with one caller", { error: { status: 503, message: "Down" } }, [id]],
    ["a model that refuses everybody", REJECTED, [id, "finance-lead"]],
  ])("are not %s", async (_, reply, callers) => {
    const company = await start();
    await setMonitor(company.owner, { monitor: "repeated_failures", setting: "pause" });
    company.model.reply = () => reply;
    for (const caller of callers) await ask(company, caller, 5);
    expect(await alertsOf(company)).toEqual([]);
    expect(await conditionOf(company, id)).toBe("failing");
  });

  it("can be of a tool, and pause the agent if the owner has chosen that", async () => {
    const company = await start();
    await setMonitor(company.owner, { monitor: "repeated_failures", setting: "pause" });
    await write(company.system, async (w) => {
      for (let i = 0; i < 5; i++) w.emit("tool.failed", "room:sre", { title: "", tool: "read_run_log" }, id);
    });
    expect(await alertsOf(company)).toMatchObject([
      { text: expect.stringContaining("read_run_log"), paused: true },
    ]);
  });
});

describe("unusable replies", () => {
  const needsRepair = ({ user }) => (user.includes("could not be used") ? {} : { text: "Sure!" });

  it("name the model though every repair works, and clear as good replies come", async () => {
    const company = await start();
    company.model.reply = needsRepair;
    await ask(company, id, 5);
    expect(await alertsOf(company)).toEqual([]);
    await ask(company, id);
    expect(await alertsOf(company)).toMatchObject([
      {
        ...{ title: "openai/gpt-oss-20b keeps giving unusable replies", agentId: null, path: "/settings" },
        text: expect.stringContaining("6 of its last 12 replies at Groq"),
      },
    ]);
    company.model.reply = () => undefined;
    await ask(company, id, 9);
    expect(await alertsOf(company)).toEqual([]);
  });

  it("name the agent whose own model it is, and clear when that is replaced", async () => {
    const company = await start();
    await setAgentModel(company.owner, { id, own: { provider: "groq", model: "local-model" } });
    company.model.reply = needsRepair;
    await ask(company, id, 6);
    expect(await alertsOf(company)).toMatchObject([{ agentId: id, path: `/agents/${id}` }]);
    await setAgentModel(company.owner, { id, own: null });
    expect(await alertsOf(company)).toEqual([]);
  });
});

describe("approvals left waiting", () => {
  it("are one item, which counts from a reopening, leaves out the sample, and ends with the last decision", async () => {
    const company = await start();
    await loadSample(company.owner, { language: "en" });
    const tasks = [await propose(company, "First"), await propose(company, "Second")];
    await company.pass(3 * DAY - MINUTE);
    expect(await alertsOf(company)).toEqual([]);
    await company.pass(MINUTE);
    expect(await alertsOf(company)).toMatchObject([
      { title: "2 approvals have waited over 3 days", path: `/dev-tasks/${tasks[0].id}` },
    ]);
    for (const { id } of tasks) await moveTask(company.owner, { id, status: "rejected" });
    await reopenTask(company.owner, { id: tasks[0].id });
    expect(await alertsOf(company)).toEqual([]);
  });

  it("include a tool's call that waits to be confirmed", async () => {
    const company = await start();
    const tool = {
      name: "propose_task",
      input: { title: "Mend the backup", detail: "It fails.", doneWhen: "It passes." },
    };
    company.model.reply = () => (company.model.calls.length === 1 ? { text: "", tool } : {});
    await askLead(company.owner, { room: "sre", text: "Propose a task" });
    await company.pass(3 * DAY);
    expect(await alertsOf(company)).toMatchObject([{ title: "An approval has waited over 3 days" }]);
  });

  it("stay dismissed until another is late, and a day has passed", async () => {
    const company = await start();
    await propose(company, "First");
    await company.pass(3 * DAY);
    await dismissAlert(company.owner, (await alertsOf(company))[0]);
    await company.pass(7 * DAY);
    await propose(company, "Second");
    await company.pass(HOUR);
    await propose(company, "Third");
    expect(await alertsOf(company)).toEqual([]);
    await company.pass(3 * DAY - HOUR);
    await dismissAlert(company.owner, (await alertsOf(company))[0]);
    await company.pass(23 * HOUR);
    expect(await alertsOf(company)).toEqual([]);
    await company.pass(HOUR);
    expect(await alertsOf(company)).toMatchObject([{ title: "3 approvals have waited over 3 days" }]);
  });
});

it("tell a channel once, in its language, though the matter clears and comes back", async () => {
  const company = await start();
  const service = await ChannelServer.start(onTestFinished, "ntfy", company.clock);
  await addChannel(
    company.owner,
    addChannelInput.parse({ name: "Phone", target: service.target, language: "ko" }),
  );
  await setMonitor(company.owner, { monitor: "looping", setting: "tell" });
  for (let round = 0; round < 2; round++) {
    await loop(company);
    await company.pass(HOUR);
  }
  expect(await company.owner.db.event.count({ where: { type: "governance.raised" } })).toBe(2);
  expect(service.messages).toHaveLength(1);
  expect(JSON.stringify(service.messages[0])).toMatch(/모델을 40회 호출했습니다/);
  expect(JSON.stringify(service.messages[0])).toContain(`/agents/${id}`);
});

it("pause by default only for a loop, and cannot be told to where they name no agent", async () => {
  const monitors = await listMonitors((await start()).owner);
  expect(monitors.filter(({ setting }) => setting !== "tell")).toMatchObject([
    { monitor: "looping", setting: "pause" },
  ]);
  expect(setMonitorInput.safeParse({ monitor: "late_approvals", setting: "pause" }).success).toBe(false);
});

it("announce a condition when it begins and when the hour ends it, where keys do not listen", async () => {
  const company = await start();
  await ask(company, id, 10);
  await company.pass(MINUTE);
  expect(
    (await readOffice(company.owner)).agents.filter(({ condition }) => condition !== "fine"),
  ).toMatchObject([{ id, condition: "busy" }]);
  await company.pass(HOUR);
  expect(await company.owner.db.event.findMany({ where: { subject: `agent:${id}` } })).toMatchObject([
    { area: "governance", payload: { condition: "busy" } },
    { area: "governance", payload: { condition: "fine" } },
  ]);
  expect(company.clock.nextTimer).toBe(Infinity);
});
