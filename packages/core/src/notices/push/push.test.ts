import { renameSync } from "node:fs";
import { PushServer } from "@jarvis/test-kit";
import { expect, it, onTestFinished } from "vitest";
import { changePassword } from "../../access/change-password.ts";
import { signIn, signOut } from "../../access/logins.ts";
import { resetPassword } from "../../access/reset-password.ts";
import { DAY, HOUR, MINUTE } from "../../clock.ts";
import { secretsFile } from "../../config/secrets.ts";
import { backUp } from "../../data/back-up.ts";
import { exportData } from "../../data/export.ts";
import { restore } from "../../data/restore.ts";
import { readNeedsYou } from "../../inbox/needs-you.ts";
import { createTask, createTaskInput } from "../../tasks/create.ts";
import { TestCompany } from "../../testing/index.ts";
import { listChannels } from "../channels.ts";
import { testChannel } from "../deliver.ts";
import { addDevice, addDeviceInput, resumeDevice } from "./devices.ts";
import { findPushKeys, readPushKey } from "./keys.ts";

const password = "long enough";

async function start(env = { VIEWER_PASSWORD: password }) {
  const company = await TestCompany.start(onTestFinished, { providers: [], env });
  if (!env.VIEWER_PASSWORD) await resetPassword(company.system, { password });
  const service = await PushServer.start(onTestFinished);
  const logIn = async (typed = password) => {
    const actor = { kind: "owner", loginId: await signIn(company.system, typed) };
    return { ...company.system, actor };
  };
  return {
    company,
    logIn,
    names: async () => (await listChannels(company.owner)).map(({ name }) => name),
    async device(name = "Phone", fields = {}, login = undefined) {
      const ctx = login ?? (await logIn());
      const browser = service.subscribe((await readPushKey(ctx)).publicKey);
      const input = { name, language: "en", subscription: browser.subscription, ...fields };
      return Object.assign(browser, { ctx }, await addDevice(ctx, addDeviceInput.parse(input)));
    },
    async propose(...titles) {
      const tasks = [];
      for (const title of titles) tasks.push(await createTask(company.key, createTaskInput.parse({ title })));
      await company.pass(MINUTE);
      return tasks[0].id;
    },
  };
}

it("signs and encrypts a notice for each device, and folds a storm into one that fits", async () => {
  const { company, device, propose } = await start();
  const [phone, tablet] = [await device(), await device("Tablet", { language: "ko" })];
  const path = `/dev-tasks/${await propose("<b>Raise</b> prices")}`;
  expect(phone.messages).toEqual([
    { title: "Task to approve", body: "<b>Raise</b> prices", path, language: "en" },
  ]);
  expect(tablet.messages).toMatchObject([{ title: "승인할 작업", language: "ko" }]);

  await propose(...Array.from({ length: 12 }, (_, n) => `${n} ${"가".repeat(190)}`));
  expect(phone.statuses).toEqual([201, 201]);
  expect(phone.messages[1]).toMatchObject({ title: "Jarvis Bridge", path: "/" });
  expect(phone.messages[1].body).toMatch(/^Task to approve: 0 가+\n[^]*\nAlso: Task to approve × 6$/);

  expect(await testChannel(company.owner, phone)).toEqual({ problem: null });
  expect(phone.messages[2]).toMatchObject({ path: "/settings#notices" });
  expect(await listChannels(tablet.ctx)).toMatchObject([{ isThisDevice: false }, { isThisDevice: true }]);
});

it("forgets a device, and what waited for it, when it signs out or the password changes", async () => {
  const { company, device, propose, names } = await start({});
  const [phone, tablet, desk] = [await device(), await device("Tablet"), await device("Desk")];
  await createTask(company.key, createTaskInput.parse({ title: "On its way" }));
  await signOut(company.system, phone.ctx.actor.loginId);
  expect(await names()).toEqual(["Tablet", "Desk"]);
  await changePassword(desk.ctx, { current: password, next: "another one" });
  await propose("Later");
  expect([phone, tablet, desk].map(({ statuses }) => statuses)).toEqual([[], [], [201]]);
  expect(await resumeDevice(desk.ctx, tablet.subscription)).toBe(false);
  await resetPassword(company.system, { password });
  expect(await names()).toEqual([]);
});

it("warns a device that its login will expire, is silent after that, and goes on when it signs in", async () => {
  const { company, device, propose, logIn } = await start();
  const phone = await device();
  await company.pass(30 * DAY - 2 * HOUR);
  expect(phone.messages).toEqual([]);
  await company.pass(2 * HOUR);
  expect(phone.messages).toMatchObject([{ body: expect.stringContaining("login expires within the hour") }]);
  await propose("Waited");
  const again = await logIn();
  expect(phone.messages).toHaveLength(1);
  expect((await readNeedsYou(again)).channels).toMatchObject([{ problem: { reason: "signed_out" } }]);

  expect(await resumeDevice(again, phone.subscription)).toBe(true);
  await company.pass(MINUTE);
  expect(phone.messages[1]).toMatchObject({ body: "Waited" });
  expect(await listChannels(again)).toMatchObject([{ isThisDevice: true, problem: null }]);
});

it("sends nothing, not even a test, once VIEWER_PASSWORD has changed", async () => {
  const { company, device, propose } = await start();
  const phone = await device();
  await company.restart({ VIEWER_PASSWORD: "another one" });
  await propose("Private");
  expect(await testChannel(company.owner, phone)).toMatchObject({ problem: { reason: "signed_out" } });
  expect(phone.statuses).toEqual([]);
});

it.each([404, 410])("drops a subscription at a %i, and says so here and on other devices", async (status) => {
  const { company, device, propose, names } = await start();
  const [phone, desk] = [await device(), await device("Desk")];
  phone.fault = status;
  await propose("First");
  await propose("Second");
  await company.pass(2 * HOUR);
  await testChannel(company.owner, phone);
  expect(phone.statuses).toEqual([status]);
  expect(await resumeDevice(phone.ctx, phone.subscription)).toBe(false);
  expect((await readNeedsYou(company.owner)).channels).toMatchObject([
    { name: "Phone", problem: { reason: "unsubscribed" } },
  ]);
  expect(desk.messages).toContainEqual(
    expect.objectContaining({ title: "Notices cannot be sent", body: "Phone", path: "/settings#notices" }),
  );
  await device("Phone again", {}, phone.ctx);
  expect(await names()).toEqual(["Desk", "Phone again"]);
});

it("tries again after an outage, and two broken devices tell each other only once", async () => {
  const { company, device, propose } = await start();
  const [phone, desk] = [await device(), await device("Desk")];
  phone.fault = 503;
  await propose("Kept");
  phone.fault = undefined;
  await company.pass(10 * MINUTE);
  expect(phone.messages).toMatchObject([{ body: "Kept" }]);

  await company.pass(DAY);
  for (const each of [phone, desk]) Object.assign(each, { fault: 400, statuses: [] });
  await propose("Refused");
  await company.pass(3 * HOUR);
  expect([phone.statuses, desk.statuses]).toEqual([
    [400, 400],
    [400, 400],
  ]);
});

it("makes its keys once, and shows, logs and exports no secret", async () => {
  const { company, device, propose } = await start();
  const phone = await device();
  const keys = await findPushKeys(company.system);
  await company.restart();
  expect(company.system.scrubber.scrub(keys.privateKey)).not.toContain(keys.privateKey);
  expect(await readPushKey(company.owner)).toEqual({ publicKey: keys.publicKey });
  phone.fault = 403;
  await propose("Denied");

  const { db, env } = company.system;
  const exported = [...exportData(env.DATA_DIR, 0).text].join("");
  expect(exported).toContain("HTTP 403 No push to");
  const stored = (await db.setting.findUnique({ where: { key: "pushKeys" } })).value;
  const said = JSON.stringify([await listChannels(company.owner), company.logs]) + exported;
  const { endpoint, keys: own } = phone.subscription;
  const secrets = [keys.privateKey, stored, endpoint.slice(-32), own.auth, phone.ctx.actor.loginId];
  expect(secrets.filter((secret) => said.includes(secret))).toEqual([]);
  expect(stored).not.toContain(keys.privateKey);

  renameSync(secretsFile(env), `${secretsFile(env)}.old`);
  await company.restart();
  expect(await listChannels(company.owner)).toMatchObject([{ problem: { reason: "lost_secret" } }]);
  expect((await readPushKey(company.owner)).publicKey).not.toBe(keys.publicKey);
});

it("has no device after a restore, which ends every login", async () => {
  const { company, device, names } = await start();
  await device();
  const { env } = company.system;
  const { file } = await backUp({ dataDir: env.DATA_DIR, kind: "manual", now: company.clock.now() });
  await company.restart({}, () => restore(env, { file }, company.clock));
  expect(await names()).toEqual([]);
});

it("refuses a subscription that cannot be pushed to, an eleventh device, and a key's", async () => {
  const { company, device } = await start();
  const { subscription } = await device();
  const wrongIn = (change) =>
    addDeviceInput
      .safeParse({ name: "Phone", language: "en", subscription: { ...subscription, ...change } })
      .error?.issues.map(({ path }) => path.at(-1));
  expect(wrongIn({ endpoint: "https://push.example.com/a/" })).toBeUndefined();
  for (const endpoint of ["http://push.example.com/a", "https://me:pw@example.com", "push", "file:///a"])
    expect(wrongIn({ endpoint })).toEqual(["endpoint"]);
  expect(wrongIn({ endpoint: `https://example.com/${"a".repeat(2048)}` })).toEqual(["endpoint"]);
  expect(wrongIn({ keys: { p256dh: `B${"A".repeat(86)}`, auth: "abcd" } })).toEqual(["p256dh", "auth"]);

  const key = { ...company.system, actor: { kind: "owner", keyId: "k", keyName: "Script" } };
  await expect(device("Script", {}, key)).rejects.toMatchObject({ code: "device_needs_login" });
  for (let n = 1; n < 10; n++) await device(`Phone ${n}`);
  await expect(device()).rejects.toMatchObject({ code: "too_many_devices" });
});
