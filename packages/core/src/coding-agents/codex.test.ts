import { existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import path from "node:path";
import { ModelServer, StandIn, tempDir } from "@jarvis/test-kit";
import { afterEach, expect, it, onTestFinished, vi } from "vitest";
import { MINUTE } from "../clock.ts";
import { TestDesk } from "./testing/index.ts";

// As Codex 0.177.4 prints them.
const THREAD = "01a2cefd-2705-7372-8bc3-a35f7c48fcbc";
const STARTED = [{ type: "thread.started", thread_id: THREAD }, { type: "turn.started" }];
const item = (fields, type = "item.completed") => ({ type, item: { id: "item_1", ...fields } });
const says = (text) => item({ type: "agent_message", text });
const tokens = (requests) => ({
  input_tokens: 1200 * requests,
  cached_input_tokens: 200 * requests,
  output_tokens: 50 * requests,
});
const completed = (requests) => ({ type: "turn.completed", usage: tokens(requests) });
const failed = (message) => [
  ...STARTED,
  { type: "error", message },
  { type: "turn.failed", error: { message } },
];
const records = (requests) => {
  const record = {
    type: "token_usage_record",
    payload: { model: "gpt-5", thread_token_usage: tokens(requests) },
  };
  const day = '"$CODEX_HOME"/sessions/2027/03/02';
  return `mkdir -p ${day}; echo '${JSON.stringify(record)}' >> ${day}/rollout-09-00-00-${THREAD}.jsonl`;
};
/** gpt-5, for one request. */
const PRICE = (1000 * 1.25 + 200 * 0.125 + 50 * 10) / 1e6;

afterEach(() => vi.unstubAllEnvs());

async function start(options) {
  const desk = await TestDesk.start(onTestFinished, options);
  const cli = new StandIn(onTestFinished, "codex");
  const take = (agent = {}, turn = {}) => desk.take({ kind: "codex", program: cli.file, ...agent }, turn);
  return { desk, cli, take, home: path.join(desk.box.own, "home/.codex") };
}

it("shows what it says and does, and prices each turn of a thread alone", async () => {
  const { desk, cli, take } = await start();
  const command = { type: "command_execution", command: "npm test" };
  const first = [
    item({ type: "error", message: "Model metadata not found." }),
    says("Looking."),
    item(command, "item.started"),
    item({ type: "file_change", changes: [{ path: `${desk.box.work}/a.md`, kind: "add" }] }),
    says("Done."),
    item(command),
    item({ type: "reasoning", text: "Private thought." }),
  ];
  cli.plays(
    { before: records(2), events: [...STARTED, ...first, completed(2)] },
    { before: records(3), events: [...STARTED, says("Mended."), completed(5)] },
  );

  const taken = await take({}, { env: { OPENAI_API_KEY: "the-project's-key" } });
  expect(taken).toMatchObject({ ending: "finished", text: "Done.", sessionId: THREAD });
  expect(taken.transcript).toBe("Looking.\n\n[shell: npm test]\n\n[edit: a.md]\nDone.\n");
  const { usage } = await take({}, { sessionId: THREAD });
  expect(usage[0]).toEqual({ tokens: 1250, costUsd: expect.closeTo(PRICE, 8) });
  expect(usage.at(-1)).toEqual({ tokens: 3750, costUsd: expect.closeTo(3 * PRICE, 8) });
  expect(cli.calls[0].env.CODEX_API_KEY).toBe("the-project's-key");
  expect(cli.calls[1].args.slice(0, 3)).toEqual(["exec", "resume", THREAD]);
});

it("counts what a turn had used when it is stopped", async () => {
  const { cli, take } = await start();
  cli.plays({ before: records(4), events: STARTED, after: "sleep 600" });
  const stop = new AbortController();
  const onUsage = vi.fn();
  const onSession = () => stop.abort(new Error("Paused"));

  await expect(take({}, { signal: stop.signal, onUsage, onSession })).rejects.toThrow("Paused");
  expect(onUsage).toHaveBeenLastCalledWith({ tokens: 5000, costUsd: expect.closeTo(4 * PRICE, 8) });
});

it("tells a plan's limit, with its end, from a wrong key", async () => {
  const { desk, cli, take } = await start();
  const limit = "You’ve hit your usage limit. Upgrade to Pro or try again at";
  const retry = "Reconnecting... 1/5 (exceeded retry limit, last status: 429 Too Many Requests)";
  cli.plays(
    { events: failed(`${limit} 4:04 PM.`) },
    { events: failed(`${limit} Mar 3rd, 2027 12:30 AM.`) },
    { events: failed("unexpected status 401 Unauthorized: Missing bearer") },
    { events: [...STARTED, { type: "error", message: retry }], after: "sleep 600" },
  );

  expect(await take()).toMatchObject({ ending: "quota", until: Date.parse("2027-03-02T16:05Z") });
  expect(await take()).toMatchObject({ ending: "quota", until: Date.parse("2027-03-03T00:31Z") });
  expect(await take()).toMatchObject({
    ending: "failed",
    detail: expect.stringMatching(/^It has no key that works/),
  });
  const sleeping = take();
  await vi.waitUntil(() => desk.transcript.includes("429"), 20_000);
  await desk.company.pass(2 * MINUTE);
  expect(await sleeping).toMatchObject({ ending: "quota", until: null });
});

it("starts afresh if the thread is gone, and takes no message from before a tool for its last", async () => {
  const { cli, take } = await start();
  const command = item({ type: "command_execution", command: "ls" }, "item.started");
  cli.plays(
    { after: "echo 'Error: thread/resume failed: no rollout found' >&2; exit 1" },
    { events: [...STARTED, says('{"verdict": "approved"}'), command, completed(1)] },
  );
  expect(await take({}, { sessionId: "old" })).toMatchObject({
    ending: "finished",
    text: "",
    sessionId: THREAD,
  });
  expect(cli.calls[1].args).not.toContain("resume");
});

it("confines an unconfined reviewer itself, and writes through no link that a turn has left", async () => {
  const { desk, cli, take, home } = await start({ providers: ["groq"] });
  const elsewhere = tempDir(onTestFinished);
  mkdirSync(path.dirname(home));
  symlinkSync(elsewhere, home);
  cli.plays({ events: [...STARTED, says("Fine."), completed(1)] });
  await take({ provider: "groq" }, { role: "reviewer" });

  expect(readdirSync(elsewhere)).toEqual([]);
  expect(readFileSync(path.join(home, "config.toml"), "utf8").split("\n")).toEqual(
    expect.arrayContaining([
      'sandbox_mode = "read-only"',
      `projects."${desk.box.work}".trust_level = "untrusted"`,
      `model_providers.jarvis.base_url = "${desk.company.model.baseUrl("groq")}/openai/v1"`,
    ]),
  );
  expect(cli.calls[0].env.JARVIS_MODEL_KEY).toBe(ModelServer.KEY);
});

it("lends its login without the refresh token, and for the turn alone", async () => {
  const { cli, take, home } = await start();
  const owners = tempDir(onTestFinished);
  vi.stubEnv("HOME", owners);
  mkdirSync(path.join(owners, ".codex"));
  const login = {
    id_token: "the-id-token",
    access_token: "the-access-token",
    refresh_token: "the-refresh-token",
  };
  writeFileSync(
    path.join(owners, ".codex/auth.json"),
    JSON.stringify({ OPENAI_API_KEY: null, tokens: login }),
  );
  cli.plays({
    before: `cp "$CODEX_HOME/auth.json" ${cli.folder}`,
    events: [...STARTED, says("I hold the-access-token"), completed(1)],
  });

  expect((await take({ login: true })).transcript).toBe("I hold [secret]\n");
  expect(JSON.parse(readFileSync(path.join(cli.folder, "auth.json"), "utf8")).tokens).toEqual({
    ...login,
    refresh_token: "",
  });
  expect(existsSync(path.join(home, "auth.json"))).toBe(false);
});
