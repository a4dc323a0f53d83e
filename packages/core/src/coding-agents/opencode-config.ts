// opencode's whole configuration: one provider, one model, and the tools of a role.
import type { Connection } from "../models/connections.ts";
import { GIT_READERS, type Setting } from "./cli.ts";

/** Its instructions and tools alone take half of this. */
export const LEAST_CONTEXT = 16_384;
const MAX_REPLY_TOKENS = 32_000;
/** For a server that opencode does not know. */
const OWN_PROVIDER = "jarvis";
/** What its clients add to an address that ours take without. */
const API_PATHS: Partial<Record<Connection["preset"]["protocol"], string>> = {
  groq: "/openai/v1",
  anthropic: "/v1",
};

interface Config {
  model: string;
  enabled_providers: string[];
  [key: string]: unknown;
}

export function configOf(setting: Setting): Config {
  const { connection } = setting;
  // The price catalogue and opencode have the same ids for the hosted providers.
  const provider = connection
    ? (connection.preset.pricedAs ?? OWN_PROVIDER)
    : setting.model.replace(/\/.*/, "");
  const model = connection ? `${provider}/${setting.model}` : setting.model;
  return {
    // Otherwise it may pick another for small jobs, and one of its own hosted models needs no key.
    ...{ model, small_model: model, enabled_providers: [provider] },
    ...(connection && { provider: { [provider]: providerOf(connection, provider, setting.model) } }),
    ...{ autoupdate: false, share: "disabled", snapshot: false },
    // Each would run a program that the worktree names.
    ...{ formatter: false, lsp: false },
    permission: permissionsOf(setting),
  };
}

function providerOf(
  { preset, baseUrl, apiKey, contextTokens }: Connection,
  id: string,
  model: string,
): object {
  // For Gemini it speaks Google's own protocol, at Google's own address.
  const baseURL = id === "google" ? undefined : baseUrl + (API_PATHS[preset.protocol] ?? "");
  const options = { baseURL, apiKey: apiKey ?? "none" };
  if (id !== OWN_PROVIDER) return { options, models: { [model]: {} } };
  // In a window that is too small it would do nothing but sum up.
  const limit =
    contextTokens < LEAST_CONTEXT
      ? undefined
      : { context: contextTokens, output: Math.min(MAX_REPLY_TOKENS, Math.floor(contextTokens / 4)) };
  return { npm: "@ai-sdk/openai-compatible", options, models: { [model]: { limit } } };
}

/** The last rule that matches wins. Sub-agents stay denied, since their cost is in no event. */
function permissionsOf({ turn: { role, box }, hosted }: Setting): object {
  const writes = role === "implementer";
  const gitOnly = {
    "*": "deny",
    ...Object.fromEntries(GIT_READERS.map((command) => [`${command} *`, "allow"])),
  };
  return {
    ...{ "*": "deny", read: "allow", glob: "allow", grep: "allow", list: "allow" },
    ...(hosted && role !== "reviewer" && { webfetch: "allow" }),
    ...(writes && { edit: "allow", todowrite: "allow" }),
    // It has no sandbox of its own.
    external_directory: box.confined ? "allow" : { "*": "deny", [`${box.work}/*`]: "allow" },
    ...(box.confined && { bash: writes ? "allow" : gitOnly }),
  };
}
