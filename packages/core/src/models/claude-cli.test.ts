import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { StandIn, tempDir } from "@jarvis/test-kit";
import { afterEach, expect, it, onTestFinished, vi } from "vitest";
import { z } from "zod";
import { DAY, HOUR } from "../clock.ts";
import {
  answer,
  INIT,
  NOT_SIGNED_IN,
  request,
  result,
  usageLimit,
} from "../coding-agents/testing/claude-events.ts";
import { checkModels } from "../data/diagnose-settings.ts";
import { TestCompany } from "../testing/index.ts";
import { askForObject, askForStep, askForText } from "./gateway.ts";
import { testProvider } from "./probe.ts";
import { listProviders, saveProvider } from "./providers.ts";

afterEach(() => vi.unstubAllEnvs());

const QUESTION = {
  ...{ purpose: "reply", agentId: null, role: "fast", answerTokens: 100 },
  prompt: { instructions: "Be brief.", quotes: [], task: "What does it cost?" },
};

async function start() {
  const cli = new StandIn(onTestFinished, "claude");
  // Nothing else is on it, so that no test reaches a real one.
  vi.stubEnv("PATH", cli.folder);
  vi.stubEnv("ANTHROPIC_API_KEY", "the-server's-own-key");
  const { owner, clock } = await TestCompany.start(onTestFinished, { providers: [] });
  await saveProvider(owner, { id: "claudecli" });
  const stop = new AbortController();
  const run = { signal: stop.signal, subject: "post:1", note: null, saveNote: async () => undefined };
  return { cli, owner, run, stop, now: clock.now() };
}

it("streams a reply from a CLI that has no tool, folder or secret, and counts it in tokens", async () => {
  const { cli, owner, run } = await start();
  cli.plays({
    before: 'pwd > "$call.folder"; ls -A >> "$call.folder"; cp ../system.txt "$call.system"',
    events: answer("It costs $16."),
  });
  const drafts = [];

  expect(await askForText(owner, run, { ...QUESTION, onText: (text) => drafts.push(text) })).toBe(
    "It costs $16.",
  );
  expect(drafts).toEqual(["It", "It costs", "It costs $16."]);
  expect(await owner.db.modelCall.findMany()).toMatchObject([
    { provider: "claudecli", model: "haiku", inputTokens: 1200, outputTokens: 50, costUsd: null },
  ]);
  expect((await listProviders(owner))[0]).toMatchObject({
    hosted: true,
    cli: true,
    missing: null,
    problem: null,
  });

  const [{ args, env, input }] = cli.calls;
  expect(input).toBe("What does it cost?");
  expect(args.join(" ")).toMatch(
    /--safe-mode --setting-sources {2}--strict-mcp-config .* --tools {2}--no-session-persistence/,
  );
  expect(env).toMatchObject({ CLAUDE_CODE_DISABLE_ATTACHMENTS: "1", CLAUDE_CODE_MAX_OUTPUT_TOKENS: "4100" });
  expect(env.ANTHROPIC_API_KEY).toBeUndefined();
  expect(readFileSync(path.join(cli.folder, "0.system"), "utf8")).toMatch(/^Be brief\./);
  const [folder, ...files] = readFileSync(path.join(cli.folder, "0.folder"), "utf8").trim().split("\n");
  expect([files, existsSync(path.dirname(folder))]).toEqual([[], false]);
});

it("stops a reply that runs out of room, and takes a structured one at the repair", async () => {
  const { cli, owner, run } = await start();
  cli.plays(
    { events: [INIT, ...request([{ type: "text", text: "Well" }], "max_tokens")], after: "sleep 600" },
    { events: [INIT, ...request([], "tool_use"), result("", { structured_output: { price: 16 } })] },
  );
  expect(await askForObject(owner, run, QUESTION, z.object({ price: z.number() }))).toEqual({ price: 16 });
  const { args, input } = cli.calls[1];
  expect(JSON.parse(args[args.indexOf("--json-schema") + 1]).required).toEqual(["price"]);
  expect(input).toContain("It ran out of room");
});

it("waits until its usage limit ends, and is not run again before", async () => {
  const { cli, owner, run, now } = await start();
  const until = now + 3 * DAY + HOUR;
  cli.plays({ events: usageLimit(until), after: "exit 1" });
  for (let i = 0; i < 2; i++)
    await expect(askForText(owner, run, QUESTION)).rejects.toMatchObject({ reason: "rate_limited", until });
  expect(cli.calls).toHaveLength(1);
});

it("says that it is not signed in, is too old, or is not installed", async () => {
  const { cli, owner, run } = await start();
  cli.plays(
    { events: NOT_SIGNED_IN, after: "exit 1" },
    { after: `echo "error: unknown option '--safe-mode'" >&2; exit 1` },
  );
  const fault = async () => (await testProvider(owner, { id: "claudecli" }, run.signal)).problem.detail;

  expect(await fault()).toMatch(/^Claude CLI: It is not signed in\. Run "claude auth login"/);
  expect(await fault()).toMatch(/^Claude CLI: It is too old/);
  vi.stubEnv("PATH", tempDir(onTestFinished));
  expect(await fault()).toMatch(/^Claude CLI: It is not installed\. Run "npm install/);
  expect(JSON.stringify(await checkModels(owner.env))).toMatch(/"Claude CLI: It is not installed/);
  const { _sum } = await owner.db.modelCall.aggregate({ _sum: { inputTokens: true } });
  expect(_sum.inputTokens).toBe(0);
});

it("leaves no process when its job is cancelled", async () => {
  const { cli, owner, run, stop } = await start();
  cli.plays({ events: answer("It costs").slice(0, -1), after: "exec sleep 600" });
  const onText = () => stop.abort(new Error("Cancelled"));
  await expect(askForText(owner, run, { ...QUESTION, onText })).rejects.toThrow("Cancelled");
  expect(() => process.kill(cli.calls[0].pid, 0)).toThrow("ESRCH");
});

it("is offered tools in words, and its calls are not shown as its answer", async () => {
  const { cli, owner, run } = await start();
  cli.plays({
    before: 'cp ../system.txt "$call.system"',
    events: answer('{"tool_calls":[{"name":"read_price","arguments":{"plan":"pro"}}]}'),
  });
  const drafts = [];
  const tools = [{ name: "read_price", description: "A plan's price", parameters: { type: "object" } }];

  expect(await askForStep(owner, run, { ...QUESTION, onText: (text) => drafts.push(text) }, tools)).toEqual({
    text: "",
    calls: [{ name: "read_price", arguments: '{"plan":"pro"}' }],
  });
  expect(drafts.at(-1)).toBe("");
  expect(readFileSync(path.join(cli.folder, "0.system"), "utf8")).toContain("A plan's price");
});
