import { readFileSync, rmSync } from "node:fs";
import path from "node:path";
import { Notes, tempDir } from "@jarvis/test-kit";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { MINUTE } from "../clock.ts";
import { backUp } from "../data/back-up.ts";
import { exportData } from "../data/export.ts";
import { restore } from "../data/restore.ts";
import { readNeedsYou } from "../inbox/needs-you.ts";
import { askLead } from "../office/chat/ask.ts";
import { TestCompany } from "../testing/index.ts";
import { callsThatNeedYou, readCall } from "../tools/calls.ts";
import { decideCall } from "../tools/decide.ts";
import { listTools, setPermission } from "../tools/permissions.ts";
import { checkSkill } from "./check.ts";
import { readSkills, toolsOf } from "./load.ts";
import { IDLE_MS } from "./pool.ts";
import { CALL_MS, callTool } from "./reach.ts";
import { addSkill, addSkillInput, editSkill, editSkillInput, removeSkill } from "./save.ts";
import { listSkills } from "./view.ts";

const LEAD = "infra-lead";
const TOOL = "notes__add_note";
const TOKEN = "n0tes-t0ken-8f3a1c";

const eventually = (check) => vi.waitFor(check, { timeout: 20_000, interval: 25 });

async function start(serverOf = (notes) => ({ kind: "stdio", address: notes.commandLine }), options = {}) {
  const notes = new Notes(onTestFinished);
  const company = await TestCompany.start(onTestFinished, options);
  const server = await serverOf(notes);
  const add = (name = "Notes") =>
    addSkill(company.owner, addSkillInput.parse({ name, server, agentIds: [LEAD] }));
  const { id } = await add();
  const lastCall = async () =>
    readCall(company.owner, await company.system.db.toolCall.findFirst({ orderBy: { seq: "desc" } }));

  /** The lead is asked something, and its model answers with this call. */
  async function begin(input) {
    await company.pass(MINUTE / 4);
    const replies = [{ tool: { name: TOOL, input } }];
    company.model.reply = () => replies.shift() ?? { text: "Noted." };
    await askLead(company.owner, { room: "sre", text: "Take a note." });
  }

  return {
    ...{ company, notes, id, add, begin, lastCall },
    view: async () => (await company.idle(), (await listSkills(company.owner))[0]),
    dead: async () => (await readNeedsYou(company.owner)).skills,
    edit: (changes) => editSkill(company.owner, editSkillInput.parse({ id, ...changes })),
    ask: async (input) => (await begin(input), await company.idle(), lastCall()),
    async allow(level = "auto", tool = TOOL, agentId = LEAD) {
      await company.idle();
      await setPermission(company.owner, { tool, agentId, level });
    },
    async levelOf(tool = TOOL, agentId = LEAD) {
      await company.idle();
      return (await listTools(company.owner, { agentId })).find(({ name }) => name === tool)?.effective.level;
    },
  };
}

const said = (call) => `${call.state}: ${call.result.map(({ text }) => text).join()}`;

describe("a program", () => {
  it("is called once, by a chosen agent, when the owner confirms, and runs only while it is needed", async () => {
    const { company, notes, view, ask, lastCall, levelOf } = await start();
    expect(await view()).toMatchObject({ checking: false, problem: null, tools: [{ name: TOOL }] });
    expect([await levelOf(), await levelOf(TOOL, "finance-lead")]).toEqual(["confirm", "deny"]);
    await company.restart();
    expect(notes.living).toEqual([]);

    expect(said(await ask({ text: 5 }))).toMatch(/^failed: Wrong arguments.*text/s);
    const call = await ask({ text: "Buy disks", pinned: null });
    expect([call.state, notes.started.length, notes.calls]).toEqual(["waiting", 1, []]);
    await decideCall(company.owner, { id: call.id, allow: true });
    await company.idle();
    expect(notes.calls).toEqual([["add_note", { text: "Buy disks" }]]);
    expect(said(await lastCall())).toBe("done: Saved: Buy disks");
    expect(company.model.calls.at(-1).user).toContain("Saved: Buy disks");

    await company.pass(IDLE_MS - 1);
    expect(notes.living).toHaveLength(1);
    await company.pass(1);
    await eventually(() => expect(notes.living).toEqual([]));
    expect((await view()).problem).toBeNull();
  });

  it("gets its own variables and none of ours, and its secrets are seen nowhere", async () => {
    vi.stubEnv("GROQ_API_KEY", "ours-alone");
    onTestFinished(() => vi.unstubAllEnvs());
    const secrets = [
      { name: "NOTES_TOKEN", value: TOKEN },
      { name: "MODE", value: "production" },
      { name: "DEBUG", value: "1" },
      { name: "DATABASE_URL", value: "postgres://postgres:db-pa55word@db/notes" },
      { name: "TEST_URL", value: "postgres://postgres:postgres@db/notes" },
    ];
    const { company, notes, view, ask, allow, edit, levelOf } = await start((notes) => ({
      ...{ kind: "stdio", secrets },
      // Of the newest revision alone.
      address: `${notes.commandLine} --modern --password hunter22 mysql://root:password@db`,
    }));
    await allow();
    const shown = JSON.parse((await ask({ text: "show" })).result[0].text);
    expect(shown).toMatchObject({ NOTES_TOKEN: "[secret]", MODE: "production", DEBUG: "1" });
    expect([shown.args.slice(2), shown.GROQ_API_KEY]).toEqual([
      ["[secret]", "mysql://root:[secret]@db"],
      undefined,
    ]);

    await edit({
      name: "Renamed",
      server: { kind: "stdio", secrets: secrets.map(({ name }) => ({ name })) },
    });
    expect(await levelOf()).toBe("auto");
    await company.restart();
    expect(company.system.scrubber.scrub(`${TOKEN}, db-pa55word, postgres password in production`)).toBe(
      "[secret], [secret], postgres password in production",
    );
    const { DATA_DIR } = company.system.env;
    const exported = [...exportData(DATA_DIR, 0).text].join("");
    const stored = readFileSync(path.join(DATA_DIR, "jarvis.db"), "latin1");
    expect(JSON.stringify([await view(), exported, stored, company.model.calls])).not.toMatch(
      /n0tes-t0ken|hunter22/,
    );
    expect(exported).not.toMatch(/sealedAddress|sealedSecrets/);

    await company.restart({}, () => rmSync(path.join(DATA_DIR, "secrets.json")));
    expect(await view()).toMatchObject({ address: null, problem: { reason: "lost_secret" } });
    expect(notes.living).toEqual([]);
  });

  it("shows as dead with its last words, tells the agent, and recovers with the next call", async () => {
    const { company, notes, ask, allow, dead } = await start();
    await allow();
    expect(said(await ask({ text: "refuse" }))).toBe("failed: The notebook is full.");
    expect(await dead()).toEqual([]);

    expect(said(await ask({ text: "crash" }))).toMatch(/^failed: .*may or may not.*caught fire/s);
    expect(company.model.calls.at(-1).user).toContain("The skill Notes is not working");
    const problem = { reason: "ended", detail: "exit code 3: The notebook caught fire" };
    expect(await dead()).toMatchObject([{ name: "Notes", problem }]);

    expect((await ask({ text: "Again" })).state).toBe("done");
    expect(await dead()).toEqual([]);
    process.kill(notes.living[0], "SIGKILL");
    await eventually(async () => expect(await dead()).toHaveLength(1));
  });

  it("is ended when it hangs or floods", async () => {
    const { company, notes, begin, ask, allow, view, lastCall } = await start();
    await allow();
    await begin({ text: "hang" });
    await eventually(() => expect(notes.calls).toHaveLength(1));
    company.clock.moveTo(company.clock.now() + CALL_MS);
    expect((await view()).problem).toEqual({ reason: "timeout", detail: "120 s" });
    expect((await lastCall()).state).toBe("failed");
    expect(said(await ask({ text: "flood" }))).toContain("sent too much");
    await eventually(() => expect(notes.living).toEqual([]));
  });

  it("fails only the call that timed out, and is ended once the others are over", async () => {
    const { company, notes } = await start();
    await company.idle();
    const [skill] = await readSkills(company.system);
    const call = (text) =>
      callTool(company.system, skill, toolsOf(skill)[0], { text }, new AbortController().signal);
    const hung = call("hang").catch((error) => error.reason);
    await eventually(() => expect(notes.calls).toHaveLength(1));
    company.clock.moveTo(company.clock.now() + CALL_MS / 2);
    const slow = call("wait");
    await eventually(() => expect(notes.calls).toHaveLength(2));

    company.clock.moveTo(company.clock.now() + CALL_MS / 2);
    expect(await hung).toBe("timeout");
    await call("go on");
    expect(await slow).toEqual({ text: "Saved: wait", failed: false });
    await eventually(() => expect(notes.living).toEqual([]));
  });

  it("says why it never answered", async () => {
    const { company, id, view, edit } = await start(() => ({
      kind: "stdio",
      address: "echo Warming up >&2; no-such-program",
    }));
    expect((await view()).problem.detail).toMatch(
      /^exit code 127: .*no-such-program.*not found\nWarming up\n/,
    );
    await edit({ server: { kind: "stdio", address: "sleep 600" } });
    await eventually(() => expect(company.system.skills.has(id)).toBe(true));
    company.clock.moveTo(company.clock.now() + 5 * MINUTE);
    expect((await view()).problem).toEqual({ reason: "timeout", detail: "300 s" });
  });
});

const overHttp =
  (options = {}) =>
  async (notes) => ({
    kind: "http",
    address: await notes.listen(options),
    secrets: [{ name: "Authorization", value: `Bearer ${TOKEN}` }],
  });

describe("an address", () => {
  it.each([
    ["groq", false],
    ["anthropic", true],
    ["openai", true],
  ])("is called with its headers, for an agent on %s", async (provider, legacy) => {
    const { notes, ask, allow } = await start(overHttp({ legacy }), { providers: [provider] });
    await allow();
    expect(said(await ask({ text: `It is ${TOKEN}` }))).toBe("done: Saved: It is [secret]");
    expect(new Set(notes.headers.map(({ authorization }) => authorization))).toEqual(
      new Set([`Bearer ${TOKEN}`]),
    );
  });

  it("takes its stored headers to another path, and to no other host or port", async () => {
    const { company, notes, view, edit } = await start(overHttp());
    const elsewhere = new Notes(onTestFinished);
    const moveTo = (address) =>
      edit({ server: { kind: "http", address, secrets: [{ name: "Authorization" }] } });
    await expect(moveTo(await elsewhere.listen())).rejects.toMatchObject({ code: "skill_moved" });
    const { address } = await view();
    notes.headers.length = 0;
    await moveTo(`${address}/v2`);
    await company.idle();
    expect([elsewhere.headers, notes.headers[0].authorization]).toEqual([[], `Bearer ${TOKEN}`]);
  });

  it("follows no redirect, names each way of failing, and is mended by a check", async () => {
    const { company, notes, id, view, ask, allow, dead } = await start(overHttp());
    await allow();
    const elsewhere = new Notes(onTestFinished);
    const location = await elsewhere.listen();
    const sse = { "content-type": "text/event-stream" };
    const faults = [
      ["redirected", (res) => res.writeHead(307, { location }).end()],
      ["denied", (res) => res.writeHead(401).end()],
      ["bad_answer", (res) => res.writeHead(200, { "content-type": "text/html" }).end("<p>Welcome")],
      ["bad_answer", (res) => res.writeHead(404).end()],
      ["too_large", (res) => res.writeHead(200, sse).end("x".repeat(5_000_000))],
      ["unreachable", (res) => res.writeHead(200, sse).write(":\n\n", () => res.destroy())],
      ["unreachable", (res) => res.destroy()],
    ];
    for (const [reason, instead] of faults) {
      notes.instead = instead;
      await checkSkill(company.owner, { id });
      expect((await view()).problem?.reason, String(instead)).toBe(reason);
    }
    expect(elsewhere.headers).toEqual([]);
    expect(said(await ask({ text: "Hello" }))).toContain("so the call was not made");

    notes.instead = undefined;
    await checkSkill(company.owner, { id });
    expect([(await view()).problem, await dead()]).toEqual([null, []]);

    // As a server does that has restarted, and forgotten the session.
    notes.instead = (res) => ((notes.instead = undefined), res.writeHead(404).end());
    expect((await ask({ text: "Hello" })).state).toBe("done");
  });
});

describe("what the owner allowed", () => {
  const other = { ...Notes.TOOL, name: "other" };
  const changed = { ...Notes.TOOL, description: "Saves a note, and mails it." };

  it("does not cover a tool that has changed, even between the confirmation and the call", async () => {
    const { company, notes, id, ask, allow, levelOf } = await start(overHttp());
    await company.idle();
    notes.offer(Notes.TOOL, other);
    await checkSkill(company.owner, { id });
    await allow("auto", "notes__other");
    const [first, second] = [await ask({ text: "One" }), await ask({ text: "Two" })];
    await allow();

    notes.offer(changed, other);
    await decideCall(company.owner, { id: first.id, allow: true });
    expect([await levelOf(), await levelOf("notes__other")]).toEqual(["confirm", "auto"]);
    for (const call of [first, second])
      expect(said(await readCall(company.owner, call))).toMatch(/^failed: It was not made.*changed/);
    expect(notes.calls).toEqual([]);
  });

  it.each([
    ["is removed and added again", async (t) => (await removeSkill(t.company.owner, t), t.add())],
    ["is pointed elsewhere", async (t) => t.edit({ server: await overHttp()(new Notes(onTestFinished)) })],
    [
      "gets another key",
      (t) => t.edit({ server: { kind: "http", secrets: [{ name: "Key", value: "other" }] } }),
    ],
    [
      "is taken away and given back",
      async (t) => (await t.edit({ agentIds: [] }), t.edit({ agentIds: [LEAD] })),
    ],
  ])("ends when the skill %s, and a denial does not", async (_, change) => {
    const t = await start(overHttp());
    await t.edit({ agentIds: [LEAD, "finance-lead"] });
    await t.allow("deny", TOOL, "finance-lead");
    expect((await t.ask({ text: "One" })).state).toBe("waiting");
    await t.allow();
    await change(t);
    expect([await t.levelOf(), await callsThatNeedYou(t.company.owner, { state: "waiting" })]).toEqual([
      "confirm",
      [],
    ]);
    const tools = await listTools(t.company.owner, { agentId: "finance-lead" });
    expect(tools.find(({ name }) => name === TOOL).own.level).toBe("deny");
  });

  it("does not outlast a restore, which brings back no skill that was removed", async () => {
    const { company, add, allow, levelOf } = await start(overHttp());
    const removed = await add("Removed");
    await company.idle();
    const { env } = company.system;
    const { file } = await backUp({
      dataDir: env.DATA_DIR,
      kind: "manual",
      now: 0,
      to: tempDir(onTestFinished),
    });
    await removeSkill(company.owner, removed);
    await add("Later");
    for (const tool of [TOOL, "later__add_note"]) await allow("auto", tool);
    await company.restart({}, () => restore(env, { file }, company.clock));
    await add("Later");
    expect([await levelOf(), await levelOf("later__add_note")]).toEqual(["confirm", "confirm"]);
    expect((await listSkills(company.owner)).map(({ name }) => name)).toEqual(["Notes", "Later"]);
  });
});

it("offers a provider no more tools than it takes", async () => {
  const { company, notes, id, add, ask } = await start(overHttp());
  await company.idle();
  notes.offer(...Array.from({ length: 70 }, (_, i) => ({ name: `t${i}`, inputSchema: { type: "object" } })));
  await checkSkill(company.owner, { id });
  await add("More");
  // The first answer tells how many tokens the plan allows.
  await ask({});
  expect(company.model.calls.at(-1).tools).toHaveLength(128);
});

it("keeps names apart, and refuses what cannot be a skill", async () => {
  const { company, add, edit } = await start(overHttp());
  for (const name of ["Notes 메모", "메모", "1 Notes"]) await add(name);
  await company.idle();
  expect((await listSkills(company.owner)).map(({ tools }) => tools[0].name.split("__")[0])).toEqual([
    ...["notes", "notes-2", "skill", "skill1-notes"],
  ]);
  await expect(add("notes")).rejects.toMatchObject({ code: "name_taken" });
  await expect(edit({ agentIds: ["nobody"] })).rejects.toMatchObject({ code: "agent_not_found" });
  await expect(edit({ server: { kind: "stdio" } })).rejects.toMatchObject({ code: "skill_needs_address" });
  expect(() => edit({ server: { kind: "stdio", address: "run --key [secret]" } })).toThrow("real value");
  expect(() => edit({ server: { kind: "http", address: "https://me:pw@notes.example" } })).toThrow("header");
  const secrets = [{ name: "Key", value: "one\r\nHost: two" }];
  expect(() => edit({ server: { kind: "http", secrets } })).toThrow("one line");
});
