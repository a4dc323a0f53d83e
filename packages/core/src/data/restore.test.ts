import {
  copyFileSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  truncateSync,
  writeFileSync,
} from "node:fs";
import path from "node:path";
import { dumpTables, readDatabase, salvageRows } from "@jarvis/db";
import { tempDir } from "@jarvis/test-kit";
import { describe, expect, it, onTestFinished } from "vitest";
import { actorForGuestToken, actorForKey, createKey, revokeKey } from "../access/keys.ts";
import { actorForLogin, signIn, signOut } from "../access/logins.ts";
import { resetPassword } from "../access/reset-password.ts";
import { searchPosts } from "../board/search/search-posts.ts";
import { pauseAgent, pauseAll, readCondition, setBudget } from "../governance/index.ts";
import { readGuestView } from "../guests/read.ts";
import { readNeedsYou } from "../inbox/needs-you.ts";
import {
  deleteInterview,
  readSharedReport,
  shareInterview,
  startInterview,
  startInterviewInput,
  unshareInterview,
} from "../interview/index.ts";
import { readConnections } from "../models/connections.ts";
import { saveProvider } from "../models/providers.ts";
import { loadSample } from "../sample/sample.ts";
import { updateSettings } from "../settings/settings.ts";
import { alterDatabase, TestCompany, writeOldDatabase } from "../testing/index.ts";
import { setPermission } from "../tools/permissions.ts";
import { backUp } from "./back-up.ts";
import { restore } from "./restore.ts";
import { BREAK_AN_INDEX, FROM_THE_FUTURE } from "./testing/damage.ts";

async function start() {
  const company = await TestCompany.start(onTestFinished, { providers: [] });
  const { env } = company.system;
  const tick = () => company.clock.moveTo(company.clock.now() + 1000);
  return {
    company,
    dataDir: env.DATA_DIR,
    database: path.join(env.DATA_DIR, "jarvis.db"),
    wipe: () => rmSync(env.DATA_DIR, { recursive: true }),
    async save(to = tempDir(onTestFinished)) {
      tick();
      return (await backUp({ dataDir: env.DATA_DIR, kind: "manual", now: company.clock.now(), to })).file;
    },
    /** Stops the company, does `first`, restores, and starts it again. Gives the report or the error. */
    async restoreFrom(file, { first, ...input } = {}) {
      let outcome;
      tick();
      await company.restart({}, async () => {
        await first?.();
        outcome = await restore(env, { file, ...input }, company.clock).catch((error) => error);
      });
      return outcome;
    },
  };
}

function contents(file) {
  const tables = {};
  for (const { name, rows } of dumpTables(file)) tables[name] = [...rows];
  return tables;
}

const titles = (file) => salvageRows(file, "SELECT title FROM Post ORDER BY seq").map(({ title }) => title);

it("gives equal data after the whole data folder is wiped", async () => {
  const { company, database, save, wipe, restoreFrom } = await start();
  await loadSample(company.owner);
  const id = await company.post({ title: "가격 인상 🚀", tags: ["Büro"] });
  await resetPassword(company.system, { password: "long enough" });
  const { secret } = await createKey(company.owner, { name: "Nightly", scope: "agent" });
  await company.idle();
  const before = contents(database);
  const file = await save();

  const report = await restoreFrom(file, { first: wipe });

  const after = contents(database);
  expect(after.Event.pop()).toMatchObject({ type: "data.restored", payload: { file: path.basename(file) } });
  expect(after).toEqual(before);
  expect(before.Comment.length).toBeGreaterThan(10);
  expect(report).toMatchObject({ replaced: null, password: "backup", revivedKeys: [{ name: "Nightly" }] });
  expect((await searchPosts(company.owner, { query: "인상", limit: 5 })).items).toMatchObject([{ id }]);
  expect(await signIn(company.system, "long enough")).not.toBeNull();
  expect(await actorForKey(company.system, secret)).toMatchObject({ kind: "key" });
  expect(statSync(database).mode & 0o777).toBe(0o600);
});

it("names the providers whose key went with secrets.json, and has them back with that file", async () => {
  const { company, dataDir, save, wipe, restoreFrom } = await start();
  const apiKey = "gsk_a-key-for-the-test";
  await saveProvider(company.owner, { id: "groq", apiKey });
  const secrets = readFileSync(path.join(dataDir, "secrets.json"));
  const file = await save();
  expect(readFileSync(file).includes(apiKey)).toBe(false);

  expect((await restoreFrom(file)).providersWithoutKey).toEqual([]);
  expect((await restoreFrom(file, { first: wipe })).providersWithoutKey).toEqual(["Groq"]);
  expect(await readConnections(company.system)).toMatchObject([{ missing: "key" }]);
  await company.restart({}, () => writeFileSync(path.join(dataDir, "secrets.json"), secrets));
  expect(await readConnections(company.system)).toMatchObject([{ apiKey }]);
});

it("upgrades an earlier release's backup, and leaves the file as it was", async () => {
  const { company, restoreFrom } = await start();
  const file = path.join(tempDir(onTestFinished), "old.db");
  writeOldDatabase(file, "0001_boardroom", `INSERT INTO Setting VALUES ('company', '"Acme"')`);
  const before = readFileSync(file);

  await restoreFrom(file);
  expect(await company.system.db.setting.findMany()).toEqual([{ key: "company", value: "Acme" }]);
  expect(readFileSync(file).equals(before)).toBe(true);
  expect(readdirSync(path.dirname(file))).toEqual(["old.db"]);
});

describe("the database that it replaces", () => {
  it("is kept with the log that a crash left, and can be restored in turn", async () => {
    const { company, database, save, restoreFrom } = await start();
    await company.post({ title: "First" });
    const file = await save();
    const first = () => alterDatabase(database, "UPDATE Post SET title = 'In the log'", { crash: true });

    const { replaced } = await restoreFrom(file, { first });
    expect(titles(database)).toEqual(["First"]);
    await restoreFrom(replaced);
    expect(titles(database)).toEqual(["In the log"]);
  });

  it.each([
    ["no database", (file) => writeFileSync(file, "rubbish ".repeat(1000))],
    ["cut short", (file) => truncateSync(file, 20_000)],
    ["from a newer release", (file) => alterDatabase(file, FROM_THE_FUTURE)],
  ])("is kept byte for byte when it is %s", async (_, spoil) => {
    const { company, database, save, restoreFrom } = await start();
    await company.post({ title: "Good" });
    const spoilt = [];
    const first = () => {
      spoil(database);
      writeFileSync(`${database}-wal`, "a broken log");
      spoilt.push(readFileSync(database, "base64"), "a broken log");
    };

    const { replaced } = await restoreFrom(await save(), { first });
    expect([readFileSync(replaced, "base64"), readFileSync(`${replaced}-wal`, "utf8")]).toEqual(spoilt);
    expect(titles(database)).toEqual(["Good"]);
  });

  it("stays in place while another program has it open", async () => {
    const { company, database, save, restoreFrom } = await start();
    const file = await save();
    await company.post({ title: "Later" });
    const other = readDatabase(database);
    onTestFinished(() => other.$disconnect());
    await other.post.count();

    expect((await restoreFrom(file)).message).toMatch(/Another program has/);
    expect(titles(database)).toEqual(["Later"]);
  });
});

it.each([
  ["missing", (file) => rmSync(file), /no database at/],
  ["empty", (file) => truncateSync(file), /is empty/],
  ["text", (file) => writeFileSync(file, '{"tables":{}}'.repeat(100)), /not a database/],
  ["cut short", (file) => truncateSync(file, statSync(file).size - 8192), /malformed/],
  ["damaged inside", (file) => alterDatabase(file, BREAK_AN_INDEX), /integrity check/],
  ["from a newer release", (file) => alterDatabase(file, FROM_THE_FUTURE), /newer release/],
  [
    "a board.db",
    (file) => alterDatabase(file, "DROP TABLE _migrations; CREATE TABLE posts (id)"),
    /jarvis import/,
  ],
])("refuses a file that is %s, and changes nothing", async (_, spoil, message) => {
  const { company, dataDir, database, save, restoreFrom } = await start();
  await company.post({ title: "First" });
  const file = await save();
  await company.post({ title: "Second" });
  spoil(file);
  const source = () =>
    readdirSync(path.dirname(file)).map((name) =>
      readFileSync(path.join(path.dirname(file), name), "base64"),
    );
  const before = [source(), readdirSync(dataDir)];

  expect((await restoreFrom(file)).message).toMatch(message);
  expect(titles(database)).toEqual(["First", "Second"]);
  expect([source(), readdirSync(dataDir)]).toEqual(before);
});

describe("access", () => {
  it("that the owner has ended stays ended", async () => {
    const { company, save, restoreFrom } = await start();
    await resetPassword(company.system, { password: "the leaked one" });
    const login = await signIn(company.system, "the leaked one");
    const make = (name, scope) => createKey(company.owner, { name, scope });
    const [kept, key, link] = [
      await make("Kept", "agent"),
      await make("Key", "owner"),
      await make("Link", "guest"),
    ];
    const [shared, unshared] = [await company.post(), await company.post()];
    await company.system.db.post.updateMany({ data: { sharing: "chosen" } });
    const file = await save();
    await signOut(company.system, login);
    await revokeKey(company.owner, key);
    await revokeKey(company.owner, link);
    await company.system.db.post.update({ where: { id: unshared }, data: { sharing: "none" } });

    expect(await restoreFrom(file)).toMatchObject({
      revokedKeys: [{ name: "Key" }, { name: "Link" }],
      revivedKeys: [],
    });
    const actors = [
      await actorForLogin(company.system, login),
      await actorForKey(company.system, key.secret),
      await actorForGuestToken(company.system, link.secret),
      await actorForKey(company.system, kept.secret),
    ];
    expect(actors.map(({ kind }) => kind)).toEqual(["anonymous", "anonymous", "anonymous", "key"]);
    expect(await company.system.db.post.findMany({ where: { sharing: "chosen" } })).toMatchObject([
      { id: shared },
    ]);

    await resetPassword(company.system, { password: "the new one" });
    expect((await restoreFrom(file)).password).toBe("current");
    expect(await signIn(company.system, "the leaked one")).toBeNull();
    expect(await signIn(company.system, "the new one")).not.toBeNull();
  });

  it("to an interview's report stays ended, also if the interview was deleted", async () => {
    const { company, save, restoreFrom } = await start();
    const share = async (name) => {
      const { id } = await startInterview(
        company.owner,
        startInterviewInput.parse({ company: name, category: "kafka" }),
      );
      return { id, ...(await shareInterview(company.owner, { id })) };
    };
    const links = [await share("Kept"), await share("Revoked"), await share("Deleted")];
    const file = await save();
    await unshareInterview(company.owner, links[1]);
    await deleteInterview(company.owner, links[2]);
    await restoreFrom(file);
    const reads = await Promise.allSettled(links.map((link) => readSharedReport(company.system, link)));
    expect(reads.map(({ reason }) => reason?.code)).toEqual([undefined, "link_not_found", "link_not_found"]);
  });

  it("does not uncover what has been hidden from guests since", async () => {
    const { company, save, restoreFrom } = await start();
    await updateSettings(company.owner, { shareNew: true, maskedWords: ["Acme"] });
    await company.post({ title: "Ada sells to Acme and Globex" });
    const file = await save();
    await updateSettings(company.owner, { ownerName: "Ada", shareNew: false, maskedWords: ["Globex"] });
    await restoreFrom(file);
    await company.post();
    expect((await readGuestView(company.owner)).discussions).toMatchObject([
      { title: "[hidden] sells to [hidden] and [hidden]" },
    ]);
  });

  it("undoes no pause, and raises no agent's budget", async () => {
    const { company, save, restoreFrom } = await start();
    const [id, other] = ["infra-lead", "finance-lead"];
    await setBudget(company.owner, { id, dailyUsd: 5, dailyTokens: null });
    await setBudget(company.owner, { id: other, dailyUsd: 2, dailyTokens: 700 });
    const file = await save();
    await setBudget(company.owner, { id: other, dailyUsd: 9, dailyTokens: null });
    await setBudget(company.owner, { id, dailyUsd: 1, dailyTokens: 500 });
    await pauseAgent(company.owner, { id });
    await pauseAll(company.owner);
    await restoreFrom(file);

    const pausedAt = expect.any(String);
    expect(await readCondition(company.owner, { id })).toMatchObject({
      pausedAt,
      dailyUsd: 1,
      dailyTokens: 500,
    });
    expect(await readCondition(company.owner, { id: other })).toMatchObject({
      dailyUsd: 2,
      dailyTokens: 700,
    });
    expect((await readNeedsYou(company.owner)).paused).toMatchObject({ all: true, agentIds: [id] });
  });

  it("gives no agent back a freedom, and makes no call that was waiting", async () => {
    const { company, save, restoreFrom } = await start();
    const set = (tool, level) => setPermission(company.owner, { tool, level, agentId: "infra-lead" });
    await set("rerun_job", "auto");
    await set("send_notice", "auto");
    const { db } = company.system;
    const call = {
      id: "c",
      errandId: "e",
      step: 1,
      subject: "",
      request: "",
      agentId: "infra-lead",
      title: "",
    };
    const open = { tool: "rerun_job", state: "waiting", arguments: {}, result: [], createdAt: "" };
    await db.toolCall.create({ data: { ...call, ...open } });
    const file = await save();
    await set("rerun_job", null);
    await set("read_spend", "deny");
    await restoreFrom(file);

    const rows = await company.system.db.toolPermission.findMany({ orderBy: { tool: "asc" } });
    expect(rows.map(({ tool, level }) => `${tool} ${level}`)).toEqual([
      "read_spend deny",
      "send_notice auto",
    ]);
    expect(await company.system.db.toolCall.findMany()).toMatchObject([{ state: "interrupted" }]);
  });

  it("stays ended when only another backup knows of it", async () => {
    const { company, dataDir, database, save, restoreFrom } = await start();
    const key = await createKey(company.owner, { name: "Key", scope: "agent" });
    const file = await save();
    await revokeKey(company.owner, key);
    await backUp({ dataDir, kind: "daily", now: company.clock.now() });

    await restoreFrom(file, { first: () => copyFileSync(import.meta.filename, database) });
    expect(await actorForKey(company.system, key.secret)).toEqual({ kind: "anonymous" });
  });

  it("can all be revoked where nothing is known", async () => {
    const { company, save, wipe, restoreFrom } = await start();
    const { secret } = await createKey(company.owner, { name: "Key", scope: "agent" });
    const report = await restoreFrom(await save(), { first: wipe, revokeKeys: true });
    expect(report).toMatchObject({ revokedKeys: [{ name: "Key" }], revivedKeys: [] });
    expect(await actorForKey(company.system, secret)).toEqual({ kind: "anonymous" });
  });
});
