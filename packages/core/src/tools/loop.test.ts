import { gate } from "@jarvis/test-kit";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { addJob, runToEnd } from "../crons/testing/index.ts";
import { saveRules } from "../memory/rules.ts";
import { saveProvider } from "../models/providers.ts";
import { askLead, stopAnswer } from "../office/chat/ask.ts";
import { speakerOf, TestCompany } from "../testing/index.ts";
import { ask, calling, lastSaid, script } from "./testing/index.ts";

const start = (options) => TestCompany.start(onTestFinished, options);
const outcomes = ({ calls }) => calls.map(({ tool, state, result }) => [tool, state, result[0]?.text]);

it.each(["groq", "anthropic", "openai"])(
  "looks things up over %s, and answers with links",
  async (protocol) => {
    const company = await start({ providers: [protocol] });
    const id = await addJob(company, { name: "Backup", spec: { command: "echo The disk is full; exit 1" } });
    const run = await runToEnd(company, id);
    const link = `[Backup](/crons/${id}?run=${run.id})`;
    const tool = [
      { name: "read_failures", input: { hours: null } },
      { name: "read_run_log", input: { run: String(run.id) } },
    ];
    script(company, { text: "Let me look.", tool }, { text: `${link} failed. See [this](/crons/made-up).` });
    const answer = await ask(company, "What broke last night?");

    expect(answer).toMatchObject({ content: `${link} failed. See this.`, shortfall: null });
    expect(outcomes(answer)).toEqual([
      ["read_failures", "done", expect.stringContaining("Failures in those hours: 1.")],
      ["read_run_log", "done", expect.stringContaining("The disk is full")],
    ]);
    const [first, second] = company.model.calls;
    expect(first.tools).toContain("read_failures");
    expect(second.user).toContain(`<data name="a call of yours, made">\nread_failures {"hours":24}\n${link}`);
    const events = await company.system.db.event.findMany({ where: { type: "tool.done" } });
    expect(events.map(({ actor, payload }) => [actor, payload.tool])).toEqual([
      ["board-synthesizer", "read_failures"],
      ["board-synthesizer", "read_run_log"],
    ]);
  },
);

describe("the bound", () => {
  const endless = (n) => ({
    text: "All that I found.",
    tool: Array.from({ length: 9 }, (_, i) => ({ name: "search_board", input: { query: `word ${n} ${i}` } })),
  });

  it("is six replies of four calls each, the last with no tool, also across a restart", async () => {
    const company = await start();
    const { model } = company;
    model.reply = () => ({
      ...endless(model.calls.length),
      ...(model.calls.length === 3 && { midway: gate().opened }),
    });
    await askLead(company.owner, { room: "concierge", text: "Find it" });
    await vi.waitFor(() => expect(model.calls).toHaveLength(3), 20_000);
    await company.restart();

    const answer = await lastSaid(company);
    expect(answer).toMatchObject({ content: "All that I found.", shortfall: "out_of_steps" });
    expect(answer.calls).toHaveLength(20);
    // Only the call that was in flight is repeated.
    expect(model.calls.map(({ tools }) => tools.length > 0)).toEqual([...Array(6).fill(true), false]);
    expect(await company.system.db.event.count({ where: { type: "tool.bound_reached" } })).toBe(1);
  });

  it("fails the answer of a model that only ever calls", async () => {
    const company = await start();
    company.model.reply = () => calling("list_tasks");
    const answer = await ask(company);
    expect(answer).toMatchObject({ status: "failed", problem: { reason: "malformed" } });
    expect(answer.calls.map(({ state }) => state)).toEqual(["done", "failed", "failed", "failed", "failed"]);
    expect(company.model.calls).toHaveLength(7);
  });
});

it("tells the model what was wrong with a call, and troubles the owner with none of them", async () => {
  const company = await start({ providers: ["openai"] });
  const step = (...calls) => ({ text: "", tool: calls.map(([name, input]) => ({ name, input })) });
  script(
    company,
    step(["approve_task", {}], ["propose_task", "{not json"], ["propose_task", { detail: "x" }]),
    step(["rerun_job", { id: "none" }], ["draft_post", { title: "x".repeat(20_001) }], ["list_tasks", ""]),
  );
  expect(outcomes(await ask(company))).toEqual([
    ["approve_task", "failed", "You have no such tool."],
    ["propose_task", "failed", expect.stringMatching(/^Wrong arguments/)],
    ["propose_task", "failed", expect.stringMatching(/^Wrong arguments.*at title/s)],
    ["rerun_job", "failed", "There is no such job."],
    ["draft_post", "failed", "The arguments are over 20000 characters."],
    ["list_tasks", "done", undefined],
  ]);
  expect(company.model.calls.at(-1).user).toContain("There is no such job.");
});

it("shows the model the arguments that were wrong, and takes the call without them", async () => {
  const company = await start();
  script(company, calling("list_tasks", { status: "unfinished" }), calling("list_tasks"));
  expect((await ask(company)).calls.map(({ state }) => state)).toEqual(["failed", "done"]);
  expect(company.model.calls[1].user).toContain("unfinished");
});

it("gives each step one repair, also for a call that Groq turns down", async () => {
  const company = await start();
  const misfit = { error: { status: 400, code: "tool_use_failed", message: "Failed to call a function" } };
  script(company, misfit, calling("list_tasks"), misfit, { text: "None." });
  expect(await ask(company)).toMatchObject({ content: "None.", calls: [{ state: "done" }] });
  expect(company.model.calls[1].user).toContain("not null");
});

it("lets Groq pass a null for an argument that may be left out, and for no other", async () => {
  const company = await start();
  await ask(company);
  const { parameters } = company.model.calls[0].body.tools.find(
    (t) => t.function.name === "propose_task",
  ).function;
  expect(parameters.properties).toMatchObject({
    title: { type: "string" },
    detail: { anyOf: [{ type: "string" }, { type: "null" }] },
  });
});

it("never makes a call that was cut off", async () => {
  const company = await start();
  script(company, { ...calling("list_tasks"), ending: "cut_off" });
  expect(await ask(company)).toMatchObject({ status: "completed", calls: [] });
});

it("answers without tools where the model takes none, and says so", async () => {
  const company = await start({ providers: ["openai"] });
  company.model.reply = ({ tools }) =>
    tools.length > 0 ? { error: { status: 400, message: "gemma does not support tools" } } : undefined;
  expect(await ask(company)).toMatchObject({ content: "Ready.", shortfall: "no_tools" });
});

describe("a window of 4,096 tokens", () => {
  async function small() {
    const company = await start({ providers: [] });
    const models = { fastModel: "local-model", reasoningModel: "local-model" };
    await saveProvider(company.owner, { id: "ollama", baseUrl: company.model.baseUrl("openai"), ...models });
    return company;
  }

  it("is offered the first tools, and has room for the last of many results", async () => {
    const company = await small();
    const search = (step) => [1, 2, 3, 4].map((n) => ({ name: "search_board", input: { query: step + n } }));
    script(company, ...[..."abcde"].map((step) => ({ text: "", tool: search(step.repeat(150)) })));
    expect(await ask(company)).toMatchObject({ status: "completed", calls: { length: 20 } });
    const { tools } = company.model.calls[0];
    expect(tools).toContain("rerun_job");
    expect(tools).not.toContain("send_notice");
    expect(company.model.calls.at(-1).user).toContain(`${"e".repeat(150)}4`);
  });

  it.each([0, 60])("keeps the question and the result, in a full room with %i rules", async (rules) => {
    const company = await small();
    const long = (word, times) => `${word} `.repeat(times).trim();
    await saveRules(company.owner, {
      text: long("Spend as little as we can.", rules).slice(0, 1490),
      version: null,
    });
    const fail = (name, word) =>
      addJob(company, { name, spec: { command: `echo ${long(word, 120)}; exit 1` } });
    for (const name of ["One", "Two", "Three"]) await runToEnd(company, await fail(name, "noise"));
    const run = await runToEnd(company, await fail("Zed", "cause"));
    company.model.reply = () => ({ text: long("Talk.", 150) });
    for (let n = 0; n < 4; n++) await ask(company, long("Chat.", 100));

    script(company, calling("read_failures"), calling("read_run_log", { run: run.id }));
    const question = long("Why?", 50);
    expect(await ask(company, question)).toMatchObject({ status: "completed" });
    const { user, tools } = company.model.calls.at(-1);
    expect(tools).toContain("search_board");
    expect(user).toContain(question);
    expect(user).toContain(long("cause", 30));
  });
});

describe("a consultation", () => {
  const consult = (who) => calling("consult_colleague", { who, question: "What have we spent?" });

  it("is one for each answer, in view, and the colleague can only read", async () => {
    const company = await start();
    script(company, consult("Finance"), calling("read_spend"), { text: "Very little." }, consult("qa"));
    const answer = await ask(company, "Can we afford it?", "marketing");

    const [lead, colleague] = company.model.calls;
    expect(lead.tools).not.toContain("read_spend");
    expect(colleague.tools).toContain("read_figures");
    expect(colleague.system).toMatch(/The owner's time is \d{4}-/);
    for (const tool of ["consult_colleague", "propose_task"]) expect(colleague.tools).not.toContain(tool);
    expect(answer.calls.map(({ agentId }) => agentId)).toEqual([lead, colleague, lead].map(speakerOf));
    expect(outcomes(answer)).toEqual([
      ["consult_colleague", "done", "Very little."],
      ["read_spend", "done", expect.stringMatching(/^Today, .*: 2 calls/)],
      ["consult_colleague", "failed", "You may use this tool once for each answer."],
    ]);
  });

  it("ends with the answer when the owner stops it", async () => {
    const company = await start();
    script(company, consult("finance"), { midway: gate().opened });
    const ref = await askLead(company.owner, { room: "concierge", text: "Can we afford it?" });
    await vi.waitFor(() => expect(company.model.calls).toHaveLength(2), 20_000);
    await stopAnswer(company.owner, ref);
    expect(await lastSaid(company)).toMatchObject({ status: "aborted", calls: [{ state: "interrupted" }] });
    expect(company.model.calls).toHaveLength(2);
  });
});
