// Codex, as `codex exec`.
import { realpath } from "node:fs/promises";
import { type CliFault, cliFault, eventOf } from "@jarvis/llm";
import { DateTime } from "luxon";
import { z } from "zod";
import type { Cli, Setting } from "./cli.ts";
import { CodexUsage, codexTokens } from "./codex-usage.ts";
import { placeInHome } from "./home.ts";
import { codexLogin } from "./logins.ts";
import type { Watch } from "./watch.ts";

const FOLDER = ".codex";
const KEY = "JARVIS_MODEL_KEY";
const SWITCHED_OFF = [
  "apps",
  "plugins",
  "hooks",
  "goals",
  "shell_snapshot",
  "daemon_auto_start",
  "unbounded_connection_retries",
];

export const codex: Cli = {
  label: "Codex",
  npmPackage: "@openai/codex",
  async launch(setting, watch) {
    const { agent, turn, connection } = setting;
    const home = await placeInHome(turn.box, FOLDER, {
      "config.toml": await configOf(setting),
      "auth.json": agent.login ? await codexLogin(setting) : null,
    });
    const usage = new CodexUsage(setting, watch, home);
    // It reads only its own name for the key, and prefers that to a login.
    const ownKey = agent.login || connection ? "" : (turn.env.CODEX_API_KEY ?? turn.env.OPENAI_API_KEY ?? "");
    return {
      args: ["exec", ...(turn.sessionId ? ["resume", turn.sessionId] : []), "--json", "--ignore-rules", "-"],
      env: {
        CODEX_HOME: home,
        CODEX_API_KEY: ownKey,
        ...(connection && { [KEY]: connection.apiKey ?? "none" }),
      },
      onStdout: (line) => read(setting, watch, usage, eventOf(line, codexEvent)),
      async afterwards() {
        usage.update();
        await placeInHome(turn.box, FOLDER, { "auth.json": null });
      },
    };
  },
};

async function configOf({ turn: { role, box }, connection, model, hosted }: Setting): Promise<string> {
  const ownSandbox = role === "implementer" ? "workspace-write" : "read-only";
  const settings = {
    model: model || undefined,
    approval_policy: "never",
    // Its own sandbox may not start inside another.
    sandbox_mode: box.confined ? "danger-full-access" : ownSandbox,
    "sandbox_workspace_write.network_access": true,
    "sandbox_workspace_write.writable_roots": [box.cache],
    web_search: hosted && !connection && role !== "reviewer" ? undefined : "disabled",
    // These three keep out the worktree's settings, AGENTS.md and skills.
    [`projects.${JSON.stringify(await realpath(box.work))}.trust_level`]: "untrusted",
    project_doc_max_bytes: 0,
    "skills.include_instructions": false,
    // Commands get the server's PATH and the project's secrets, and not the model's key.
    allow_login_shell: false,
    "shell_environment_policy.ignore_default_excludes": true,
    "shell_environment_policy.exclude": [KEY, "CODEX_API_KEY"],
    cli_auth_credentials_store: "file",
    check_for_update_on_startup: false,
    ...{ "analytics.enabled": false, "feedback.enabled": false, "otel.metrics_exporter": "none" },
    "agents.enabled": false,
    ...Object.fromEntries(SWITCHED_OFF.map((feature) => [`features.${feature}`, false])),
    ...(connection && {
      model_provider: "jarvis",
      "model_providers.jarvis.name": connection.preset.label,
      "model_providers.jarvis.base_url": connection.baseUrl + (connection.id === "groq" ? "/openai/v1" : ""),
      "model_providers.jarvis.env_key": KEY,
    }),
  };
  // TOML reads these values as JSON writes them.
  return Object.entries(settings)
    .flatMap(([key, value]) => (value === undefined ? [] : `${key} = ${JSON.stringify(value)}\n`))
    .join("");
}

const item = z.discriminatedUnion("type", [
  z.object({ type: z.enum(["agent_message", "reasoning"]), text: z.string() }),
  z.object({ type: z.literal("command_execution"), command: z.string() }),
  z.object({ type: z.literal("file_change"), changes: z.array(z.object({ path: z.string() })) }),
  z.object({ type: z.literal("web_search"), query: z.string() }),
]);

const codexEvent = z.discriminatedUnion("type", [
  z.object({ type: z.literal("thread.started"), thread_id: z.string() }),
  z.object({ type: z.enum(["item.started", "item.completed"]), item }),
  z.object({ type: z.literal("error"), message: z.string() }),
  z.object({ type: z.literal("turn.failed"), error: z.object({ message: z.string() }) }),
  z.object({ type: z.literal("turn.completed"), usage: codexTokens }),
]);

function read({ ctx }: Setting, watch: Watch, usage: CodexUsage, event?: z.output<typeof codexEvent>): void {
  switch (event?.type) {
    case "thread.started":
      usage.follow(event.thread_id);
      return watch.session(event.thread_id);
    case "item.started":
    case "item.completed":
      usage.update();
      return readItem(watch, event.item, event.type === "item.completed");
    case "error": {
      const cause = /^Reconnecting\W+\d+\/\d+ \((.*)\)$/s.exec(event.message)?.[1];
      return cause ? watch.retrying(faultOf(cause, ctx.clock.now())) : undefined;
    }
    case "turn.failed":
      return watch.fail(faultOf(event.error.message, ctx.clock.now()));
    case "turn.completed":
      usage.update(event.usage);
      return watch.finish();
    case undefined:
  }
}

function readItem(watch: Watch, it: z.output<typeof item>, completed: boolean): void {
  // A command is shown as it starts. It can end after the last message, which it must not displace.
  if (completed === (it.type === "command_execution")) return;
  if (it.type === "reasoning") return watch.alive();
  watch.step();
  if (it.type === "agent_message") watch.say(it.text);
  if (it.type === "command_execution") watch.useTool("shell", it);
  if (it.type === "web_search") watch.useTool("search", it);
  if (it.type === "file_change")
    watch.useTool("edit", { path: it.changes.map(({ path }) => path).join(", ") });
}

/** A plan's limit ends "at 4:04 AM", or "at Jan 3rd, 2027 4:04 AM", in the server's time zone. */
function faultOf(message: string, now: number): CliFault {
  const fault = cliFault(message, now);
  const [, day, year, time] = /again at (?:(\w{3} \d+)\w\w, (\d{4}) )?(\d+:\d\d [AP]M)/.exec(message) ?? [];
  if (!time) return fault;
  const date = day ? `${day} ${year}` : DateTime.fromMillis(now, { locale: "en" }).toFormat("LLL d yyyy");
  const at = DateTime.fromFormat(`${date} ${time}`, "LLL d yyyy h:mm a", { locale: "en" });
  // It leaves out the seconds.
  return at.isValid ? { ...fault, until: at.plus({ minutes: 1 }).toMillis() } : fault;
}
