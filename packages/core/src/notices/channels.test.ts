import { renameSync } from "node:fs";
import { ChannelServer } from "@jarvis/test-kit";
import { expect, it, onTestFinished } from "vitest";
import { HOUR, MINUTE } from "../clock.ts";
import { secretsFile } from "../config/secrets.ts";
import { backUp } from "../data/back-up.ts";
import { restore } from "../data/restore.ts";
import { createTask, createTaskInput } from "../tasks/create.ts";
import { TestCompany } from "../testing/index.ts";
import {
  addChannel,
  addChannelInput,
  editChannel,
  editChannelInput,
  listChannels,
  removeChannel,
} from "./channels.ts";
import { testChannel } from "./deliver.ts";
import { TestChannel } from "./testing/index.ts";

const server = "http://127.0.0.1:9";

it("has no job without a channel, or once a channel has said everything", async () => {
  const company = await TestCompany.start(onTestFinished, { providers: [] });
  await createTask(company.key, createTaskInput.parse({ title: "Unheard" }));
  expect(await company.system.db.job.count({ where: { kind: "notice.send" } })).toBe(0);
  const channel = await TestChannel.add(onTestFinished, company, "discord");
  await channel.propose("Heard");
  await company.pass(MINUTE);
  expect(channel.service.messages).toHaveLength(1);
  // All that is left is the monitors' look, for when the tasks will be late.
  expect(await company.system.db.job.findMany({ where: { state: "pending" } })).toMatchObject([
    { subject: "governance" },
  ]);
});

it("makes a channel of DISCORD_WEBHOOK_CEO, which follows the variable and whose topics can be chosen", async () => {
  const company = await TestCompany.start(onTestFinished, {
    providers: [],
    env: { DISCORD_WEBHOOK_CEO: "your-webhook-here" },
  });
  const id = "DISCORD_WEBHOOK_CEO";
  expect(await listChannels(company.owner)).toMatchObject([
    { variable: id, problem: { reason: "bad_address" } },
  ]);
  await editChannel(company.owner, { id, topics: ["needs_you"] });
  await createTask(company.key, createTaskInput.parse({ title: "Waited" }));
  await company.pass(MINUTE);

  const service = await ChannelServer.start(onTestFinished, "discord", company.clock);
  await company.restart({ [id]: `${service.target.webhook}?thread_id=7` });
  await company.pass(MINUTE);
  expect(service.messages).toMatchObject([
    { text: expect.stringContaining("Waited"), url: { search: "?thread_id=7&wait=true" } },
  ]);
  expect(await listChannels(company.owner)).toMatchObject([{ topics: ["needs_you"], problem: null }]);
  const refused = { code: "set_by_variable" };
  await expect(removeChannel(company.owner, { id })).rejects.toMatchObject(refused);
  await expect(editChannel(company.owner, { id, target: service.target })).rejects.toMatchObject(refused);
});

it("drops the variable's channel when the variable is gone", async () => {
  const env = { DISCORD_WEBHOOK_CEO: `${server}/hook` };
  const company = await TestCompany.start(onTestFinished, { providers: [], env });
  await company.restart({}, () => delete env.DISCORD_WEBHOOK_CEO);
  expect(await listChannels(company.owner)).toEqual([]);
});

it.each([
  [{ kind: "discord", webhook: "hooks/123/abc" }, "webhook"],
  [{ kind: "slack", webhook: "file:///etc/hosts" }, "webhook"],
  [{ kind: "telegram", server, token: "1:a/../b" }, "token"],
  [{ kind: "telegram", token: "1:a" }, "server"],
  [{ kind: "ntfy", server, topic: "a/b" }, "topic"],
  [{ kind: "ntfy", server, topic: "a", token: "tk\r\nX-Email: a" }, "token"],
])("refuses %j", (target, field) => {
  expect(addChannelInput.safeParse({ name: "x", target }).error.issues).toMatchObject([
    { path: ["target", field] },
  ]);
});

it("refuses a twin, another service and an eleventh channel, and scrubs no ordinary word", async () => {
  const company = await TestCompany.start(onTestFinished, { providers: [] });
  const add = (topic) =>
    addChannel(
      company.owner,
      addChannelInput.parse({ name: "x", target: { kind: "ntfy", server: ` ${server}/ `, topic } }),
    );
  const { id } = await add("production");
  expect(company.system.scrubber.scrub("in production")).toBe("in production");
  await expect(add("production")).rejects.toMatchObject({ code: "channel_exists" });
  const target = { kind: "slack", webhook: server };
  await expect(editChannel(company.owner, editChannelInput.parse({ id, target }))).rejects.toMatchObject({
    code: "channel_keeps_kind",
  });
  for (let n = 1; n < 10; n++) await add(`t${n}`);
  await expect(add("last")).rejects.toMatchObject({ code: "too_many_channels" });
});

it.each([
  ["entered again", ({ company, id, service }) => editChannel(company.owner, { id, target: service.target })],
  ["found again", ({ company }, file) => company.restart({}, () => renameSync(`${file}.lost`, file))],
])("shows a channel whose secret is lost, and sends what waited once it is %s", async (_, mend) => {
  const channel = await TestChannel.start(onTestFinished, "slack");
  const { company, service } = channel;
  const file = secretsFile(company.system.env);
  await company.restart({}, () => renameSync(file, `${file}.lost`));
  await channel.propose("Waited");
  await company.pass(HOUR);
  expect((await channel.view()).problem).toMatchObject({ reason: "lost_secret" });
  await mend(channel, file);
  await company.pass(MINUTE);
  expect(service.texts).toEqual([expect.stringContaining("Waited")]);
});

it("sends nothing more to a channel that is removed", async () => {
  const channel = await TestChannel.start(onTestFinished, "slack");
  await channel.propose("Late");
  await removeChannel(channel.company.owner, channel);
  await channel.company.pass(HOUR);
  expect(channel.service.messages).toEqual([]);
  await expect(testChannel(channel.company.owner, channel)).rejects.toMatchObject({
    code: "channel_not_found",
  });
});

it("brings back no removed channel, old pairing or old notice with a backup", async () => {
  const kept = await TestChannel.start(onTestFinished, "slack");
  const { company } = kept;
  const removed = await TestChannel.add(onTestFinished, company, "discord");
  const bot = await TestChannel.add(onTestFinished, company, "telegram");
  await kept.propose("Told already");
  const { file } = await backUp({
    dataDir: company.system.env.DATA_DIR,
    kind: "manual",
    now: company.clock.now(),
  });
  await company.pass(MINUTE);
  await removeChannel(company.owner, removed);
  await bot.code();

  const { env } = company.system;
  await company.restart({}, () => restore(env, { file }, company.clock));
  await kept.propose("New");
  await company.pass(MINUTE);
  expect(await listChannels(company.owner)).toMatchObject([{ kind: "slack" }, { needsPairing: true }]);
  expect(kept.service.texts.map((text) => text.match(/Told already|New/g))).toEqual([
    ["Told already"],
    ["New"],
  ]);
});
