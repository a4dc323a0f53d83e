// The part of a CLI's login that an agent is lent. A refresh token works once, so an agent that used it would sign
// the owner's own CLI out. It is therefore left behind.
import { readFile } from "node:fs/promises";
import { homedir, platform } from "node:os";
import path from "node:path";
import { eventOf, LlmError, PRESETS } from "@jarvis/llm";
import { z } from "zod";
import { iso, MINUTE } from "../clock.ts";
import { connectTo } from "../models/connect.ts";
import { runProcess } from "../process/run-process.ts";
import { NotReady, type Setting } from "./cli.ts";

export const SIGN_IN = { opencode: "opencode auth login", claude: "claude auth login", codex: "codex login" };
/** Claude Code renews a token that has less than this left. */
const RENEWS_WITHIN_MS = 5 * MINUTE;

function noLogin({ agent }: Setting, where: string): NotReady {
  const remedy = `Run "${SIGN_IN[agent.kind]}" as the user who runs Jarvis Bridge, or give the project a key.`;
  return new NotReady(`There is no login ${where}. ${remedy}`);
}

function readOwn(file: string): Promise<string> {
  return readFile(path.join(homedir(), file), "utf8").catch(() => "");
}

const claudeFile = z.object({
  claudeAiOauth: z.object({ accessToken: z.string().min(1), expiresAt: z.number().nullish() }),
});

async function readClaudeLogin(setting: Setting): Promise<z.output<typeof claudeFile>["claudeAiOauth"]> {
  let kept = "";
  if (platform() === "darwin") {
    await runProcess({
      file: "/usr/bin/security",
      args: ["find-generic-password", "-s", "Claude Code-credentials", "-w"],
      ...{ cwd: "/", env: {}, signal: setting.turn.signal },
      onOutput: (stream, text) => void (stream === "stdout" && (kept += text)),
    });
  }
  const login = eventOf(kept || (await readOwn(".claude/.credentials.json")), claudeFile)?.claudeAiOauth;
  if (!login) throw noLogin(setting, "with a Claude subscription on this machine");
  setting.ctx.scrubber.learn(login.accessToken);
  return login;
}

/** Its access token lasts some hours. A stale one is renewed by the owner's own CLI, through one tiny call. */
export async function claudeLogin(setting: Setting): Promise<string> {
  const { ctx, turn, program } = setting;
  const { accessToken, expiresAt } = await readClaudeLogin(setting);
  if (!expiresAt || expiresAt > ctx.clock.now() + RENEWS_WITHIN_MS) return accessToken;
  const preset = PRESETS.claudecli;
  await connectTo(ctx, { preset, baseUrl: "", apiKey: null }, program)
    .chat({
      ...{ model: preset.models?.fast ?? "", effort: "low", maxTokens: preset.thinkingTokens },
      ...{ system: "This is a connection test.", user: "Reply with one word.", signal: turn.signal },
    })
    .catch((error: unknown) => {
      // The turn will meet the same fault, and explain it.
      if (!(error instanceof LlmError)) throw error;
    });
  return (await readClaudeLogin(setting)).accessToken;
}

const codexFile = z.object({
  auth_mode: z.string().nullish(),
  OPENAI_API_KEY: z.string().nullish(),
  tokens: z
    .object({ id_token: z.string(), access_token: z.string(), account_id: z.string().nullish() })
    .nullish(),
});

/** The text of an `auth.json`. */
export async function codexLogin(setting: Setting): Promise<string> {
  const { ctx } = setting;
  const login = eventOf(await readOwn(".codex/auth.json"), codexFile);
  if (!login?.tokens && !login?.OPENAI_API_KEY) throw noLogin(setting, "in ~/.codex/auth.json");
  ctx.scrubber.learn(login.OPENAI_API_KEY, login.tokens?.id_token, login.tokens?.access_token);
  const tokens = login.tokens && { ...login.tokens, refresh_token: "" };
  return JSON.stringify({ ...login, tokens, last_refresh: iso(ctx.clock.now()) });
}

const opencodeEntry = z.looseObject({
  type: z.string(),
  key: z.string().optional(),
  token: z.string().optional(),
  access: z.string().optional(),
  refresh: z.string().optional(),
});

/** The text of an `auth.json` that has this one provider. */
export async function opencodeLogin(setting: Setting, provider: string): Promise<string> {
  const file = ".local/share/opencode/auth.json";
  const entry = eventOf(await readOwn(file), z.object({ [provider]: opencodeEntry }))?.[provider];
  if (!entry) throw noLogin(setting, `for ${provider} in ~/${file}`);
  setting.ctx.scrubber.learn(entry.key, entry.token, entry.access, entry.refresh);
  // GitHub's has only the one token, which opencode keeps under both names and never renews.
  const refresh = entry.refresh === entry.access ? entry.refresh : "";
  return JSON.stringify({ [provider]: { ...entry, refresh } });
}
