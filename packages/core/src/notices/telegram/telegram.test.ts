import { expect, it, onTestFinished, vi } from "vitest";
import { TestRepository } from "../../builds/testing/index.ts";
import { MINUTE } from "../../clock.ts";
import { addProject, addProjectInput } from "../../projects/save.ts";
import { deleteTask, editTask, planTask, rejectTasks, reopenTask } from "../../tasks/decide.ts";
import { loadTask } from "../../tasks/load.ts";
import { editChannel, removeChannel } from "../channels.ts";
import { testChannel } from "../deliver.ts";
import { SITE, TestChannel } from "../testing/index.ts";

const eventually = (check) => vi.waitFor(check, { timeout: 20_000, interval: 5 });

async function start(fields) {
  const channel = await TestChannel.start(onTestFinished, "telegram", {}, fields);
  const { company, service } = channel;
  return {
    ...{ channel, company, service, bot: service.bot },
    async offer(title = "Raise the price", more = {}) {
      const id = await channel.propose(title, more);
      await company.pass(5000);
      return {
        id,
        card: service.messages.at(-1),
        status: async () => (await loadTask(company.owner, { id })).status,
      };
    },
    async press(...args) {
      const again = service.bot.press(...args);
      await channel.heard();
      return again;
    },
  };
}

const labels = (card) => card.body.reply_markup?.inline_keyboard.flat().map(({ text }) => text);

it("pairs by a code that works once and for ten minutes, and says nothing to strangers", async () => {
  const { channel, company, service, bot } = await start({ unpaired: true });
  await expect(testChannel(company.owner, channel)).rejects.toMatchObject({ code: "not_paired" });
  expect(bot.polls).toBe(0);

  const late = await channel.code();
  await eventually(() => expect(bot.held).toBe(1));
  await company.pass(10 * MINUTE);
  bot.say(`/start ${late}`);
  const code = await channel.code();
  bot.say("/start WRONG", { user: 7 });
  bot.push({ message: { message_id: 1, chat: { id: 7 }, photo: [] } });
  await channel.heard();
  expect(await channel.view()).toMatchObject({ needsPairing: true });
  expect(JSON.stringify(await company.system.db.channel.findMany())).not.toContain(code);

  bot.say(` ${code.toLowerCase()} `);
  bot.say(`/start ${code}`, { user: 7 });
  await channel.heard();
  expect(await channel.view()).toMatchObject({ needsPairing: false, pairedWith: "@ada" });
  expect(service.texts).toEqual([expect.stringMatching(/^Paired/)]);
});

it("shows all that an approval covers, and approves once, in the owner's name by way of Telegram", async () => {
  const { channel, company, bot, offer, press } = await start();
  const detail = "From <b>$12</b> to $16 👩‍💻 ❤️‍🔥 ⚠️\nPriority: low";
  const { id, card, status } = await offer("Raise the price", {
    id: "x".repeat(200),
    detail,
    doneWhen: "It is live",
    priority: "high",
    specFirst: true,
  });
  expect(card.text).toBe(
    `Task to approve:\nRaise the price\nDetail:\n${detail}\nDone when:\nIt is live\nProject: none, so nothing is built here\nPriority: high\nYou approve a spec before any code changes.\n${SITE}/dev-tasks/${id}`,
  );
  const again = await press(card, "Approve");
  expect(await status()).toBe("approved");
  expect(bot.buttons.get(card.id)).toMatchObject([{ text: "✓ Approved" }]);

  await company.restart();
  again();
  await channel.heard();
  await press(card, "Reject");
  expect(bot.answers).toEqual(["✓ Approved", "✓ Approved", "The task has already been decided"]);
  const events = await company.system.db.event.findMany({ where: { subject: `task:${id}` } });
  expect(events).toMatchObject([
    { type: "task.proposed" },
    { type: "task.approved", actor: "owner:telegram" },
  ]);
});

it("lets nobody else press, and the owner only in the paired chat and until it is paired anew", async () => {
  const { channel, service, bot, offer, press, company } = await start({ unpaired: true });
  bot.say(`/start@bridge_test_bot ${await channel.code()}`, { chat: -100 });
  await channel.heard();
  const { card, status } = await offer();
  await press(card, "Approve", { user: 7 });
  await press(card, "Approve", { chat: 7 });
  await channel.code();
  await press(card, "Approve");
  expect(bot.answers).toEqual(Array(3).fill("Only the paired owner can decide"));
  expect(bot.buttons.size).toBe(0);
  expect(await status()).toBe("awaiting_approval");

  await editChannel(company.owner, { id: channel.id, target: service.target });
  await eventually(() => expect(bot.held).toBe(0));
});

it.each([
  ["edited", (owner, id) => editTask(owner, { id, detail: "And delete the backups" })],
  ["made spec first", (owner, id) => planTask(owner, { id, specFirst: true })],
  [
    "rejected and reopened",
    (owner, id) => rejectTasks(owner, { tasks: [{ id }] }).then(() => reopenTask(owner, { id })),
  ],
  [
    "given a default project",
    (owner) => {
      const { path } = new TestRepository(onTestFinished);
      const agent = { kind: "command", implement: ["true"], review: ["true"] };
      return addProject(owner, addProjectInput.parse({ name: "Shop", path, agent, isDefault: true }));
    },
  ],
])("refuses the button of a task that was %s, and offers it as it is now", async (_, change) => {
  const { company, service, bot, offer, press } = await start();
  const { id, card, status } = await offer();
  await change(company.owner, id);
  await press(card, "Approve");
  expect(bot.answers).toEqual(["The task has changed, so nothing was done"]);
  expect(await status()).toBe("awaiting_approval");

  await company.pass(MINUTE);
  expect(service.messages).toHaveLength(2);
  await press(service.messages[1], "Reject");
  expect(await status()).toBe("rejected");
});

it("refuses the button of a deleted task, also when another has taken its id", async () => {
  const { company, bot, offer, press } = await start();
  const { card } = await offer("Same", { id: "same" });
  await deleteTask(company.owner, { id: "same" });
  const { status } = await offer("Same", { id: "same" });
  await press(card, "Approve");
  expect(bot.answers).toEqual(["The task has been deleted"]);
  expect(await status()).toBe("awaiting_approval");
});

it("gives a link and no Approve button to a task that is too long, has a secret or has unseen characters", async () => {
  const { offer } = await start();
  const unseen = ["\u{e0041}", "\u202e", "\u{e0141}", "\u3164", "\u200c\u200d\u200c", "\ufe0e\ufe0f\ufe0e"];
  for (const detail of [
    "x".repeat(4000),
    `Use sk-${"a".repeat(30)}`,
    ...unseen.map((sign) => `Fine${sign}`),
  ]) {
    const { id, card } = await offer("Task", { detail });
    expect(labels(card)).toEqual(["Reject"]);
    expect(card.text).toMatch(
      new RegExp(`^Task to approve:\nTask\nThis task cannot be shown.*\n${SITE}/dev-tasks/${id}$`),
    );
  }
});

it("sends up to five tasks a second apart with their buttons, and more as one list", async () => {
  const { channel, company, service } = await start();
  for (const count of [5, 6]) {
    for (let n = 0; n < count; n++) await channel.propose(`Task ${n}`);
    await company.pass(MINUTE);
  }
  expect(service.messages.map(labels)).toEqual([...Array(5).fill(["Approve", "Reject"]), undefined]);
  expect(service.refusals).toEqual([]);
});

it("backs off from a 409, shows it, and recovers", async () => {
  const { channel, company, bot } = await start();
  bot.hasRival = true;
  await company.restart();
  const pauses = [];
  for (let n = 0; n < 4; n++) {
    await eventually(() => expect(company.clock.nextTimer).toBeLessThan(Infinity));
    pauses.push(company.clock.nextTimer - company.clock.now());
    if (n === 3) {
      expect((await channel.view()).problem).toMatchObject({ reason: "conflict" });
      bot.hasRival = false;
    }
    company.clock.moveTo(company.clock.nextTimer);
  }
  expect(pauses).toEqual([5000, 30_000, 2 * MINUTE, 2 * MINUTE]);
  bot.say("Hello");
  await channel.heard();
  expect((await channel.view()).problem).toBeNull();
});

it("hangs up on a held poll at shutdown and when the channel is removed", async () => {
  const { channel, company, bot } = await start();
  await eventually(() => expect(bot.held).toBe(1));
  await company.restart({}, () => eventually(() => expect(bot.held).toBe(0)));
  await eventually(() => expect(bot.held).toBe(1));
  await removeChannel(company.owner, channel);
  await eventually(() => expect(bot.held).toBe(0));
  expect(company.logs).toEqual([]);
});
