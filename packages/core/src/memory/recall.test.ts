import { writeFileSync } from "node:fs";
import { fitPrompt } from "@jarvis/llm";
import { ModelServer } from "@jarvis/test-kit";
import { expect, it, onTestFinished } from "vitest";
import { comment } from "../board/comment.ts";
import { restartDebate } from "../board/debate/controls.ts";
import { askPanel } from "../board/polls/ask-panel.ts";
import { createPoll } from "../board/polls/polls.ts";
import { sharePost } from "../board/sharing.ts";
import { askLead } from "../office/chat/ask.ts";
import { updateSettings } from "../settings/settings.ts";
import { speakerOf, TestCompany } from "../testing/index.ts";
import { readPrivateMemory, recalling } from "./recall.ts";
import { readRules, saveRules } from "./rules.ts";
import { TestMemory } from "./testing/index.ts";

async function start(options = {}) {
  const company = await TestCompany.start(onTestFinished, options);
  /** The calls that the work causes. */
  const callsOf = async (work) => {
    const before = company.model.calls.length;
    await work();
    await company.idle();
    return company.model.calls.slice(before);
  };
  const setRules = (text) => saveRules(company.owner, { text, version: readRules(company.owner).version });
  return { company, memory: new TestMemory(company), callsOf, setRules };
}

const whoHeard = (calls, words) =>
  calls
    .filter(({ system }) => system.includes(words))
    .map((call) => `${speakerOf(call) ?? "secretary"} ${call.step}`);

it("gives a correction to the next debate's prompts, and the rules to everyone, in the same eleven calls", async () => {
  const { company, callsOf, setRules } = await start();
  const postId = await company.post();
  const opening = (await company.settled(postId)).comments.find(({ author }) => author === "finance-lead");
  await setRules("Quote prices in euros.");
  const [reply] = await callsOf(() =>
    comment(company.owner, { postId, parentId: opening.id, content: "The budget is 200 a month." }),
  );
  expect(reply.system).toContain("in euros");

  const calls = await callsOf(() =>
    company.post({ title: "Sponsor a podcast", content: "One has asked. What would it cost?" }),
  );
  expect(calls).toHaveLength(11);
  expect(whoHeard(calls, "200 a month")).toEqual([
    "finance-lead opening",
    "finance-lead rebuttal",
    "secretary resolution",
  ]);
  expect(whoHeard(calls, "which you follow:\nQuote prices in euros.")).toHaveLength(11);

  const poll = await createPoll(company.owner, { postId, question: "When?", options: ["Now", "Later"] });
  expect(whoHeard(await callsOf(() => askPanel(company.owner, { pollId: poll.id })), "200 a month")).toEqual([
    "finance-lead other",
  ]);
});

it("has the resolution heed what an agent off the panel was told", async () => {
  const { company, callsOf } = await start();
  await new TestMemory(company, "brand-team").tell("We never discount");
  const calls = await callsOf(() => company.post());
  expect(whoHeard(calls, "We never discount")).toEqual(["secretary resolution"]);
});

it("fits a 4K window in Korean, with the longest rules, a long post and a full memory", async () => {
  const { company, memory, callsOf, setRules } = await start({ providers: ["openai"] });
  await company.system.db.provider.create({ data: { id: "custom", contextTokens: 4096 } });
  await setRules("규".repeat(500));
  await updateSettings(company.owner, { company: "작은 회사다. ".repeat(200) });
  memory.write(`- [pinned] 대출은 받지 않는다\n`, "long-term");
  await memory.tell(`${"긴 이야기를 먼저 한다. ".repeat(60)}예산은 월 200이다.`);
  memory.write(
    Array.from(
      { length: 60 },
      (_, i) =>
        `- 2099-01-01: 소유자의 말: 나중에 한 다른 이야기 ${"가나다라마바"[i % 6].repeat(i / 6 + 1)}\n`,
    ).join("") + memory.read(),
  );
  company.model.reply = () => ({ fields: { argument: "길게 말한다. ".repeat(80) } });
  const calls = await callsOf(() =>
    company.post({ title: "가격 인상", content: "요금을 올리자. ".repeat(2000) }),
  );

  expect(calls).toHaveLength(11);
  for (const { system, user, maxTokens } of calls)
    expect(Buffer.byteLength(system + user) / 3 + maxTokens).toBeLessThanOrEqual(4096);
  const all = ["finance-lead opening", "finance-lead rebuttal", "secretary resolution"];
  expect(whoHeard(calls, "예산은 월 200이다.")).toEqual(all);
  expect(whoHeard(calls, "대출은 받지 않는다")).toEqual(all);
  expect(whoHeard(calls, "규".repeat(500))).toHaveLength(11);
});

it("never makes a prompt too large: the memories give way first, and then the rules", async () => {
  const { company, memory, setRules } = await start();
  await setRules("r".repeat(1500));
  await memory.tell("m".repeat(600));
  const asked = { instructions: "", quotes: [{ label: "post", text: "p".repeat(9000) }], task: "" };
  const prompt = await recalling(company.system, { id: memory.agentId }, asked);
  const heard = (tokens) => fitPrompt(prompt, tokens)?.system.match(/rrr(?=\n)|mmm(?=\n)/g);
  expect([1000, 700, 100].map(heard)).toEqual([["rrr", "mmm"], ["rrr"], null]);
});

it("finds an old memory by its words, puts a later correction later, and scrubs what was typed into a file", async () => {
  const { company, memory, setRules } = await start();
  const filler = Array.from(
    { length: 90 },
    (_, i) => `- 2026-06-01: Something about nothing much, ${"very ".repeat(i)}long`,
  );
  memory.write(
    [
      ...filler,
      "- 2026-01-01: Podcasts have never paid off",
      `- Our key is ${ModelServer.KEY} [pinned]`,
    ].join("\n"),
  );
  await memory.tell("The budget is 200", "Make that 300");
  await setRules("x");
  writeFileSync(readRules(company.owner).path, `Use ${ModelServer.KEY}\r\n${"é".repeat(2000)}`);
  const prompt = { instructions: "", quotes: [{ label: "post", text: "Sponsor a podcast" }], task: "" };
  const instructions = fitPrompt(
    await recalling(company.system, { id: memory.agentId }, prompt),
    9999,
  ).system;
  expect(instructions).toMatch(
    /Use \[secret\]\né{743}\n[^]*key is \[secret\]\n.*never paid off\n[^]*is 200\n.*Make that 300$/m,
  );
  expect(Buffer.byteLength(instructions)).toBeLessThan(5900);
});

it("shares no debate automatically that recalls anything, and gives none of it to a post that guests can see", async () => {
  const { company, memory, callsOf, setRules } = await start();
  await updateSettings(company.owner, { shareNew: true, panelSize: 3 });
  const sharingOf = async (title) =>
    (await company.settled(await company.post({ title, content: "" }))).sharing;
  await setRules("1. Be brief.");
  const postId = await company.post();
  expect((await company.settled(postId)).sharing).toBe("automatic");
  for (const text of ["Restart nginx", "백업 다시 돌려줘"])
    await callsOf(() => askLead(company.owner, { room: "finance", text }));
  expect(await readPrivateMemory(company.owner)).toEqual({ rules: false, agents: [] });
  await setRules("1. Be brief.\n2. Spend at most 4321.");
  expect(await sharingOf("Sponsor a podcast")).toBe("none");

  await memory.tell("Ash owes us money");
  expect(await readPrivateMemory(company.owner)).toMatchObject({
    rules: true,
    agents: [{ id: memory.agentId }],
  });
  await sharePost(company.owner, { postId, shared: true });
  const calls = await callsOf(() => restartDebate(company.owner, { postId }));
  expect(whoHeard(calls, "Be brief.")).toHaveLength(7);
  expect(JSON.stringify(calls)).not.toMatch(/4321|Ash owes/);
  await setRules("");
  expect(await sharingOf("Open an office")).toBe("none");
});

it("lets the owner share a debate that recalled, but not while an agent is still writing from memory", async () => {
  const { company, memory } = await start();
  await updateSettings(company.owner, { panelSize: 2 });
  await memory.tell("Ash owes us money");
  const postId = await company.post();
  const tries = [];
  company.model.reply = async ({ step }) => {
    if (step === "resolution")
      await sharePost(company.owner, { postId, shared: true }).catch(({ code }) => tries.push(code));
  };
  await company.idle();
  expect(tries).toEqual(["still_recalling"]);
  await sharePost(company.owner, { postId, shared: true });
  expect((await company.view(postId)).sharing).toBe("chosen");
});
