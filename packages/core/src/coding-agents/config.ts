// Which coding agent a project uses.
import { PRESET_IDS, PROVIDERS_FOR } from "@jarvis/llm";
import { z } from "zod";
import type { Reader } from "../context.ts";
import { LIMITS, textInput, verbatimText } from "../limits.ts";
import { readConnections } from "../models/connections.ts";

const argv = z
  .array(verbatimText(LIMITS.command))
  .max(LIMITS.variables)
  .refine(([program]) => program?.trim(), "must name a program");

/** With neither `provider` nor `login`, the CLI finds its key among the project's secrets. */
const cliFields = {
  /** One that is connected in Settings. */
  provider: z.enum(PRESET_IDS).optional(),
  /** Empty for the provider's reasoning model, or else the CLI's own default. */
  model: textInput(LIMITS.id)
    .regex(/^(?:[\w@~][^\s{}]*)?$/, "must be a model's id")
    .optional(),
  /** It gets a copy of the login that the CLI has on this machine. */
  login: z.boolean().optional(),
  /** The CLI's file. Empty for the one on the PATH. */
  program: textInput(LIMITS.path)
    .regex(/^(?:~?\/.+|[^/]*)$/, "must be a program's name or its full path")
    .optional(),
};

export const codingAgent = z
  .discriminatedUnion("kind", [
    z.object({ kind: z.literal("command"), implement: argv, review: argv }),
    z.object({ kind: z.literal("opencode"), ...cliFields }),
    z.object({ kind: z.literal("claude"), ...cliFields }),
    z.object({ kind: z.literal("codex"), ...cliFields }),
  ])
  .superRefine((agent, check) => {
    if (agent.kind === "command") return;
    const refuse = (field: string, message: string): void =>
      check.addIssue({ code: "custom", path: [field], message });
    const spoken = PROVIDERS_FOR[agent.kind];
    if (agent.provider && !spoken.includes(agent.provider))
      refuse("provider", `must be one of ${spoken.join(", ")}`);
    if (agent.provider && agent.login) refuse("login", "cannot be used together with a provider");
    // Left to itself, opencode picks one of its own hosted models, which need no key.
    if (agent.kind === "opencode" && !agent.provider && !/^[^/]+\/./.test(agent.model ?? ""))
      refuse("model", "must be written as provider/model, unless a connected provider is chosen");
  });
export type CodingAgent = z.output<typeof codingAgent>;
export type CliAgent = Exclude<CodingAgent, { kind: "command" }>;

/**
 * False only for a model that is known to run on this machine. Where a command sends the code is known only to the
 * owner who wrote it.
 */
export async function usesHostedModel(r: Reader, agent: CodingAgent): Promise<boolean> {
  if (agent.kind === "command") return false;
  const connection = (await readConnections(r)).find(({ id }) => id === agent.provider);
  if (!connection?.baseUrl || connection.preset.hosted) return true;
  const onThisMachine = /^(?:localhost|127(?:\.\d+){3}|\[::1\])$/.test(new URL(connection.baseUrl).hostname);
  // Ollama passes these on to its own service.
  return !onThisMachine || /[:-]cloud$/i.test(agent.model || connection.models.reasoning);
}
