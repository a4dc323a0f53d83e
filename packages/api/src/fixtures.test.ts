// What each release has stored opens, whole, with today's code. `npm run db:fixture` adds a release's.
import { subscribe, unsubscribe } from "node:diagnostics_channel";
import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { actorForGuestToken, actorForKey, actorForLogin, openRuntime, parseEnv, signIn } from "@jarvis/core";
import { checkIntegrity, dumpTables, TestCompany, unseal } from "@jarvis/core/testing";
import { tempDir } from "@jarvis/test-kit";
import { expect, it, onTestFinished } from "vitest";
import { createCaller } from "./root.ts";
import { listFixtures, unpackFixture } from "./testing/fixtures.ts";

const FIXTURES = listFixtures();

const tablesOf = (file) =>
  Object.fromEntries(Array.from(dumpTables(file), ({ name, rows }) => [name, [...rows]]));

function filesOf(folder) {
  const files = readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile() && entry.name !== "jarvis.db")
    .map(({ parentPath, name }) => path.join(parentPath, name));
  return Object.fromEntries(files.map((file) => [file, readFileSync(file, "utf8")]));
}

/** Migrates it as a start does, and runs no job. */
async function upgrade(name) {
  const DATA_DIR = tempDir(onTestFinished);
  const fixture = unpackFixture(name, DATA_DIR);
  const file = path.join(DATA_DIR, "jarvis.db");
  const [before, files] = [tablesOf(file), filesOf(DATA_DIR)];
  await openRuntime(parseEnv({ DATA_DIR }), { logTo: { write: () => undefined } }).close();
  return { ...fixture, DATA_DIR, file, files, before, after: tablesOf(file) };
}

it("has rows in every table of the newest fixture", async () => {
  const { after } = await upgrade(FIXTURES.at(-1));
  const empty = Object.keys(after).filter((table) => after[table].length === 0);
  expect(empty, "Fill them in testing/full-company.ts, and run `npm run db:fixture`").toEqual([]);
});

it.each(FIXTURES)("keeps every value and file of %s", async (name) => {
  const { DATA_DIR, file, files, before, after } = await upgrade(name);
  await checkIntegrity(file);
  expect(filesOf(DATA_DIR)).toMatchObject(files);
  // A migration that moves a value says here where it has gone.
  for (const [table, rows] of Object.entries(before)) {
    const valuesOf = (row) =>
      JSON.stringify(Object.keys(rows[0] ?? {}).map((column) => [column, row[column]]));
    const kept = new Set(after[table]?.map(valuesOf));
    expect(
      rows.map(valuesOf).filter((values) => !kept.has(values)),
      `Lost from ${table}`,
    ).toEqual([]);
  }
});

it.each(FIXTURES)("lets the owner of %s in, to find all as it was", async (name) => {
  const { DATA_DIR, after, savedAt, password, loginId, keys, secrets, reads } = await upgrade(name);
  // Its addresses are of servers that ended with the command.
  const sockets = [];
  const onSocket = (socket) => sockets.push(socket);
  subscribe("net.client.socket", onSocket);
  onTestFinished(() => void unsubscribe("net.client.socket", onSocket));
  const company = await TestCompany.start(onTestFinished, { providers: [], env: { DATA_DIR }, now: savedAt });
  const { system } = company;
  await company.idle();

  const owner = await actorForLogin(system, loginId);
  const others = [
    actorForKey(system, keys.agent),
    actorForKey(system, keys.read),
    actorForGuestToken(system, keys.guest),
  ];
  expect([owner, ...(await Promise.all(others))].map(({ kind }) => kind)).toEqual([
    "owner",
    "key",
    "reader",
    "guest",
  ]);

  const opened = Object.values(after)
    .flatMap((rows) => rows.flatMap(Object.entries))
    .filter(([column, value]) => column.startsWith("sealed") && value)
    .flatMap(([, value]) => (typeof value === "string" ? value : Object.values(value)))
    .map((sealed) => unseal(system.secrets, sealed));
  expect(opened).not.toContain(null);
  for (const secret of secrets) expect(opened.join()).toContain(secret);

  const api = createCaller({ ...system, actor: owner });
  for (const [procedure, input, words] of reads) {
    const query = procedure.split(".").reduce((router, part) => router[part], api);
    expect.soft(JSON.stringify(await query(input ?? undefined)), procedure).toContain(words);
  }
  expect([await signIn(system, "another"), await signIn(system, password)]).toEqual([
    null,
    expect.any(String),
  ]);
  expect(
    await system.db.job.findMany({
      where: { state: { notIn: ["done", "cancelled"] }, dueAt: { lte: new Date(savedAt).toISOString() } },
    }),
  ).toEqual([]);
  expect(await system.db.memoryChange.count()).toBe(0);
  expect(sockets).toHaveLength(0);
});
