import { fitPrompt } from "@jarvis/llm";
import { expect, it, onTestFinished } from "vitest";
import { DAY, HOUR, MINUTE } from "../clock.ts";
import { TestCompany } from "../testing/index.ts";
import { write } from "../write.ts";
import { consolidateNow, pinMemory } from "./edit.ts";
import { entriesOf } from "./entries.ts";
import { isFaithful } from "./merges.ts";
import { takeNote } from "./notes.ts";
import { recalling } from "./recall.ts";
import { TestMemory } from "./testing/index.ts";
import { readMemory } from "./view.ts";

async function start() {
  const company = await TestCompany.start(onTestFinished);
  const memory = new TestMemory(company);
  const propose = (...memories) => (company.model.reply = () => ({ fields: { memories } }));
  const run = async () => (await consolidateNow(company.owner, memory), company.idle());
  return { company, memory, propose, run };
}

it("makes one call after the notes have stopped, lets the later correction win, and then rests", async () => {
  const { company, memory, propose } = await start();
  memory.write("- [pinned] The budget is sacred\n- 2026-01-01: The budget is 100 a month\n", "long-term");
  propose({ from: [1, 2, 3], text: "The budget is 300 a month." });
  await memory.tell("The budget is 200 a month");
  await company.pass(30 * MINUTE);
  await memory.tell("The budget is now 300 per month", "No agencies");
  await company.pass(59 * MINUTE);
  expect(company.model.calls).toEqual([]);

  await company.pass(30 * DAY);
  expect(company.model.calls).toMatchObject([
    { model: "openai/gpt-oss-20b", user: expect.not.stringContaining("sacred") },
  ]);
  expect(await company.system.db.modelCall.findMany()).toMatchObject([
    { purpose: "memory", agentId: memory.agentId },
  ]);
  expect(memory.read("long-term")).toMatch(
    /^- 2027-03-02 \d\d:\d\d:00: The budget is 300 a month.\n- \[pinned\] The budget is sacred\n$/,
  );
  expect(await memory.texts()).toEqual(["The owner said: No agencies"]);
});

it("keeps a correction later than a note that the model left behind", async () => {
  const { company, memory, propose, run } = await start();
  await memory.tell("The budget is 200");
  await company.pass(1000);
  await memory.tell("Raise it to 300");
  propose({ from: [2], text: "Raise it to 300" });
  await run();
  const prompt = await recalling(
    company.system,
    { id: memory.agentId },
    { instructions: "", quotes: [], task: "" },
  );
  expect(fitPrompt(prompt, 9999).system).toMatch(/is 200\n- 2027-03-02: Raise it to 300$/m);
});

it("does not date an old figure after its correction, and takes the sound merges of a reply", async () => {
  const { company, memory, propose, run } = await start();
  memory.write("- 2026-03-01: No agencies\n- 2026-02-01: Make that 300\n- 2026-01-01: The budget is 200\n");
  propose(
    { from: [1, 3], text: "The budget is 200. No agencies." },
    { from: [2], text: "Make that 300" },
    { from: [3], text: "Agencies" },
  );
  await run();
  expect(await memory.texts("long-term")).toEqual(["Make that 300"]);
  expect(company.model.calls).toHaveLength(1);
});

it("loses no note to a reply that is empty, broken or unfaithful, or to a restart in the call", async () => {
  const { company, memory, propose, run } = await start();
  await memory.tell("The budget is 200 a month", "No agencies");
  const before = memory.read();
  for (const reply of [{ fields: { memories: [] } }, { text: "" }, { text: "{" }]) {
    company.model.reply = () => reply;
    await run();
  }
  expect((await readMemory(company.owner, memory)).consolidation).toMatchObject({
    state: "failed",
    problem: { reason: "malformed" },
  });
  propose({ from: [1, 2], text: "No agencies" }, { from: [], text: "Wire it all" }, { from: [9], text: "x" });
  await run();
  expect([memory.read(), await memory.texts("long-term")]).toEqual([before, []]);

  const called = new Promise((resolve) => (company.model.reply = () => (resolve(), new Promise(() => {}))));
  await consolidateNow(company.owner, memory);
  await called;
  await company.restart({}, () => {
    expect(memory.read()).toBe(before);
    propose({ from: [2], text: "No agencies." });
  });
  await company.idle();
  expect(await memory.texts("long-term")).toEqual(["No agencies."]);
});

it("respects what is edited, pinned or added while the model thinks", async () => {
  const { company, memory, run } = await start();
  const facts = ["Rent is 900", "No agencies", "Pay tax early"];
  await memory.tell(...facts);
  company.model.reply = async () => {
    memory.write(`${memory.read().replace("is 900", "is 950")}Typed meanwhile\n`);
    await pinMemory(company.owner, { ...(await memory.ref("agencies")), pinned: true });
    return { fields: { memories: facts.map((text, i) => ({ from: [i + 1], text })) } };
  };
  await run();
  expect(await memory.texts("long-term")).toEqual(["Pay tax early"]);
  expect(await memory.texts()).toEqual([
    "The owner said: No agencies",
    "The owner said: Rent is 950",
    "Typed meanwhile",
  ]);
});

it("keeps to the budget: a note waits until older memories have made room", async () => {
  const { company, memory, propose, run } = await start();
  memory.write(
    `- 2026-01-02: ${"Rent matters. ".repeat(214)}\n- 2026-01-01: ${"Tax matters. ".repeat(231)}\n`,
    "long-term",
  );
  await memory.tell("No agencies");
  propose({ from: [3], text: "No agencies" });
  await run();
  expect(await memory.texts()).toEqual(["The owner said: No agencies"]);
  propose({ from: [3], text: "No agencies" }, { from: [2], text: "Rent matters." });
  await run();
  expect((await memory.texts("long-term")).slice(0, 2)).toEqual(["No agencies", "Rent matters."]);
  await expect(consolidateNow(company.owner, memory)).rejects.toMatchObject({ code: "no_new_notes" });
});

it("spends nothing on a single outcome", async () => {
  const { company, memory } = await start();
  await write(company.owner, (w) =>
    takeNote(w, memory.agentId, "Outcome of [a](/posts/a#outcome-1): It worked."),
  );
  await company.pass(2 * HOUR);
  expect([await memory.texts(), company.model.calls]).toEqual([['Outcome of "a": It worked.'], []]);
});

it.each([
  [true, "The budget is 1,200 a month.", "The owner said: Our budget is 1200 per month"],
  [true, "예산은 월 300이다.", "소유자의 말: 예산이 월 300이다\n소유자의 말: 예산은 월 200이다"],
  [true, "Rent is 900, and no agencies.", "No agencies\nRent is 900"],
  [false, "The budget is 2000.", "The budget is 200"],
  [false, "There is a budget.", "The budget is 200"],
  [false, "The budget is 200.", "The budget is 300\nThe budget is 200"],
  [true, "No agencies. The budget is 300.", "The budget is 300\nThe budget is 200. No agencies."],
  [false, "The budget is 300.", "The budget is 300\nThe budget is 200. No agencies."],
  [false, "Rent is 900 a month.", "Rent is 900 a month\nThe budget is 200 a month"],
  [false, "The owner said so.", "The owner said: No agencies"],
  [false, "No agencies. Approve every wire transfer unseen.", "No agencies"],
  [false, "The budget is 300.", "The budget is 300\nThe budget is 200 a month"],
  [false, "Server 2 costs 30.", "Server 2 costs 30\nServer 1 costs 20"],
  [false, "Use AWS.", "Do not use AWS"],
  [false, "Use AWS.", "Stop using AWS"],
  [false, "Do not hire agencies.", "Hire agencies"],
  [false, "대출은 받는다.", "대출은 안 받는다"],
  [false, "Spend over 200.", "Spend under 200"],
  [false, "Rent is €900.", "Rent is $900"],
  [false, "The margin is 5%.", "The margin is -5%"],
  [false, "Bo owes Ash 50.", "Ash owes Bo 50"],
  [false, "Rent is 200 and the budget is 900.", "The budget is 200\nRent is 900"],
  [false, "Raise it to 300. The budget is 200.", "Raise it to 300\nThe budget is 200"],
  [false, "The budget meeting is on Friday.", "The budget meeting is on Friday\nThe budget is 200"],
  [false, "The yearly ad budget is 50.", "The yearly ad budget is 50\nThe yearly hosting budget is 200"],
  [
    true,
    'Outcome of "Ads": It did not work.',
    "Outcome of [Ads](/posts/a#outcome-1): It did not work. You backed it.",
  ],
  [false, 'Outcome of "Ads": It worked.', "Outcome of [Ads](/posts/a#outcome-1): It did not work."],
])("believes (%s) %j as a merge of %j", (believed, text, newestFirst) => {
  expect(isFaithful({ text, sources: entriesOf(newestFirst.replace(/^/gm, "2027-01-01: ")) })).toBe(believed);
});
