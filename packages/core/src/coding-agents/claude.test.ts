import { mkdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import { ModelServer, StandIn, tempDir } from "@jarvis/test-kit";
import { afterEach, expect, it, onTestFinished, vi } from "vitest";
import { HOUR } from "../clock.ts";
import {
  answer,
  INIT,
  NOT_SIGNED_IN,
  refusal,
  request,
  result,
  SESSION,
  usageLimit,
} from "./testing/claude-events.ts";
import { TestDesk } from "./testing/index.ts";

afterEach(() => vi.unstubAllEnvs());

async function start(options) {
  const desk = await TestDesk.start(onTestFinished, options);
  const cli = new StandIn(onTestFinished, "claude");
  const take = (agent = {}, turn = {}) => desk.take({ kind: "claude", program: cli.file, ...agent }, turn);
  return { desk, cli, take, now: desk.company.clock.now() };
}

it("shows what it says and does, and counts a resumed turn's cost alone, as it comes", async () => {
  const { desk, cli, take } = await start();
  const edit = { type: "tool_use", name: "Edit", input: { file_path: `${desk.box.work}/prices.md` } };
  cli.plays({
    events: [
      "Not JSON",
      { type: "a_new_kind" },
      INIT,
      ...request([{ type: "text", text: "Looking." }, edit], "tool_use"),
      { type: "user", message: { content: "x".repeat(2_500_000) } },
      ...request([{ type: "text", text: "Done." }]),
      result("Done.", { total_cost_usd: 3, model_usage_since_last_result: { sonnet: { costUSD: 0.006 } } }),
    ],
  });
  const taken = await take({}, { sessionId: SESSION, budgetUsd: 1.5 });

  expect(taken).toMatchObject({ ending: "finished", text: "Done.", sessionId: SESSION });
  expect(taken.transcript).toBe("Looking.\n\n[Edit: prices.md]\nDone.\n");
  expect(taken.usage).toContainEqual({ tokens: 1250, costUsd: expect.closeTo(0.00252, 8) });
  expect(taken.usage.at(-1)).toEqual({ tokens: 2500, costUsd: 0.006 });
  expect(cli.calls[0].input).toBe("Add a price list.");
  expect(cli.calls[0].args).toEqual(expect.arrayContaining([`--resume=${SESSION}`, "--max-budget-usd=1.5"]));
});

it("starts afresh if the session is gone, but not after a fault that is no session's", async () => {
  const { cli, take } = await start();
  const gone = result("", {
    subtype: "error_during_execution",
    is_error: true,
    errors: ["No conversation found"],
  });
  cli.plays({ events: [gone], after: "exit 1" }, { events: answer("Done.") }, { events: NOT_SIGNED_IN });

  expect(await take({}, { sessionId: "old" })).toMatchObject({ text: "Done.", sessionId: SESSION });
  expect((await take({}, { sessionId: SESSION })).detail).toMatch(/^It has no key that works.*Not logged in/);
  expect(cli.calls.map(({ args }) => args.find((arg) => arg.startsWith("--resume")))).toEqual([
    "--resume=old",
    undefined,
    `--resume=${SESSION}`,
  ]);
});

it("waits out a usage limit, and does not sleep through a long retry", async () => {
  const { cli, take, now } = await start();
  const retry = {
    ...INIT,
    subtype: "api_retry",
    error: "rate_limit",
    error_status: 429,
    retry_delay_ms: HOUR,
  };
  cli.plays({ events: usageLimit(now + 2 * HOUR), after: "exit 1" }, { events: [retry], after: "sleep 600" });

  expect(await take()).toMatchObject({ ending: "quota", until: now + 2 * HOUR, transcript: "" });
  expect(await take()).toMatchObject({ ending: "quota", until: now + HOUR });
});

it("fails with a cause when the CLI is missing, the provider is not connected, or the last event is lost", async () => {
  const { cli, take } = await start();
  cli.plays({ events: answer("Done.").slice(0, -1), after: "echo 'Error: out of memory' >&2" });

  expect((await take({ program: "no-such-claude" })).detail).toMatch(
    /not installed.*npm install --global @anthropic-ai/,
  );
  expect((await take({ provider: "anthropic" })).detail).toBe(
    "Anthropic is not connected. Connect it in Settings.",
  );
  expect(await take()).toMatchObject({
    ending: "failed",
    detail: "Claude Code: It ended (exit code 0) before its turn was complete. Error: out of memory",
  });
});

it("gives a reviewer no writing tool, and loads nothing from the worktree", async () => {
  const { desk, cli, take } = await start();
  // A confined stand-in cannot record its call, so it answers with it.
  const echo = path.join(tempDir(onTestFinished), "claude");
  writeFileSync(echo, `#!/bin/sh\necho '${JSON.stringify(result("'\"$*\"'")).replaceAll('\\"', '"')}'`, {
    mode: 0o755,
  });
  const confined = await take({ program: echo }, { role: "reviewer", box: { ...desk.box, confined: true } });
  cli.plays({ events: answer("Fine.") });
  await take({}, { role: "reviewer" });
  const unconfined = cli.calls[0].args.join(" ");

  expect(confined.text).toMatch(
    /--permission-mode=dontAsk --allowedTools=Read,Glob,Grep(,Bash\(git \w+ \*\))+ /,
  );
  expect(unconfined).toContain("--tools=Read,Glob,Grep --restricted --permission-mode=dontAsk");
  for (const args of [confined.text, unconfined]) {
    expect(args).toContain("--safe-mode --setting-sources  --strict-mcp-config");
    expect(args).not.toMatch(/Edit|Write|Web/);
  }
});

it("uses the project's provider in place of any other key, and never shows the key", async () => {
  const { desk, cli, take } = await start({ providers: ["anthropic", "openai"] });
  const echoed = [INIT, ...request([{ type: "text", text: `It is ${ModelServer.KEY}.` }])];
  cli.plays(
    { events: [...echoed, ...refusal("Invalid API key", "authentication_failed", 401)] },
    { events: [...answer("Done.").slice(0, -1), result("Done.", { total_cost_usd: 9 })] },
  );
  const env = { ANTHROPIC_API_KEY: "for-the-shop's-tests" };

  expect(await take({ provider: "anthropic" }, { env })).toMatchObject({
    detail: expect.stringMatching(/^The key for Anthropic was refused/),
    transcript: "It is [secret].\n",
  });
  expect((await take({ provider: "custom" }, { env })).usage.at(-1)).toEqual({ tokens: 1250, costUsd: null });
  const [hosted, local] = cli.calls;
  expect(hosted.env.ANTHROPIC_API_KEY).toBe(ModelServer.KEY);
  expect(local.env).toMatchObject({ ANTHROPIC_API_KEY: "", ANTHROPIC_DEFAULT_HAIKU_MODEL: "local-model" });
  expect(`${local.env.ANTHROPIC_BASE_URL}/v1`).toBe(desk.company.model.baseUrl("openai"));
  expect(local.args.join(" ")).not.toMatch(/Web|budget/);
});

it.skipIf(process.platform === "darwin")(
  "lends only the access token, once the owner's CLI has renewed it",
  async () => {
    const { cli, take, now } = await start();
    const home = tempDir(onTestFinished);
    vi.stubEnv("HOME", home);
    expect((await take({ login: true })).detail).toMatch(/There is no login.*claude auth login/);

    const login = (accessToken, expiresAt) =>
      JSON.stringify({ claudeAiOauth: { accessToken, refreshToken: "the-refresh-token", expiresAt } });
    mkdirSync(path.join(home, ".claude"));
    writeFileSync(path.join(home, ".claude/.credentials.json"), login("the-stale-token", now - 1));
    cli.plays(
      {
        before: `echo '${login("the-fresh-token", now + HOUR)}' > ~/.claude/.credentials.json`,
        events: answer("Hi"),
      },
      { events: answer("I hold the-fresh-token") },
    );

    expect((await take({ login: true })).transcript).toBe("I hold [secret]\n");
    expect(cli.calls[1].env.CLAUDE_CODE_OAUTH_TOKEN).toBe("the-fresh-token");
    expect(JSON.stringify(cli.calls[1])).not.toContain("the-refresh-token");
  },
);
