import { gate } from "@jarvis/test-kit";
import { expect, it, onTestFinished } from "vitest";
import { z } from "zod";
import { setAgentModel } from "../agents/edit.ts";
import { TestCompany } from "../testing/index.ts";
import { askForObject } from "./gateway.ts";
import { listProviders, saveProvider } from "./providers.ts";

/** Groq comes first in the order, and the local server is marked as private. */
async function start() {
  const company = await TestCompany.start(onTestFinished, { providers: ["groq", "openai"] });
  const mark = (isPrivate) =>
    saveProvider(company.owner, { id: "custom", private: isPrivate, concurrency: 1 });
  await mark(true);
  const ask = ({ isPrivate = true, agentId = null } = {}) => {
    const prompt = {
      instructions: "",
      quotes: [{ label: "page", text: "Salary", private: isPrivate }],
      task: "",
    };
    const run = {
      subject: "test",
      signal: new AbortController().signal,
      note: null,
      saveNote: async () => {},
    };
    const question = { purpose: "test", role: "fast", agentId, answerTokens: 100, prompt };
    return askForObject(company.system, run, question, z.object({ say: z.string() })).then(
      () => "answered",
      ({ reason }) => reason,
    );
  };
  return { company, mark, ask, reached: () => company.model.calls.map(({ protocol }) => protocol) };
}

it("sends a private quote past the first provider to the private one, and no other quote", async () => {
  const { ask, reached } = await start();
  await ask();
  await ask({ isPrivate: false });
  expect(reached()).toEqual(["openai", "groq"]);
});

it("does not fall back when the private provider is down", async () => {
  const { company, ask, reached } = await start();
  company.model.reply = () => ({ error: { status: 500, message: "Down" } });
  expect([await ask(), reached()]).toEqual(["unavailable", ["openai"]]);
});

it("refuses an agent's own model that is not private", async () => {
  const { company, ask, reached } = await start();
  await setAgentModel(company.owner, {
    id: "finance-lead",
    own: { provider: "groq", model: "openai/gpt-oss-20b" },
  });
  expect([await ask({ agentId: "finance-lead" }), reached()]).toEqual(["not_private", []]);
});

it("makes neither a repair nor a queued call once the mark is taken away", async () => {
  const { company, mark, ask, reached } = await start();
  const held = gate();
  company.model.reply = () => held.opened.then(() => ({ text: "Not JSON" }));
  const answers = [ask(), ask()];
  await expect.poll(reached).toEqual(["openai"]);
  await mark(false);
  held.open();
  expect([await Promise.all(answers), reached()]).toEqual([["not_private", "not_private"], ["openai"]]);
});

it("does not carry the mark to another address", async () => {
  const { company, ask } = await start();
  const marks = async () =>
    (await listProviders(company.owner)).filter((it) => it.private).map(({ id }) => id);
  expect(await marks()).toEqual(["custom"]);
  await company.restart({ AI_BASE_URL: `${company.model.baseUrl("openai")}/elsewhere` });
  expect([await marks(), await ask()]).toEqual([[], "not_private"]);
});
