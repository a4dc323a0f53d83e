import { readFileSync } from "node:fs";
import path from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { createKey } from "../access/keys.ts";
import { signIn } from "../access/logins.ts";
import { resetPassword } from "../access/reset-password.ts";
import { saveProvider } from "../models/providers.ts";
import { loadSample } from "../sample/sample.ts";
import { updateSettings } from "../settings/settings.ts";
import { alterDatabase, TestCompany } from "../testing/index.ts";
import { exportData } from "./export.ts";

const SCHEMA = readFileSync(new URL("../../../../prisma/schema.prisma", import.meta.url), "utf8");

async function start() {
  const company = await TestCompany.start(onTestFinished, { providers: [] });
  await company.idle();
  const begin = () => exportData(company.system.env.DATA_DIR, company.clock.now());
  return { company, begin, read: () => [...begin().text].join("") };
}

it("has every model of the schema but logins and receipts, with the values that the app reads", async () => {
  const { company, read } = await start();
  await loadSample(company.owner);
  await company.post({ title: 'A "quote", 한글 and 🚀', content: "[1]\n\\", tags: ["a"] });
  await updateSettings(company.owner, { company: "42", dailyCapUsd: 2.5 });
  await company.idle();
  const { tables, ...head } = JSON.parse(read());

  expect(head).toEqual({
    application: "jarvis-bridge",
    memory: {},
    format: expect.stringMatching(/^\d{4}_/),
    exportedAt: "2027-03-02T09:00:00.000Z",
  });
  const models = [...SCHEMA.matchAll(/^model (\w+)/gm)].map(([, name]) => name);
  expect(Object.keys(tables)).toEqual(models.filter((name) => !["Login", "Receipt"].includes(name)).sort());
  for (const [name, rows] of Object.entries(tables)) {
    const stored = await company.system.db[name[0].toLowerCase() + name.slice(1)].findMany({
      omit: name === "Cron" ? { sealedSecrets: true, pingToken: true } : {},
    });
    expect(rows, name).toEqual(expect.arrayContaining(stored));
    expect(rows, name).toHaveLength(stored.length);
  }
});

it("holds nothing that lets anyone in", async () => {
  const { company, read } = await start();
  const { db } = company.system;
  await resetPassword(company.system, { password: "long enough" });
  await signIn(company.system, "long enough");
  await saveProvider(company.owner, { id: "groq", apiKey: "gsk_a-key-for-the-test" });
  const { secret } = await createKey(company.owner, { name: "Nightly", scope: "agent" });
  await db.receipt.create({
    data: { actor: "owner", key: "k", request: "r", result: { secret }, createdAt: "" },
  });
  const login = await db.login.findFirst();
  const secrets = [
    ...[secret, login.id, login.passwordStamp, "$argon2"],
    (await db.accessKey.findFirst()).hash,
    (await db.provider.findFirst()).sealedKey,
  ];

  const text = read();
  expect(secrets.filter((value) => text.includes(value))).toEqual([]);
  expect(JSON.parse(text).tables).toMatchObject({
    AccessKey: [{ name: "Nightly" }],
    Provider: [{ id: "groq" }],
  });
});

it("knows every column that is named like a secret", () => {
  const named = [...SCHEMA.matchAll(/^ {2}(\w*(?:hash|secret|sealed|password|token(?!s)|webhook)\w*) /gim)];
  expect(named.map(([, name]) => name)).toEqual([
    "sealedKey",
    "passwordStamp",
    "hash",
    "sealedSecrets",
    "pingToken",
    "sealedSecrets",
    "sealedTarget",
    "pairingHash",
    "sealedAddress",
    "sealedSecrets",
  ]);
});

it("is of one moment while writes go on, and includes a table that it has never heard of", async () => {
  const { company, begin } = await start();
  alterDatabase(
    path.join(company.system.env.DATA_DIR, "jarvis.db"),
    `CREATE TABLE Zoo (pets JSONB); INSERT INTO Zoo VALUES ('["cat"]')`,
  );
  const { text, rows } = begin();
  const head = [text.next().value, text.next().value];
  await company.post();

  expect(JSON.parse([...head, ...text].join("")).tables).toMatchObject({
    Post: [],
    Zoo: [{ pets: ["cat"] }],
  });
  expect(rows).toMatchObject({ Post: 0, Zoo: 1 });
});
