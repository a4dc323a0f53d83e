// opencode 1, as `opencode run`.
import { readdir } from "node:fs/promises";
import { type CliFault, cliFault, eventOf, PRESETS, priceUsd, retryAfterMs, type Usage } from "@jarvis/llm";
import { z } from "zod";
import type { Cli, Launch, Setting } from "./cli.ts";
import { placeInHome } from "./home.ts";
import { opencodeLogin } from "./logins.ts";
import { configOf, LEAST_CONTEXT } from "./opencode-config.ts";
import type { Turn } from "./turn.ts";
import { sumOfKnown, type Watch } from "./watch.ts";

const SWITCHED_OFF = [
  "AUTOUPDATE",
  "SHARE",
  "MODELS_FETCH",
  "LSP_DOWNLOAD",
  "PROJECT_CONFIG",
  "CLAUDE_CODE",
  "EXTERNAL_SKILLS",
];

/** Without this, it downloads its kit for plugins into each new home. */
const KIT_AS_INSTALLED = JSON.stringify({
  packages: { "": { dependencies: { "@opencode-ai/plugin": "*" } } },
});

export const opencode: Cli = {
  label: "opencode",
  npmPackage: "opencode-ai",
  async launch(setting, watch) {
    const { agent, turn, connection } = setting;
    const config = configOf(setting);
    const [provider = ""] = config.enabled_providers;
    await placeInHome(turn.box, ".config/opencode/node_modules");
    await placeInHome(turn.box, ".config/opencode", { "package-lock.json": KIT_AS_INSTALLED });
    if (connection && connection.contextTokens < LEAST_CONTEXT) {
      const sizes = `${connection.contextTokens} tokens, and opencode needs ${LEAST_CONTEXT}`;
      watch.note(
        `Settings gives ${connection.preset.label} a context of ${sizes}. Raise it there and in the server.`,
      );
    }
    const aside = await folderAside(turn);
    return {
      preface:
        aside &&
        `Your working folder is ${turn.box.work}. Your tools start in another, so give them full paths, and give the shell that workdir.\n\n`,
      args: [
        // With a title it asks no model for one. Only its log tells that it is retrying.
        ...["run", "--format=json", "--pure", "--title=Jarvis Bridge", "--print-logs", "--log-level=ERROR"],
        `--model=${config.model}`,
        ...(aside ? [`--dir=${aside}`] : []),
        ...(turn.sessionId ? [`--session=${turn.sessionId}`] : []),
      ],
      env: {
        ...Object.fromEntries(SWITCHED_OFF.map((name) => [`OPENCODE_DISABLE_${name}`, "1"])),
        // It fills in {env:…} and {file:…} before it parses.
        OPENCODE_CONFIG_CONTENT: JSON.stringify(config).replace(/\{(?=env:|file:)/g, "\\u007b"),
        OPENCODE_AUTH_CONTENT: agent.login ? await opencodeLogin(setting, provider) : "{}",
        // Its own plugins are what sign in.
        ...(!agent.login && { OPENCODE_DISABLE_DEFAULT_PLUGINS: "1" }),
      },
      ...reader(setting, watch, provider, config.model.slice(provider.length + 1)),
    };
  },
};

/**
 * opencode runs the plugins that its working folder names, whatever `--pure` and its variables say. So where the
 * worktree has any of its files, a reviewer starts in an empty folder and reads the worktree from there.
 */
async function folderAside({ role, box }: Turn): Promise<string | undefined> {
  if (role !== "reviewer") return undefined;
  const names = await readdir(box.work);
  return names.some((name) => /^\.?opencode/i.test(name)) ? placeInHome(box, "review") : undefined;
}

const count = z.number().nonnegative().catch(0);
const failure = z.object({
  name: z.string(),
  data: z
    .object({
      message: z.string().optional(),
      ref: z.string().optional(),
      statusCode: z.number().optional(),
      responseHeaders: z.record(z.string(), z.string()).optional(),
    })
    .optional(),
});

const opencodeEvent = z
  .discriminatedUnion("type", [
    z.object({ type: z.literal("step_start") }),
    z.object({ type: z.literal("text"), part: z.object({ text: z.string() }) }),
    z.object({
      type: z.literal("tool_use"),
      part: z.object({
        tool: z.string(),
        state: z.object({ status: z.string(), input: z.unknown().optional() }),
      }),
    }),
    z.object({
      type: z.literal("step_finish"),
      part: z.object({
        reason: z.string(),
        cost: count,
        tokens: z.object({
          input: count,
          output: count,
          reasoning: count,
          cache: z.object({ read: count, write: count }),
        }),
      }),
    }),
    z.object({ type: z.literal("error"), error: failure }),
  ])
  .and(z.object({ sessionID: z.string() }));

const STREAM_ERROR = /message="stream error" .*? error\.error="(?:AI_\w+: )?((?:[^"\\]|\\.){1,4000})/;
const FAILURE = /message=failed ref=(\w+) error="((?:[^"\\]|\\.){1,4000})/;

function reader(
  { ctx, connection }: Setting,
  watch: Watch,
  provider: string,
  model: string,
): Pick<Launch, "onStdout" | "onStderr"> {
  const preset = connection?.preset ?? Object.values(PRESETS).find(({ pricedAs }) => pricedAs === provider);
  const steps: Usage[] = [];
  let costUsd: number | null = null;
  /** Its log and its events come through two pipes, so a line of the log can arrive after the end. */
  let hasEnded = false;
  let usedTool = false;
  /** For an error of its own, the event only refers to the log. */
  const own: { reported?: string; logged?: string; cause?: string } = {};
  const explainOwn = (): void => {
    if (own.cause && own.reported === own.logged) watch.fail(cliFault(own.cause, ctx.clock.now()));
  };
  return {
    onStdout(line) {
      const event = eventOf(line, opencodeEvent);
      if (!event) return;
      watch.session(event.sessionID);
      if (event.type === "step_start") {
        hasEnded = usedTool = false;
        watch.step();
      }
      if (event.type === "text") watch.say(event.part.text);
      if (event.type === "tool_use") {
        const { tool, state } = event.part;
        usedTool = true;
        watch.useTool(state.status === "error" ? `${tool} (failed)` : tool, state.input);
      }
      if (event.type === "error") {
        // After an overflow it sums the session up, and goes on.
        hasEnded = event.error.name !== "ContextOverflowError";
        watch[hasEnded ? "fail" : "retrying"](faultOf(event.error, ctx.clock.now()));
        own.reported = event.error.data?.ref;
        explainOwn();
      }
      if (event.type !== "step_finish") return;
      const { reason, cost, tokens } = event.part;
      const usage = {
        inputTokens: tokens.input + tokens.cache.read + tokens.cache.write,
        outputTokens: tokens.output + tokens.reasoning,
        ...{ cachedTokens: tokens.cache.read, cacheWriteTokens: tokens.cache.write },
      };
      steps.push(usage);
      // It gives 0 for a model that it does not know.
      costUsd = sumOfKnown([costUsd, cost || (preset ? priceUsd(preset, model, usage) : null)]);
      watch.count(steps, costUsd);
      // There is no closing event: a step that calls no tool is the last. Some servers say "stop" after a tool too.
      if (usedTool) return;
      hasEnded = reason === "stop";
      if (hasEnded) watch.finish();
      else if (reason === "length" || reason === "content-filter")
        watch.fail({ kind: "unknown", message: `The model's reply was cut off (${reason}).`, until: null });
    },
    onStderr(line) {
      const [, logged, cause] = FAILURE.exec(line) ?? [];
      if (cause) {
        Object.assign(own, { logged, cause });
        explainOwn();
      }
      const said = STREAM_ERROR.exec(line)?.[1];
      if (said && !hasEnded) watch.retrying(cliFault(said, ctx.clock.now()));
    },
  };
}

function faultOf({ name, data }: z.output<typeof failure>, now: number): CliFault {
  const fault = cliFault(data?.message ?? name, now, name === "ProviderAuthError" ? 401 : data?.statusCode);
  const retryAfter = data?.responseHeaders?.["retry-after"];
  return retryAfter ? { ...fault, until: now + retryAfterMs(retryAfter) } : fault;
}
