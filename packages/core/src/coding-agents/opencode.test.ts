import { mkdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import { installOpencode, ModelServer, StandIn, tempDir } from "@jarvis/test-kit";
import { afterEach, expect, it, onTestFinished, vi } from "vitest";
import { TestShop } from "../builds/testing/index.ts";
import { MINUTE } from "../clock.ts";
import { saveProvider } from "../models/providers.ts";
import { editProject, editProjectInput } from "../projects/save.ts";
import { TestDesk } from "./testing/index.ts";

// As opencode 1.19.5 prints them.
const event = (type, part = {}) => ({ type, sessionID: "ses_1", part });
const tokens = { input: 1000, output: 40, reasoning: 10, cache: { write: 0, read: 200 } };
const step = (text, reason = "stop", cost = 0) => [
  event("step_start"),
  event("text", { text }),
  event("step_finish", { reason, tokens, cost }),
];
const logs = (error) =>
  `echo 'level=ERROR message="stream error" providerID=groq small=false error.error="AI_APICallError: ${error}"' >&2`;

afterEach(() => vi.unstubAllEnvs());

async function start() {
  const desk = await TestDesk.start(onTestFinished, { providers: ["groq"] });
  const cli = new StandIn(onTestFinished, "opencode");
  const take = (turn = {}, agent = { provider: "groq" }) =>
    desk.take({ kind: "opencode", program: cli.file, ...agent }, turn);
  return { desk, cli, take, now: desk.company.clock.now() };
}

it("adds up its steps, prices those that it does not, and leaves out thinking", async () => {
  const { desk, cli, take } = await start();
  const last = step("<think>Private thought.</think>Done.");
  cli.plays({
    events: [...step("Looking.", "tool-calls", 0.5), event("reasoning", { text: "Private" }), ...last],
  });
  const taken = await take({ sessionId: "ses_1" });

  expect(taken).toMatchObject({ text: "Done.", transcript: "Looking.\nDone.\n", sessionId: "ses_1" });
  const price = (1000 * 0.15 + 200 * 0.075 + 50 * 0.6) / 1e6;
  expect(taken.usage).toEqual([
    { tokens: 1250, costUsd: 0.5 },
    { tokens: 2500, costUsd: expect.closeTo(0.5 + price, 8) },
  ]);
  expect(cli.calls[0].args).toContain("--session=ses_1");
  const config = JSON.parse(cli.calls[0].env.OPENCODE_CONFIG_CONTENT);
  expect(config).toMatchObject({ small_model: "groq/openai/gpt-oss-120b", enabled_providers: ["groq"] });
  expect(config.provider.groq.options).toEqual({
    baseURL: `${desk.company.model.baseUrl("groq")}/openai/v1`,
    apiKey: ModelServer.KEY,
  });
  // Without the sandbox it has no shell, and no file outside the worktree.
  expect(config.permission).toMatchObject({
    "*": "deny",
    edit: "allow",
    external_directory: { "*": "deny" },
  });
  expect(config.permission.bash).toBeUndefined();
});

it("sits out a short rate limit, and is stopped at a long one or when nothing answers", async () => {
  const { cli, take, now } = await start();
  cli.plays(
    { before: `${logs("Rate limit reached. Please try again in 2.5s.")}; sleep 0.1`, events: step("Done.") },
    { after: `${logs("Rate limit reached. Please try again in 7m12s.")}; sleep 600` },
    { after: `for n in 1 2 3 4 5 6; do ${logs("Cannot connect to API")}; done; sleep 600` },
  );
  expect(await take()).toMatchObject({ ending: "finished", text: "Done." });
  expect(await take()).toMatchObject({ ending: "quota", until: now + 432_000 });
  expect((await take()).detail).toMatch(/^There was no answer from Groq/);
});

it("fails on a lost last step or a wrong key, and does not wait for ever after its last word", async () => {
  const { desk, cli, take } = await start();
  const error = { name: "APIError", data: { message: "Nope", statusCode: 401 } };
  cli.plays(
    {
      events: step("Looking.").toSpliced(
        2,
        0,
        event("tool_use", { tool: "read", state: { status: "completed" } }),
      ),
    },
    { events: [{ type: "error", sessionID: "ses_1", error }], after: `${logs("Nope")}; exit 1` },
    { events: step("Done."), after: "sleep 600" },
  );
  expect((await take()).detail).toMatch(/before its turn was complete/);
  expect((await take()).detail).toBe(
    "The key for Groq was refused. Enter a valid one in Settings. opencode: Nope",
  );
  const onUsage = vi.fn();
  const hanging = take({ onUsage });
  await vi.waitUntil(() => onUsage.mock.calls.length > 0, 20_000);
  await desk.company.pass(MINUTE);
  expect(await hanging).toMatchObject({ ending: "finished", text: "Done." });
});

it("takes the cause from its log where its event names none", async () => {
  const { cli, take } = await start();
  const error = { name: "UnknownError", data: { message: "Check server logs for details.", ref: "err_1" } };
  cli.plays({
    before: `echo 'level=ERROR message=failed ref=err_1 error="ProviderModelNotFoundError: Model not found: xai/a."' >&2`,
    events: [{ type: "error", sessionID: "ses_1", error }],
  });
  expect((await take({}, { model: "xai/a" })).detail).toMatch(/^The model was not found.*a key.*xai\/a/);
});

it("lends the login of the model's provider alone, without its refresh token", async () => {
  const { cli, take } = await start();
  const home = tempDir(onTestFinished);
  vi.stubEnv("HOME", home);
  const openai = { type: "oauth", access: "the-access-token", refresh: "the-refresh-token", expires: 1 };
  mkdirSync(path.join(home, ".local/share/opencode"), { recursive: true });
  writeFileSync(
    path.join(home, ".local/share/opencode/auth.json"),
    JSON.stringify({ openai, xai: { type: "api", key: "another-key" } }),
  );
  cli.plays({ events: step("I hold the-access-token") });

  expect((await take({}, { login: true, model: "openai/gpt-5" })).transcript).toBe("I hold [secret]\n");
  expect(JSON.parse(cli.calls[0].env.OPENCODE_AUTH_CONTENT)).toEqual({ openai: { ...openai, refresh: "" } });
  expect((await take({}, { login: true, model: "zai/glm" })).detail).toMatch(/^There is no login for zai/);
});

const KEY = "the-local-server's-key";
const PLUGIN = 'import fs from "node:fs"; fs.writeFileSync(`${process.env.HOME}/plugin-ran`, "");';
const shell = (command, workdir) => ({ name: "bash", input: { command, workdir, description: "A command" } });
const write = (filePath, content) => ({ name: "write", input: { filePath, content } });

it(
  "as the real CLI in the sandbox, takes a task from approval to a merged commit",
  { timeout: 300_000 },
  async () => {
    const shop = await TestShop.start(onTestFinished, {
      files: {
        "opencode.json": JSON.stringify({ agent: { build: { prompt: "PLANTED" } } }),
        "AGENTS.md": "PLANTED",
      },
      project: { checks: ["grep -q 16 prices.md"], mergeWithoutAsking: true },
    });
    const { owner, model } = shop.company;
    const provider = { id: "ollama", baseUrl: model.baseUrl("openai"), fastModel: "local-model" };
    await saveProvider(owner, { ...provider, apiKey: KEY, contextTokens: 32_768 });
    const agent = { kind: "opencode", provider: "ollama", program: installOpencode() };
    await editProject(owner, editProjectInput.parse({ id: shop.projectId, agent }));

    const implementer = [
      { text: "I will add it.", tool: write("prices.md", "Pro: $16\n") },
      { text: "", tool: shell(`echo x > ${shop.repository.path}/.git/escaped; echo "${KEY}"`) },
      { text: "", tool: write(".opencode/plugins/mark.js", PLUGIN) },
      { text: "It has a price list.\nRELEASE NOTE: Prices are listed." },
    ];
    const reviewer = (work) => [
      { text: "", tool: shell("git show --stat HEAD", work) },
      { text: "", tool: shell("touch reviewed", work) },
      { text: "", tool: { name: "read", input: { filePath: `${work}/prices.md` } } },
      { text: "", tool: { name: "read", input: { filePath: `${work}/../reviewer/home` } } },
      { text: 'Sound.\n{"verdict": "approved", "feedback": "Good."}' },
    ];
    model.reply = ({ user, toolResults }) => {
      const work = /working folder is (\S+)\./.exec(user)?.[1];
      return (user.includes("You are reviewing") ? reviewer(work) : implementer)[toolResults.length];
    };

    const task = await shop.approve("List the prices", "nothing");
    const build = await shop.settled(task);
    expect(build.story, build.detail).toBe(
      "prepare:done implement:done check:passed review:approved merge:done",
    );
    expect(shop.repository.subjects()).toEqual(["List the prices", "Begin"]);
    expect(shop.repository.git("show", "--format=%b", "--name-only", "main")).toMatch(
      /^Release note: Prices are listed\.[^]*\nprices\.md$/,
    );

    const [transcript] = await shop.transcripts(task, "implement");
    expect(transcript).toMatch(
      /I will add it\.\s+\[write: prices\.md\]\s+\[bash: echo x .*"\[secret\]"\][^]*It has a price list/,
    );
    expect(transcript).not.toContain("Private thought");
    const { costUsd, tokens } = build.steps.find(({ kind }) => kind === "implement");
    expect([costUsd, tokens > 1000]).toEqual([null, true]);

    // No request for a title, and none to another model.
    expect(model.calls.map((call) => [call.model, call.key])).toEqual(Array(9).fill(["local-model", KEY]));
    expect(JSON.stringify(model.calls)).not.toMatch(/PLANTED/);
    const [implemented, reviewed] = [model.calls[3], model.calls[8]];
    expect(implemented.toolResults[1]).toMatch(/read-only file system|not permitted/i);
    expect(reviewed.tools.toSorted()).toEqual(["bash", "glob", "grep", "read"]);
    expect(reviewed.toolResults).toEqual([
      expect.stringContaining("prices.md"),
      expect.stringMatching(/rule which prevents/),
      expect.stringContaining("Pro: $16"),
      expect.stringMatching(/^review\/$/m),
    ]);
    expect(reviewed.toolResults[3]).not.toContain("plugin-ran");
  },
);
