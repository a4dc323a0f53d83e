import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { ModelServer } from "@jarvis/test-kit";
import { describe, expect, it, onTestFinished } from "vitest";
import { z } from "zod";
import { DAY, HOUR, MINUTE } from "../clock.ts";
import { readNeedsYou } from "../inbox/needs-you.ts";
import { JOB_HANDLERS } from "../job-handlers.ts";
import { handleJob } from "../jobs/define.ts";
import { enqueue } from "../jobs/queue.ts";
import { updateSettings } from "../settings/settings.ts";
import { TestCompany } from "../testing/index.ts";
import { write } from "../write.ts";
import { askForObject } from "./gateway.ts";
import { listModels, testProvider } from "./probe.ts";
import { listProviders, removeProvider, saveProvider } from "./providers.ts";
import { readSpend } from "./spend.ts";

const askJob = { name: "ask", payload: z.object({ text: z.string() }) };
const signal = new AbortController().signal;
const tooMany = (seconds) => ({
  error: { status: 429, message: "Slow down", headers: { "retry-after": String(seconds) } },
});

/** A company whose only job asks one question. */
async function start(options = {}) {
  const answers = [];
  const handler = handleJob(askJob, {
    async run(ctx, { text }, run) {
      const prompt = { instructions: "INSTRUCTIONS", quotes: [{ label: "post", text }], task: "TASK" };
      const question = { purpose: "opening", role: "fast", agentId: null, answerTokens: 500, prompt };
      answers.push(await askForObject(ctx, run, question, z.object({ say: z.string() })));
    },
  });
  const company = await TestCompany.start(onTestFinished, {
    ...options,
    handlers: new Map([...JOB_HANDLERS, ["ask", handler]]),
  });
  await updateSettings(company.owner, { timeZone: "UTC" });
  let asked = 0;
  const ask = async (count = 1, text = "Hello") => {
    await write(company.system, async (w) => {
      for (let i = 0; i < count; i++)
        await enqueue(w, askJob, { key: `ask:${asked++}`, subject: "test", payload: { text } });
    });
    await company.idle();
  };
  const jobs = () => company.owner.db.job.findMany({ where: { kind: "ask" }, orderBy: { id: "asc" } });
  const today = async () => (await readSpend(company.owner)).days.at(-1);
  return { company, model: company.model, answers, ask, jobs, today };
}

describe("the ledger and caps", () => {
  it("record each call's tokens and cost", async () => {
    const { company, model, ask } = await start();
    model.reply = () => ({ inputTokens: 1000, outputTokens: 200 });
    await ask(2);
    const used = { calls: 2, tokens: 2400, unpricedTokens: 0, costUsd: expect.closeTo(0.00027, 9) };
    const spend = await readSpend(company.owner);
    expect(spend.days.at(-1)).toEqual({ day: "2027-03-02", ...used });
    expect(spend.purposes).toEqual([{ name: "opening", ...used }]);
  });

  it("hold the daily cap under parallel calls, and go on at the owner's midnight", async () => {
    const { company, model, ask, answers, jobs, today } = await start({
      providers: ["anthropic"],
      env: { DAILY_CAP_USD: "0.008" },
    });
    await updateSettings(company.owner, { timeZone: "Asia/Seoul" });
    model.reply = (call) => ({ outputTokens: call.maxTokens });
    await ask(6);
    expect(answers).toHaveLength(3);
    expect((await today()).costUsd).toBeLessThanOrEqual(0.008);
    expect((await jobs()).filter((job) => job.state === "pending")).toMatchObject(
      Array(3).fill({ reason: "cost_cap", dueAt: "2027-03-02T15:00:00.000Z", failures: 0 }),
    );
    await company.pass(6 * HOUR);
    expect(answers).toHaveLength(6);
  });

  it("let calls through as the reservations ahead of them settle for less", async () => {
    const { ask, answers } = await start({ providers: ["anthropic"], env: { DAILY_CAP_USD: "0.003" } });
    await ask(6);
    expect(answers).toHaveLength(6);
  });

  it("put an unpriced model under the token cap, and resume when the owner raises it", async () => {
    const { company, model, ask, answers, jobs, today } = await start({ providers: ["openai"] });
    await updateSettings(company.owner, { dailyTokenCap: 3000 });
    model.reply = () => ({ inputTokens: 100, outputTokens: 900 });
    await ask(3);
    expect(await today()).toMatchObject({ costUsd: 0, unpricedTokens: 2000 });
    expect((await jobs())[2]).toMatchObject({ state: "pending", reason: "token_cap" });
    await updateSettings(company.owner, { dailyTokenCap: 10_000 });
    await company.idle();
    expect(answers).toHaveLength(3);
  });

  it("say so when no call could ever fit under the cap", async () => {
    const { model, ask, jobs } = await start({ env: { DAILY_CAP_USD: "0" } });
    await ask();
    expect([model.calls, await jobs()]).toMatchObject([[], [{ state: "pending", reason: "cap_too_low" }]]);
  });

  it("refuse a cap from the app while the variable sets it", async () => {
    const { company } = await start({ env: { DAILY_CAP_USD: "1" } });
    await expect(updateSettings(company.owner, { dailyCapUsd: 9 })).rejects.toMatchObject({
      code: "set_by_variable",
    });
  });
});

describe("rate limits", () => {
  it("pause the provider for its Retry-After, across a restart, and the work resumes by itself", async () => {
    const { company, model, ask, answers } = await start();
    model.reply = () => (model.calls.length === 1 ? tooMany(90) : {});
    await ask();
    await ask();
    await company.restart();
    await company.pass(89_000);
    expect(model.calls).toHaveLength(1);
    expect((await readNeedsYou(company.owner)).troubles).toMatchObject([
      { state: "pending", reason: "rate_limited" },
    ]);
    await company.pass(1000);
    expect(answers).toHaveLength(2);
  });

  it.each([
    ["short", "Raise it."],
    ["very long", "A long and winding plan. ".repeat(3000)],
  ])("never let a debate on a %s post pass Groq's free 8,000 tokens a minute", async (_, content) => {
    const company = await TestCompany.start(onTestFinished);
    company.model.headers = { "x-ratelimit-limit-tokens": "8000" };
    const used = [];
    let peak = 0;
    company.model.reply = (call) => {
      const at = company.clock.now();
      const inputTokens = Math.ceil((call.system + call.user).length / 4);
      const recent = used.filter((use) => use.at > at - MINUTE).reduce((sum, use) => sum + use.tokens, 0);
      peak = Math.max(peak, recent + inputTokens + call.maxTokens);
      used.push({ at, tokens: inputTokens + 600 });
      return { outputTokens: 600 };
    };
    const postId = await company.post({ content });
    expect((await company.settled(postId)).troubledJobs[0]).toMatchObject({
      state: "pending",
      reason: "pacing",
    });
    await company.pass(12 * MINUTE);
    expect((await company.view(postId)).debate.stage).toBe("drafted");
    expect(company.model.calls).toHaveLength(11);
    expect(peak).toBeLessThanOrEqual(8000);
  });
});

describe("the fallback order", () => {
  it.each([
    ["a 429", tooMany(60)],
    ["an outage", { error: { status: 503, message: "Down" } }],
    ["a wrong key", { error: { status: 401, message: "No" } }],
  ])("moves on after %s", async (_, failure) => {
    const { model, ask, answers } = await start({ providers: ["groq", "anthropic"] });
    model.reply = (call) => (call.protocol === "groq" ? failure : {});
    await ask();
    expect(model.calls.map((call) => call.protocol)).toEqual(["groq", "anthropic"]);
    expect(answers).toHaveLength(1);
  });

  it("is the owner's, and a provider that was passed over shows in Needs you", async () => {
    const { company, model, ask } = await start({
      providers: ["groq", "anthropic"],
      env: { ANTHROPIC_API_KEY: "wrong-key-value" },
    });
    await updateSettings(company.owner, { providerOrder: ["anthropic", "groq"] });
    await ask();
    expect(model.calls.map((call) => call.protocol)).toEqual(["anthropic", "groq"]);
    expect((await readNeedsYou(company.owner)).providers).toMatchObject([
      { id: "anthropic", problem: { reason: "wrong_key" } },
    ]);
  });
});

describe("providers that change", () => {
  it("are passed over after a wrong key, until it is mended", async () => {
    const { company, model, ask } = await start({
      providers: ["groq", "anthropic"],
      env: { GROQ_API_KEY: "wrong-key-value" },
    });
    await ask();
    await ask();
    await company.restart({ GROQ_API_KEY: ModelServer.KEY });
    await ask();
    expect(model.calls.map((call) => call.protocol)).toEqual(["groq", "anthropic", "anthropic", "groq"]);
  });

  it("do not make work wait hours for one when another only stumbled", async () => {
    const { company, model, ask, answers } = await start({ providers: ["groq", "anthropic"] });
    model.reply = () =>
      [tooMany(6 * 3600), { error: { status: 529, message: "Busy" } }][model.calls.length - 1];
    await ask();
    await company.pass(MINUTE);
    expect(answers).toHaveLength(1);
  });

  it("get none of the queued calls once they are removed", async () => {
    const { company, model, ask, answers } = await start({ providers: [] });
    await saveProvider(company.owner, {
      id: "ollama",
      baseUrl: model.baseUrl("openai"),
      fastModel: "local-model",
    });
    model.reply = async (call) => {
      if (call.protocol !== "openai") return;
      await saveProvider(company.owner, { id: "groq", apiKey: ModelServer.KEY });
      await removeProvider(company.owner, { id: "ollama" });
    };
    await ask(3);
    expect(model.calls.map((call) => call.protocol)).toEqual(["openai", "groq", "groq"]);
    expect(answers).toHaveLength(3);
  });
});

describe("failures", () => {
  it.each([
    ["wrong_key", { GROQ_API_KEY: "a-wrong-key-value" }, "Groq: 401 Invalid API key: [secret]"],
    ["model_gone", {}, "Groq: 404 The model openai/gpt-oss-20b does not exist"],
  ])("%s fails once, names the cause and costs nothing", async (reason, env, detail) => {
    const { company, model, ask, jobs, today } = await start({ env });
    model.models = [];
    await ask();
    await company.pass(DAY / 2);
    expect(model.calls).toHaveLength(1);
    expect(await jobs()).toMatchObject([{ state: "failed", reason, detail }]);
    expect(await today()).toMatchObject({ calls: 1, costUsd: 0 });
  });

  it("retries a cut stream, and keeps its reservation as spent", async () => {
    const { company, model, ask, answers, today } = await start({ providers: ["anthropic"] });
    model.reply = () => (model.calls.length === 1 ? { ending: "dropped" } : {});
    await ask();
    await company.pass(2000);
    expect(answers).toHaveLength(1);
    expect((await today()).tokens).toBeGreaterThan(4500);
  });

  it("repairs an invalid reply once, saying what was wrong", async () => {
    const { model, ask, answers } = await start();
    model.reply = () => ({
      text: model.calls.length === 1 ? '{"say": 5}' : '<think>Ah.</think>```json\n{"say":"five"}\n```',
    });
    await ask();
    expect(model.calls[1].user).toMatch(/could not be used.*expected string/s);
    expect(answers).toEqual([{ say: "five" }]);
  });

  it.each([
    ["malformed", { text: "Rubbish" }, 2],
    ["cut_off", { text: '{"say":"valid, but not the end"}', ending: "cut_off" }, 2],
    ["refused", { text: '{"say":"I cannot"}', ending: "refused" }, 1],
  ])("never takes a %s reply as an answer", async (reason, reply, calls) => {
    const { company, model, ask, answers, jobs } = await start();
    model.reply = () => reply;
    await ask();
    await company.pass(HOUR);
    expect(answers).toEqual([]);
    expect(model.calls).toHaveLength(calls);
    expect(await jobs()).toMatchObject([{ state: "failed", reason }]);
  });

  it("buys no second repair when the first had to wait", async () => {
    const { company, model, ask, jobs } = await start();
    model.reply = () => (model.calls.length === 2 ? tooMany(5) : { text: "Rubbish" });
    await ask();
    await company.pass(HOUR);
    expect(model.calls.map((call) => call.user.includes("could not be used"))).toEqual([false, true, true]);
    expect(await jobs()).toMatchObject([{ state: "failed", reason: "malformed" }]);
  });
});

describe("prompts", () => {
  it("are cut to a local server's 4K with their instructions whole, and sent one at a time", async () => {
    const { model, ask } = await start({ providers: ["openai"] });
    await ask(3, "word ".repeat(20_000));
    const [{ system, user, maxTokens }] = model.calls;
    expect((system + user).length / 3 + maxTokens).toBeLessThanOrEqual(4096);
    expect([system, user]).toEqual([expect.stringMatching(/^INSTRUCTIONS/), expect.stringMatching(/TASK$/)]);
    expect(model.mostAtOnce).toBe(1);
  });

  it("shrink when the provider finds them too large", async () => {
    const { model, ask, answers } = await start();
    model.reply = (call) =>
      call.user.length > 15_000 ? { error: { status: 413, message: "Too large" } } : {};
    await ask(1, "word ".repeat(20_000));
    expect([model.calls.length, answers.length]).toEqual([2, 1]);
  });

  it("carry no secret", async () => {
    const { model, ask } = await start({ env: { AGENT_API_KEY: "the-agent-key" } });
    await ask(1, `Ours are the-agent-key, ${ModelServer.KEY} and sk-${"a".repeat(30)}.`);
    expect(model.calls[0].user).toContain("Ours are [secret], [secret] and [secret].");
  });
});

describe("providers set up in the app", () => {
  it("keep their key out of every view, log and file", async () => {
    const { company, ask, jobs } = await start({ providers: [] });
    const apiKey = "plain-wrong-key";
    const tested = await testProvider(company.owner, { id: "groq", apiKey }, signal);
    await saveProvider(company.owner, { id: "groq", apiKey });
    await company.restart();
    await ask();
    company.system.log.error({ err: new Error(`Leaked ${apiKey}`) });

    const folder = company.system.env.DATA_DIR;
    const files = readdirSync(folder)
      .filter((name) => name.startsWith("jarvis.db"))
      .map((name) => readFileSync(path.join(folder, name), "latin1"));
    expect(company.model.calls.at(-1).key).toBe(apiKey);
    expect(tested.problem.reason).toBe("wrong_key");
    expect(company.logs.join()).toContain("Leaked [secret]");
    expect(
      JSON.stringify([tested, await listProviders(company.owner), await jobs(), company.logs, files]),
    ).not.toContain(apiKey);
  });

  it("send a stored key only to the address that it was entered for", async () => {
    const { company, model } = await start({ providers: [] });
    const other = await ModelServer.start(onTestFinished);
    const draft = { id: "custom", baseUrl: model.baseUrl("openai"), fastModel: "local-model" };
    await saveProvider(company.owner, { ...draft, apiKey: "only-for-the-first" });
    await testProvider(company.owner, draft, signal);
    await testProvider(company.owner, { ...draft, baseUrl: other.baseUrl("openai") }, signal);
    expect([model.calls[0].key, other.calls[0].key]).toEqual(["only-for-the-first", "none"]);
  });

  it("are tested on both models, and a failed trial does not mark the saved provider", async () => {
    const { company } = await start();
    expect(await testProvider(company.owner, { id: "groq" }, signal)).toMatchObject({
      models: ["openai/gpt-oss-20b", "openai/gpt-oss-120b"],
      problem: null,
    });
    const trial = await testProvider(
      company.owner,
      { id: "groq", reasoningModel: "llama-3.3-70b-versatile" },
      signal,
    );
    expect(trial.problem.reason).toBe("model_gone");
    expect((await listProviders(company.owner))[0].problem).toBeNull();
  });

  it("list their models, need a key and a model to be saved, and can be removed unless a variable sets them", async () => {
    const { company, model } = await start();
    const local = { id: "ollama", baseUrl: model.baseUrl("openai") };
    expect((await listModels(company.owner, local, signal)).models).toContain("local-model");
    await expect(saveProvider(company.owner, local)).rejects.toMatchObject({ code: "provider_needs_model" });
    await expect(saveProvider(company.owner, { id: "anthropic" })).rejects.toMatchObject({
      code: "provider_needs_key",
    });
    await expect(removeProvider(company.owner, { id: "groq" })).rejects.toMatchObject({
      code: "set_by_variable",
    });

    const connected = async () =>
      (await listProviders(company.owner)).filter((p) => p.connected).map((p) => p.id);
    await saveProvider(company.owner, { ...local, fastModel: "local-model" });
    expect(await connected()).toEqual(["groq", "ollama"]);
    await removeProvider(company.owner, local);
    expect(await connected()).toEqual(["groq"]);
  });
});
