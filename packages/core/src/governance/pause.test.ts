import { gate } from "@jarvis/test-kit";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { fire } from "../agents/employment.ts";
import { SYNTHESIZER_ID, readAgents } from "../agents/roster.ts";
import { configureAutoPoster } from "../auto-post/auto-poster.ts";
import { comment, commentInput } from "../board/comment.ts";
import { askIn, concludeDebate, pauseDebate, resumeDebate } from "../board/debate/controls.ts";
import { concludeOverdue } from "../board/debate/deadline.ts";
import { pauseBuild } from "../builds/control.ts";
import { TestShop } from "../builds/testing/index.ts";
import { testProject } from "../builds/trial-job.ts";
import { DAY, HOUR, later, MINUTE } from "../clock.ts";
import { runNow } from "../crons/control.ts";
import { addJob, runsOf } from "../crons/testing/index.ts";
import { readNeedsYou } from "../inbox/needs-you.ts";
import { askLead } from "../office/chat/ask.ts";
import { readOffice } from "../office/state.ts";
import { updateSettingsInput } from "../settings/settings.ts";
import { speakerOf } from "../testing/index.ts";
import { setBudget, setBudgetInput } from "./budget.ts";
import { readCondition } from "./condition.ts";
import { pauseAgent, resumeAgent } from "./pause-agent.ts";
import { pauseAll, resumeAll } from "./pause-all.ts";
import { alertsOf, ask, startCompany } from "./testing/index.ts";

const id = "infra-lead";
const seated = ({ debate }) => debate.seats.map(({ agentId }) => agentId);

/** Holds every model call in flight until the test opens it. */
function holdCalls({ model }) {
  const { opened, open } = gate();
  model.reply = () => opened;
  onTestFinished(open);
  return {
    open,
    arrived: (count = 1) => vi.waitUntil(() => model.calls.length >= count, { interval: 5, timeout: 10_000 }),
  };
}

describe("a paused agent", () => {
  it("makes no call while others do, and answers once it is resumed", async () => {
    const company = await startCompany(onTestFinished);
    await pauseAgent(company.owner, { id });
    await ask(company, id, 3);
    await ask(company, "finance-lead");
    await company.pass(30 * DAY);
    expect(company.model.calls).toHaveLength(1);
    expect(await readNeedsYou(company.owner)).toMatchObject({
      troubles: [],
      paused: { all: false, agentIds: [id], calls: 3 },
    });

    await resumeAgent(company.owner, { id });
    await company.idle();
    expect(company.model.calls).toHaveLength(4);
    expect((await readNeedsYou(company.owner)).paused).toBeNull();
  });

  it("is not seated or asked in, and its chat says so at once", async () => {
    const company = await startCompany(onTestFinished);
    const post = { title: "The outage and our uptime", type: "ops" };
    expect(seated(await company.settled(await company.post(post)))).toContain(id);
    await pauseAgent(company.owner, { id });
    const postId = await company.post({ ...post, title: "Our uptime and the outage" });
    const panel = seated(await company.settled(postId));
    expect(panel).toHaveLength(5);
    expect(panel).not.toContain(id);
    await expect(askIn(company.owner, { postId, agentId: id })).rejects.toMatchObject({
      code: "agent_paused",
    });
    await expect(askLead(company.owner, { room: "sre", text: "Hello" })).rejects.toMatchObject({
      code: "agent_paused",
    });
  });

  it("is absent from a debate in which it sat, which ends without it", async () => {
    const company = await startCompany(onTestFinished);
    const calls = holdCalls(company);
    const postId = await company.post();
    await calls.arrived();
    const speaker = speakerOf(company.model.calls[0]);
    await pauseAgent(company.owner, { id: speaker });
    calls.open();
    await company.idle();
    await concludeDebate(company.owner, { postId });

    const post = await company.settled(postId);
    expect(post).toMatchObject({ status: "resolved", troubledJobs: [] });
    expect(post.debate.seats.filter(({ opening }) => opening === "absent")).toMatchObject([
      { agentId: speaker, reason: "agent_paused" },
    ]);
    expect(company.model.calls.filter((call) => speakerOf(call) === speaker)).toHaveLength(1);
    expect((await readNeedsYou(company.owner)).paused).toBeNull();
  });

  it("sits if nobody else is left, and speaks when it is resumed", async () => {
    const company = await startCompany(onTestFinished);
    for (const agent of await readAgents(company.owner))
      if (agent.id !== SYNTHESIZER_ID) await pauseAgent(company.owner, agent);
    const postId = await company.post();
    const panel = seated(await company.settled(postId));
    expect([panel.length, company.model.calls.length]).toEqual([2, 0]);

    for (const id of panel) await resumeAgent(company.owner, { id });
    const { debate } = await company.settled(postId);
    expect(debate.stage).toBe("drafted");
    expect(debate.seats).toMatchObject([
      { opening: "done", reason: null },
      { opening: "done", reason: null },
    ]);
  });
});

it("leaves no reply or run waiting for a paused agent that is fired", async () => {
  const company = await startCompany(onTestFinished);
  const postId = await company.post({ title: "The outage and our uptime", type: "ops" });
  const { comments } = await company.settled(postId);
  const job = await addJob(company, { spec: { kind: "prompt", agentId: id, prompt: "Hi" } });
  await pauseAgent(company.owner, { id });
  await runNow(company.owner, { id: job });
  const parentId = comments.find(({ author }) => author === id).id;
  await comment(company.owner, commentInput.parse({ postId, parentId, content: "Why is that?" }));
  await company.idle();
  expect((await readNeedsYou(company.owner)).paused).toMatchObject({ calls: 1, runs: 1 });

  await fire(company.owner, { id });
  await company.idle();
  expect((await readNeedsYou(company.owner)).paused).toBeNull();
  expect(await runsOf(company, job)).toMatchObject([{ cause: "start" }]);
  expect(company.model.calls).toHaveLength(11);
});

describe("an agent's own budget", () => {
  it("is not got round by the next provider, whose model has no price", async () => {
    const company = await startCompany(onTestFinished, { providers: ["anthropic", "openai"] });
    await setBudget(company.owner, { id, dailyUsd: 0, dailyTokens: null });
    await ask(company, id, 2);
    expect(company.model.calls).toHaveLength(0);
    await company.pass(15 * HOUR);
    expect(company.model.calls).toHaveLength(0);
  });

  it("holds under parallel calls, spares the others, and starts again at midnight", async () => {
    const company = await startCompany(onTestFinished, { providers: ["anthropic"] });
    company.model.reply = (call) => ({ outputTokens: call.maxTokens });
    await ask(company, "finance-lead");
    const each = (await readCondition(company.owner, { id: "finance-lead" })).usedUsd;
    await setBudget(company.owner, { id, dailyUsd: 2.5 * each, dailyTokens: null });
    await ask(company, id, 4);
    await ask(company, "finance-lead");
    expect(await readCondition(company.owner, { id })).toMatchObject({ calls: 2, condition: "over_budget" });
    expect(company.model.calls).toHaveLength(4);
    expect(await alertsOf(company)).toMatchObject([
      { monitor: "over_budget", path: `/agents/${id}`, paused: false },
    ]);
    expect((await readNeedsYou(company.owner)).troubles).toEqual([]);
    expect(
      seated(await company.settled(await company.post({ title: "The outage and our uptime" }))),
    ).not.toContain(id);

    await company.pass(15 * HOUR);
    expect(await readCondition(company.owner, { id })).toMatchObject({ calls: 2, condition: "fine" });
    expect(await alertsOf(company)).toEqual([]);
  });

  it("counts tokens for a model with no price, and lets the work go on when it is raised", async () => {
    const company = await startCompany(onTestFinished, { providers: ["openai"] });
    await setBudget(company.owner, { id, dailyUsd: null, dailyTokens: 100 });
    await ask(company, id);
    expect(company.model.calls).toEqual([]);
    expect(await alertsOf(company)).toMatchObject([
      { text: expect.stringContaining("0 tokens of its 100 tokens") },
    ]);

    await setBudget(company.owner, { id, dailyUsd: 0, dailyTokens: 100_000 });
    expect(await alertsOf(company)).toEqual([]);
    expect(company.model.calls).toHaveLength(1);
  });

  it("cannot be negative", () => {
    expect(setBudgetInput.safeParse({ id, dailyUsd: -1, dailyTokens: null }).success).toBe(false);
  });
});

describe("the switch", () => {
  it("stops calls in flight and the debate's clock, across a restart, and loses no turn", async () => {
    const company = await startCompany(onTestFinished);
    const calls = holdCalls(company);
    const postId = await company.post();
    const { closesAt } = (await company.view(postId)).debate;
    await calls.arrived();
    await pauseAll(company.owner);
    // The calls are still held, so this returns only because they were stopped.
    await company.idle();
    calls.open();
    await company.restart();
    const sent = company.model.calls.length;
    await company.pass(3 * DAY);
    expect(await concludeOverdue(company.key)).toEqual([]);
    expect(company.model.calls).toHaveLength(sent);
    expect((await company.view(postId)).debate).toMatchObject({ stage: "openings", concluding: false });
    expect(await readNeedsYou(company.owner)).toMatchObject({
      troubles: [],
      paused: { all: true, calls: 5 },
    });
    expect(new Set((await readOffice(company.owner)).agents.map((agent) => agent.condition))).toEqual(
      new Set(["paused"]),
    );

    await resumeAll(company.owner);
    const { debate } = await company.settled(postId);
    expect(debate).toMatchObject({ stage: "drafted", closesAt: later(closesAt, 3 * DAY) });
    expect(company.model.calls).toHaveLength(sent + 11);
    await company.pass(2 * DAY);
    expect((await company.view(postId)).status).toBe("resolved");
  });

  it.each([
    ["debate, all, debate, all"],
    ["all, debate, debate, all"],
    ["debate, all, all, debate"],
    ["all, debate, all, debate"],
  ])("gives a debate its time back once, when its own pause overlaps: %s", async (order) => {
    const company = await startCompany(onTestFinished);
    const postId = await company.post();
    const { closesAt } = (await company.settled(postId)).debate;
    const verbs = { debate: [pauseDebate, resumeDebate], all: [pauseAll, resumeAll] };
    for (const whose of order.split(", ")) {
      await company.pass(MINUTE);
      await verbs[whose].shift()(company.owner, { postId });
    }
    expect((await company.view(postId)).debate.closesAt).toBe(later(closesAt, 3 * MINUTE));
  });

  it("leaves no work asleep when it is switched back before that has been put aside", async () => {
    const company = await startCompany(onTestFinished);
    const calls = holdCalls(company);
    const postId = await company.post();
    await calls.arrived();
    await Promise.all([pauseAll(company.owner), resumeAll(company.owner)]);
    calls.open();
    // The calls that were stopped count against the provider's tokens a minute.
    await company.pass(2 * MINUTE);
    expect((await company.view(postId)).debate.stage).toBe("drafted");
  });

  it("keeps the research that was asked for", async () => {
    const company = await startCompany(onTestFinished);
    const calls = holdCalls(company);
    await company.post({ research: true });
    await calls.arrived();
    await pauseAll(company.owner);
    await company.idle();
    calls.open();
    await resumeAll(company.owner);
    await company.pass(2 * MINUTE);
    expect(await company.owner.db.debate.findMany()).toMatchObject([{ research: "done", stage: "drafted" }]);
  });

  it("leaves an agent's and a debate's own pause, and gives back the time of both", async () => {
    const company = await startCompany(onTestFinished);
    const postId = await company.post();
    const { closesAt } = (await company.settled(postId)).debate;
    await pauseAgent(company.owner, { id });
    await pauseAll(company.owner);
    await company.pass(HOUR);
    await pauseDebate(company.owner, { postId });
    await company.pass(HOUR);
    await resumeAll(company.owner);
    await company.pass(HOUR);
    await resumeDebate(company.owner, { postId });
    expect((await company.view(postId)).debate.closesAt).toBe(later(closesAt, 3 * HOUR));
    expect((await readCondition(company.owner, { id })).condition).toBe("paused");
  });

  it("holds prompt jobs and the auto-poster, and lets shell jobs go on", async () => {
    const company = await startCompany(onTestFinished);
    const schedule = "0 * * * *";
    const prompt = await addJob(company, {
      name: "Digest",
      schedule,
      spec: { kind: "prompt", agentId: id, prompt: "Hi" },
    });
    const shell = await addJob(company, { schedule });
    await configureAutoPoster(company.owner, { on: true, language: "en" });
    const calls = holdCalls(company);
    await runNow(company.owner, { id: prompt });
    await calls.arrived();
    await pauseAll(company.owner);
    await company.idle();
    calls.open();
    await company.pass(2 * HOUR + MINUTE);

    const statuses = async (job) => (await runsOf(company, job)).map(({ status }) => status);
    expect(await statuses(shell)).toEqual(["success", "success"]);
    expect(await statuses(prompt)).toEqual(["waiting", "skipped", "skipped"]);
    expect(await company.owner.db.post.count()).toBe(0);
    expect(await readNeedsYou(company.owner)).toMatchObject({ failingCrons: [], paused: { runs: 1 } });

    await resumeAll(company.owner);
    await company.idle();
    expect((await runsOf(company, prompt))[0]).toMatchObject({ status: "success", attempts: 1 });
    await company.pass(30 * MINUTE);
    expect(await company.owner.db.post.count()).toBe(1);
  });

  it("stops running builds and starts none, and afterwards goes on with all but those paused singly", async () => {
    const shop = await TestShop.start(onTestFinished, { project: { sandbox: false } });
    const { company } = shop;
    const door = shop.repository.door();
    const tasks = [];
    for (const name of ["a", "b"]) tasks.push(await shop.approve(name, `${door.waits}; touch ${name}`));
    const isAtWork = async (task) =>
      (await shop.build(task).catch(() => null))?.story.endsWith("implement:running");
    for (const task of tasks) await vi.waitUntil(() => isAtWork(task), { interval: 20, timeout: 20_000 });
    await pauseBuild(company.owner, await shop.build(tasks[1]));
    await pauseAll(company.owner);
    tasks.push(await shop.approve("c", "touch c"));
    await company.idle();
    await company.restart();
    door.open();
    expect(await shop.settled(tasks[0])).toMatchObject({
      state: "queued",
      story: "prepare:done implement:stopped",
    });
    expect((await readNeedsYou(company.owner)).paused).toMatchObject({ builds: 2 });
    await expect(testProject(company.owner, { id: shop.projectId })).rejects.toMatchObject({
      code: "company_paused",
    });

    await resumeAll(company.owner);
    await company.idle();
    const builds = await Promise.all(tasks.map((task) => shop.build(task)));
    expect(builds.map(({ state }) => state)).toEqual(["parked", "paused", "parked"]);
  });

  it("is not a setting that can be saved past its verbs", () => {
    expect(updateSettingsInput.parse({ agentsPaused: false })).toEqual({});
  });
});
