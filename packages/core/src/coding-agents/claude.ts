// Claude Code, as `claude --print`.
import {
  CLAUDE_ARGS,
  CLAUDE_VARIABLES,
  type ClaudeEvent,
  claudeEvent,
  ClaudeTally,
  cliFault,
  eventOf,
  PRESETS,
  priceUsd,
} from "@jarvis/llm";
import { type Cli, GIT_READERS, type Setting } from "./cli.ts";
import { claudeLogin } from "./logins.ts";
import { sumOfKnown, type Watch } from "./watch.ts";

const READING = ["Read", "Glob", "Grep"];
/** Each would win over the provider or the login that the project names. A project may have one for its own tests. */
const OTHER_CREDENTIALS = {
  ...{ ANTHROPIC_API_KEY: "", ANTHROPIC_AUTH_TOKEN: "", CLAUDE_CODE_OAUTH_TOKEN: "" },
  ...{ CLAUDE_CODE_USE_BEDROCK: "", CLAUDE_CODE_USE_VERTEX: "", CLAUDE_CODE_USE_FOUNDRY: "" },
};
const OWN_SANDBOX = {
  sandbox: { enabled: true, autoAllowBashIfSandboxed: true, allowUnsandboxedCommands: false },
};

export const claude: Cli = {
  label: "Claude Code",
  npmPackage: "@anthropic-ai/claude-code",
  async launch(setting, watch) {
    const { turn, model } = setting;
    const read = reader(setting, watch);
    return {
      args: [
        ...CLAUDE_ARGS,
        ...permissions(setting),
        ...(model ? [`--model=${model}`] : []),
        ...(turn.sessionId ? [`--resume=${turn.sessionId}`] : []),
        ...(knowsPrices(setting) ? [`--max-budget-usd=${turn.budgetUsd}`] : []),
      ],
      env: {
        ...CLAUDE_VARIABLES,
        CLAUDE_CODE_MAX_RETRIES: "4",
        // Nothing outlives the turn.
        CLAUDE_CODE_DISABLE_BACKGROUND_TASKS: "1",
        ...(await credentials(setting)),
      },
      onStdout(line) {
        const event = eventOf(line, claudeEvent);
        if (event) read(event);
      },
    };
  },
};

/** It puts a Claude model's price on any other. */
function knowsPrices({ connection }: Setting): boolean {
  return !connection || connection.id === "anthropic";
}

/** `bypassPermissions` is of no use: it is refused to root, whom a container often runs as. */
function permissions({ turn: { role, box }, hosted }: Setting): string[] {
  const writes = role === "implementer";
  const web = hosted && role !== "reviewer" ? ["WebFetch", "WebSearch"] : [];
  const tools = [
    ...READING,
    ...web,
    ...(writes ? ["Edit", "Write"] : []),
    ...(writes || box.confined ? ["Bash"] : []),
  ];
  if (box.confined) {
    const allowed = writes
      ? tools
      : [...READING, ...web, ...GIT_READERS.map((command) => `Bash(${command} *)`)];
    return [`--tools=${tools.join()}`, "--permission-mode=dontAsk", `--allowedTools=${allowed.join()}`];
  }
  // Files only in the worktree, and commands only where its own sandbox works.
  return [
    ...[`--tools=${tools.join()}`, "--restricted", `--permission-mode=${writes ? "acceptEdits" : "dontAsk"}`],
    ...(writes ? [`--settings=${JSON.stringify(OWN_SANDBOX)}`] : []),
  ];
}

async function credentials(setting: Setting): Promise<Record<string, string>> {
  const { agent, connection, model } = setting;
  if (agent.login) return { ...OTHER_CREDENTIALS, CLAUDE_CODE_OAUTH_TOKEN: await claudeLogin(setting) };
  if (!connection) return {};
  const key = connection.apiKey ?? "none";
  if (connection.id === "anthropic")
    return { ...OTHER_CREDENTIALS, ANTHROPIC_BASE_URL: connection.baseUrl, ANTHROPIC_API_KEY: key };
  return {
    ...OTHER_CREDENTIALS,
    ANTHROPIC_BASE_URL: connection.baseUrl.replace(/\/v1$/, ""),
    ANTHROPIC_AUTH_TOKEN: key,
    // For its small jobs, such as summing up a page.
    ANTHROPIC_DEFAULT_HAIKU_MODEL: model,
  };
}

function reader(setting: Setting, watch: Watch): (event: ClaudeEvent) => void {
  const { ctx, connection } = setting;
  const tally = new ClaudeTally();
  const costs: (number | null)[] = [];

  return (event) => {
    tally.read(event);
    const request = tally.requests.at(-1);
    if (event.type === "system" && event.subtype === "init") watch.session(event.session_id);
    if (event.type === "system" && event.subtype === "api_retry") {
      const fault = cliFault(event.error ?? "No answer", ctx.clock.now(), event.error_status ?? 503);
      watch.retrying({ ...fault, until: ctx.clock.now() + (event.retry_delay_ms ?? 0) });
    }
    if (event.type === "stream_event" && event.event.type !== "content_block_delta" && request) {
      if (event.event.type === "message_start") watch.step();
      const preset = connection?.preset ?? PRESETS.anthropic;
      costs[tally.requests.length - 1] = priceUsd(preset, request.model, request.usage);
      watch.count(tally.usage(), sumOfKnown(costs));
    }
    if (event.type === "assistant" && !event.error) {
      for (const { type, text, name, input } of event.message.content) {
        if (type === "text" && text) watch.say(text);
        if (type === "tool_use" && name) watch.useTool(name, input);
      }
    }
    if (event.type !== "result") return;
    const own = Object.values(event.model_usage_since_last_result ?? {}).map(({ costUSD }) => costUSD);
    const stated = setting.turn.sessionId ? sumOfKnown(own) : event.total_cost_usd;
    const priced = sumOfKnown(costs);
    watch.count(tally.usage(event), knowsPrices(setting) ? (stated ?? priced) : priced);
    if (event.is_error) watch.fail(tally.faultOf(event, ctx.clock.now()));
    else watch.finish(event.result);
  };
}
