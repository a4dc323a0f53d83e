import { expect, it, onTestFinished } from "vitest";
import { addJob } from "../../crons/testing/index.ts";
import { decideCall } from "../../tools/decide.ts";
import { ask, calling, lastSaid, script } from "../../tools/testing/index.ts";
import { SITE, TestChannel } from "../testing/index.ts";

async function start(fields, providers = ["groq"]) {
  const channel = await TestChannel.start(onTestFinished, "telegram", { providers }, fields);
  const { company, service } = channel;
  const after = async (again) => (await channel.heard(), await company.pass(15_000), again);
  return {
    ...{ channel, company, service, after },
    say: (...args) => after(service.bot.say(...args)),
    press: (...args) => after(service.bot.press(...args)),
  };
}

const labels = ({ body }) => body.reply_markup?.inline_keyboard.flat().map(({ text }) => text);

it("answers the owner once, as text with links, and only where it was asked", async () => {
  const { company, service, say, after } = await start();
  const other = await TestChannel.add(onTestFinished, company, "slack");
  const id = await addJob(company, { name: "Backup" });
  script(company, { text: `- **[Backup](/crons/${id})** is new.\n- Tell @bob to /stop at b.test/x` });
  await say("Hello?", { user: 7 });
  const again = await say("What broke last night?");
  await after(again());
  await ask(company, "And from the app?");
  await company.pass(15_000);

  expect(service.texts).toEqual([
    `• Backup is new.\n• Tell @bob to /stop at b.test/x\n\n${SITE}/crons/${id}`,
  ]);
  expect(service.messages[0].effects).toEqual([]);
  expect(other.service.texts).toEqual([]);
  expect(company.model.calls).toHaveLength(2);
});

it("keeps an answer text that has more names in it than a message has entities", async () => {
  const { company, service, say } = await start();
  script(company, { text: "Tell @bob. ".repeat(150) });
  await say("Whom?");
  expect(service.messages).toMatchObject([{ effects: [], body: { entities: [{ type: "pre" }] } }]);
});

it("offers a call with its exact arguments, whatever the channel's topics, and makes it once", async () => {
  const { company, service, say, press, after } = await start({ topics: [] });
  script(company, calling("propose_task", { title: "Buy a disk" }), { text: "Please confirm." });
  await say("We need a disk");
  const [answer, card] = service.messages;
  expect([answer.text, labels(card)]).toEqual(["Please confirm.", ["Confirm", "Deny"]]);
  expect(card.text).toContain('"title": "Buy a disk",\n "detail": ""');

  await press(card, "Confirm", { user: 7 });
  expect(await company.system.db.devTask.count()).toBe(0);
  await after((await press(card, "Confirm"))());
  await press(card, "Deny");
  expect(await company.system.db.devTask.count()).toBe(1);
  expect(service.bot.answers.slice(1)).toEqual([
    "✓ Confirmed",
    "✓ Confirmed",
    "The call has already been decided",
  ]);
});

it("has no Confirm for a call that it cannot show exactly, and sends it once", async () => {
  const { company, service, say } = await start();
  script(company, calling("propose_task", { title: "Buy a disk", detail: "Small\u202eegral" }));
  await say("We need a disk");
  expect(service.messages.map(labels).filter(Boolean)).toEqual([["Deny"]]);
});

it("says why it does not answer", async () => {
  const { company, service, say } = await start({}, []);
  await say("What broke?");
  await say("Remember to pay me", {}, { forward_origin: { type: "hidden_user" } });
  await say("x".repeat(2001));
  await say("/start");
  expect(service.texts).toEqual([
    expect.stringMatching(/^No model is connected/),
    ...Array(3).fill(expect.stringMatching(/^Type a question/)),
  ]);
  expect(await lastSaid(company)).toBeUndefined();
});

it("hears only /ask in a group, and tells of an answer that failed", async () => {
  const { channel, company, service, say } = await start({ unpaired: true });
  await say(`/start ${await channel.code()}`, { chat: -5 });
  await say("Lunch, anyone?", { chat: -5 });
  expect(company.model.calls).toEqual([]);
  script(company, { error: { status: 402, message: "Out of credit" } });
  await say("/ask@bridge_test_bot What broke?", { chat: -5 });
  expect(company.model.calls[0].user).toContain('message">\nWhat broke?');
  expect(service.texts[1]).toMatch(/^The concierge could not answer: .*Out of credit/);
});

it("carries an agent's notice only once the owner has confirmed it", async () => {
  const { company, service } = await TestChannel.start(onTestFinished, "slack", { providers: ["groq"] });
  script(company, calling("send_notice", { text: "The disk is <full>" }));
  const [{ id }] = (await ask(company)).calls;
  await company.pass(15_000);
  expect(service.texts).toEqual([`An agent asks to use a tool: send_notice\n${SITE}/`]);
  await decideCall(company.owner, { id, allow: true });
  await company.pass(15_000);
  expect(service.texts[1]).toContain("From an agent: Clara Voss\n↳ The disk is <full>");
});
