import { gate } from "@jarvis/test-kit";
import { expect, it, onTestFinished } from "vitest";
import { comment } from "../board/comment.ts";
import { askIn, concludeDebate } from "../board/debate/controls.ts";
import { Masks } from "../board/debate/masks.ts";
import { answerCheckBack } from "../decisions/check-back.ts";
import { listProviders } from "../models/providers.ts";
import { listGenerations, readSnapshot, startGeneration } from "../scoring/generations.ts";
import { speakerOf, TestCompany } from "../testing/index.ts";
import { editPersona, restorePersona, setAgentModel } from "./edit.ts";
import { fire, hire, hireInput, rehire } from "./employment.ts";
import { readProfile } from "./profile.ts";
import { canSit, listAgents, readAgents } from "./roster.ts";
import { TEMPLATES } from "./templates.ts";

const codeOf = (promise) =>
  promise.then(
    () => "accepted",
    (error) => error.code,
  );
const scratch = (fields) =>
  hireInput.parse({ name: "Zoë Marín", role: "Chef", lens: "Taste", brief: "You taste first.", ...fields });
const panelOf = async (company, post) =>
  (await company.settled(await company.post(post))).debate.seats.map(({ agentId }) => agentId);

async function reword(company, id, brief) {
  const { persona, version } = await readProfile(company.owner, { id });
  await editPersona(company.owner, { id, version, persona: { ...persona, brief } });
}

it("has Korean for every role and lens that it ships, and leaves the owner's own words", async () => {
  const company = await TestCompany.start(onTestFinished);
  for (const template of TEMPLATES) await hire(company.owner, template);
  await hire(company.owner, scratch());

  const shown = (await listAgents(company.owner)).flatMap(({ korean }) => [korean.role, korean.lens]);
  expect(shown.filter((text) => !/[가-힣]/.test(text))).toEqual([null, "Chef", "Taste"]);
});

it("seats a hire on its own subject, in its own words, and lets a script write as it", async () => {
  const company = await TestCompany.start(onTestFinished);
  const { id } = await hire(company.owner, scratch({ topics: ["soup", "C++"] }));
  const fromTemplate = await hire(company.owner, TEMPLATES[4]);
  await company.restart();

  expect((await listAgents(company.owner)).slice(23)).toMatchObject([
    { id: "zoe-marin", tier: "probation" },
    { role: "Tax adviser" },
  ]);
  expect(await panelOf(company, { title: "Serve soups?", type: "discussion" })).toContain(id);
  expect(company.model.calls.filter(({ system }) => system.includes("You taste first."))).toHaveLength(2);
  expect(await panelOf(company, { title: "Register for VAT", type: "risk" })).toContain(fromTemplate.id);
  expect((await company.view(await company.post({ author: id }, company.key))).authorName).toBe("Zoë Marín");
});

it("gives every hire an id and a name of its own", async () => {
  const company = await TestCompany.start(onTestFinished);
  const idOf = async (fields) => (await hire(company.owner, scratch(fields))).id;
  for (const name of ["ruth  ADLER", "Owner", "jarvis"])
    expect(await codeOf(idOf({ name }))).toBe("name_taken");
  expect([
    await idOf({ name: "Owner 님" }),
    await idOf({ name: "김하늘" }),
    await idOf({ name: "이바다", role: "요리사" }),
  ]).toEqual(["owner-2", "chef", "agent"]);
  await fire(company.owner, { id: "chef" });
  expect(await idOf({ name: "김하늘" })).toBe("chef-2");
  expect(await codeOf(rehire(company.owner, { id: "chef" }))).toBe("name_taken");
});

it.each([
  ["A. (Max) C++", "As A. (Max) C++, I say no. AB Max", "As @A, I say no. AB Max"],
  ["Price", "I am Price. The price is high.", "I am @A. The price is high."],
  ["The Accountant", "As the price rises, ask The Accountant.", "As the price rises, ask @A."],
  ["Pat Price", "As price rises, I, Price, object.", "As price rises, I, @A, object."],
  ["김하늘", "김하늘은 반대합니다.", "@A은 반대합니다."],
])("hides the name %s from the other panelists, and nothing else", (name, text, hidden) => {
  expect(new Masks("debate", "reader", [{ id: "someone", name, role: "Chef [de] *" }]).hide(text)).toBe(
    hidden,
  );
});

it("keeps every version of a persona, uses the newest, and rolls back", async () => {
  const company = await TestCompany.start(onTestFinished);
  const id = "finance-lead";
  const original = (await readProfile(company.owner, { id })).persona;
  await reword(company, id, "You count pennies.");
  await reword(company, id, "You count pennies.");
  await reword(company, "board-synthesizer", "You favour delay.");
  expect(await codeOf(editPersona(company.owner, { id, version: 1, persona: original }))).toBe(
    "persona_changed",
  );
  await panelOf(company);
  expect(company.model.calls.find((call) => speakerOf(call) === id).system).toContain("You count pennies.");
  expect(company.model.callsFor("resolution")[0].system).toContain("You favour delay.");

  await restorePersona(company.owner, { id, version: 1 });
  expect(await codeOf(restorePersona(company.owner, { id, version: 9 }))).toBe("version_not_found");
  expect(await readProfile(company.owner, { id })).toMatchObject({
    persona: original,
    versions: [
      { version: 3, restores: 1 },
      { version: 2, persona: { brief: "You count pennies." } },
      { version: 1 },
    ],
  });
});

it("lets a fired agent finish its round, keeps its comments, and gives it no more work", async () => {
  const company = await TestCompany.start(onTestFinished);
  const id = "finance-lead";
  const held = gate();
  company.model.reply = () => held.opened;
  const postId = await company.post();
  await fire(company.owner, { id, reason: "Too tight." });
  held.open();
  const its = (await company.settled(postId)).comments.filter(({ author }) => author === id);
  expect(its).toMatchObject([{ kind: "opening", authorName: "Gideon Marsh" }, { kind: "rebuttal" }]);

  await comment(company.owner, { postId, parentId: its[0].id, content: "Any last words?" });
  await company.restart();
  await company.idle();
  expect(company.model.calls).toHaveLength(11);
  const next = await company.post();
  expect((await company.view(next)).debate.seats.map(({ agentId }) => agentId)).not.toContain(id);
  expect(await codeOf(askIn(company.owner, { postId: next, agentId: id }))).toBe("cannot_seat");
  expect(await codeOf(company.post({ author: id, title: "Hello" }, company.key))).toBe("unknown_author");
  await rehire(company.owner, { id });
  expect(await panelOf(company)).toContain(id);
});

it("keeps the synthesizer and enough agents to debate", async () => {
  const company = await TestCompany.start(onTestFinished);
  expect(await codeOf(fire(company.owner, { id: "board-synthesizer" }))).toBe("cannot_fire_synthesizer");
  const outcomes = [];
  for (const { id } of (await readAgents(company.owner)).filter(canSit))
    outcomes.push(await codeOf(fire(company.owner, { id })));
  expect(outcomes.filter((outcome) => outcome === "too_few_agents")).toHaveLength(3);
  const postId = await company.post();
  await concludeDebate(company.owner, { postId });
  expect(await company.settled(postId)).toMatchObject({
    status: "resolved",
    debate: { seats: { length: 3 } },
  });
});

it("calls an agent's own model and no other, and lets its faults spoil nothing for the rest", async () => {
  const company = await TestCompany.start(onTestFinished, { providers: ["groq", "anthropic"] });
  const id = "finance-lead";
  const give = (provider, model) => setAgentModel(company.owner, { id, own: { provider, model } });
  expect(await codeOf(give("ollama", "any"))).toBe("provider_not_connected");
  await give("anthropic", "claude-sonnet-5-6");
  await panelOf(company);
  expect(
    company.model.calls
      .filter(({ protocol }) => protocol === "anthropic")
      .map((call) => [speakerOf(call), call.model]),
  ).toEqual(Array(2).fill([id, "claude-sonnet-5-6"]));

  await give("groq", "retired-model");
  const { debate } = await company.settled(await company.post());
  expect(debate.seats.filter(({ opening }) => opening === "absent")).toMatchObject([
    { agentId: id, reason: "own_model" },
  ]);
  expect(company.model.calls.slice(11).map(({ protocol }) => protocol)).not.toContain("anthropic");
  expect((await listProviders(company.owner))[0]).toMatchObject({ id: "groq", problem: null });
  await setAgentModel(company.owner, { id, own: null });
  expect(
    (await company.settled(await company.post())).debate.seats.map(({ opening }) => opening),
  ).not.toContain("absent");
});

it("snapshots a generation, shows who came and went, and credits an outcome to the generation that forecast it", async () => {
  const company = await TestCompany.start(onTestFinished);
  const decide = async (probability) => {
    company.model.reply = () => ({ fields: { probability, best: "A", worst: "B" } });
    const postId = await company.post();
    await concludeDebate(company.owner, { postId });
    return (await company.settled(postId)).debate.id;
  };
  const old = await decide(40);
  const { id } = await hire(company.owner, scratch());
  await fire(company.owner, { id: "trend-team", reason: "Always late." });
  await reword(company, "finance-lead", "You count pennies.");
  await startGeneration(company.owner, { name: "Leaner", notes: "" });
  await reword(company, "finance-lead", "You count pounds.");
  for (const debateId of [old, await decide(90)])
    await answerCheckBack(company.owner, { debateId, outcome: "worked" });

  expect(await listGenerations(company.owner)).toMatchObject([
    {
      number: 2,
      name: "Leaner",
      endedAt: null,
      members: 23,
      hired: [],
      fired: [],
      brier: expect.closeTo(0.01),
      forecasts: 5,
      decided: 1,
      worked: 1,
    },
    {
      number: 1,
      hired: [{ agentId: id }],
      fired: [{ agentId: "trend-team", reason: "Always late." }],
      edited: ["finance-lead"],
      brier: expect.closeTo(0.36),
      points: 10,
      debates: 5,
    },
  ]);
  const members = await readSnapshot(company.owner, { number: 2 });
  expect(members.find(({ agentId }) => agentId === "finance-lead")).toMatchObject({
    version: 2,
    persona: { brief: "You count pennies." },
  });
  expect(members.reduce((sum, { points }) => sum + points, 0)).toBe(10);
  expect(members.map(({ agentId }) => agentId)).not.toContain("trend-team");
});
