// Every model id and price override is in this file.
import { calcPrice } from "@pydantic/genai-prices";
import type { Usage } from "./types.ts";

export const PRESET_IDS = [
  "groq",
  "anthropic",
  "ollama",
  "llamacpp",
  "lmstudio",
  "openrouter",
  "openai",
  "gemini",
  "claudecli",
  "custom",
] as const;

export type PresetId = (typeof PRESET_IDS)[number];

export interface Preset {
  label: string;
  /** `cli` is a program on this machine, which has its own login and needs neither an address nor a key. */
  protocol: "groq" | "anthropic" | "openai" | "cli";
  baseUrl: string;
  /** A hosted service has a fixed address and, unless a CLI stands before it, needs a key. */
  hosted: boolean;
  /** Absent where the owner picks from the provider's own list. */
  models?: { fast: string; reasoning: string };
  contextTokens: number;
  concurrency: number;
  /** Room for thinking, which counts against a reply's token limit. */
  thinkingTokens: number;
  /** The limit to assume until a reply announces the real one. */
  tokensPerMinute?: number;
  /** The provider's id in the price catalogue. */
  pricedAs?: string;
}

const HOSTED = {
  protocol: "openai",
  hosted: true,
  contextTokens: 128_000,
  concurrency: 5,
  thinkingTokens: 4000,
} as const;

// Ollama and LM Studio start with a 4K window, and Ollama cuts a longer prompt without saying so.
const LOCAL = {
  protocol: "openai",
  hosted: false,
  contextTokens: 4096,
  concurrency: 1,
  thinkingTokens: 2000,
} as const;

export const PRESETS: Record<PresetId, Preset> = {
  groq: {
    ...HOSTED,
    label: "Groq",
    protocol: "groq",
    baseUrl: "https://api.groq.com",
    models: { fast: "openai/gpt-oss-20b", reasoning: "openai/gpt-oss-120b" },
    contextTokens: 131_072,
    // Small, because Groq counts the requested maximum against the tokens a minute.
    thinkingTokens: 500,
    tokensPerMinute: 8000,
    pricedAs: "groq",
  },
  anthropic: {
    ...HOSTED,
    label: "Anthropic",
    protocol: "anthropic",
    baseUrl: "https://api.anthropic.com",
    models: { fast: "claude-haiku-5-5", reasoning: "claude-sonnet-5-6" },
    // The models take more, but Haiku costs five times as much above this.
    contextTokens: 100_000,
    pricedAs: "anthropic",
  },
  ollama: { ...LOCAL, label: "Ollama", baseUrl: "http://localhost:11434/v1" },
  llamacpp: { ...LOCAL, label: "llama.cpp", baseUrl: "http://127.0.0.1:8080/v1" },
  lmstudio: { ...LOCAL, label: "LM Studio", baseUrl: "http://localhost:1234/v1" },
  openrouter: {
    ...HOSTED,
    label: "OpenRouter",
    baseUrl: "https://openrouter.ai/api/v1",
    pricedAs: "openrouter",
  },
  openai: { ...HOSTED, label: "OpenAI", baseUrl: "https://api.openai.com/v1", pricedAs: "openai" },
  gemini: {
    ...HOSTED,
    label: "Gemini",
    baseUrl: "https://generativelanguage.googleapis.com/v1beta/openai",
    pricedAs: "google",
  },
  // It has no price: a subscription is not billed by the token.
  claudecli: {
    ...HOSTED,
    label: "Claude CLI",
    protocol: "cli",
    baseUrl: "",
    models: { fast: "haiku", reasoning: "sonnet" },
    contextTokens: 100_000,
    // Each call is a process of some hundred megabytes.
    concurrency: 2,
  },
  custom: { ...LOCAL, label: "OpenAI-compatible", baseUrl: "" },
};

/** The Claude CLI has no list to fetch. These stand for the latest model of each family. */
export const CLAUDE_CLI_MODELS = ["haiku", "sonnet", "opus", "fable"] as const;

export const CODING_CLIS = ["opencode", "claude", "codex"] as const;
const LOCAL_SERVERS = ["ollama", "llamacpp", "lmstudio", "custom"] as const;

/** The providers whose protocol each CLI speaks. Claude Code needs Anthropic's, and Codex the Responses API. */
export const PROVIDERS_FOR: Record<(typeof CODING_CLIS)[number], PresetId[]> = {
  opencode: PRESET_IDS.filter((id) => id !== "claudecli"),
  claude: ["anthropic", "openrouter", ...LOCAL_SERVERS],
  codex: ["openai", "openrouter", "groq", ...LOCAL_SERVERS],
};

/** Dollars for a million tokens, for current models that the catalogue does not know. */
const PRICE_OVERRIDES = new Map<string, { input: number; cached: number; output: number }>([
  ["anthropic/claude-sonnet-5-6", { input: 2, cached: 0.1, output: 10 }],
  ["anthropic/claude-opus-5-6", { input: 4, cached: 0.2, output: 20 }],
  ["anthropic/claude-fable-5-2", { input: 8, cached: 0.2, output: 40 }],
]);
/** What Anthropic charges for writing to its five-minute cache, over the price of input. */
const CACHE_WRITE_PREMIUM = 0.25;

/** Whether the model accepts an effort level. The others answer 400 when they are sent one. */
export function takesEffort(protocol: "groq" | "anthropic", model: string): boolean {
  return protocol === "groq"
    ? /^(openai\/gpt-oss|qwen\/qwen3\.8)/.test(model)
    : !model.startsWith("claude-haiku-4-5");
}

/** The defaults for an OpenAI-compatible server that is known only by its address. */
export function presetForUrl(baseUrl: string): Preset {
  const { host } = new URL(baseUrl);
  const known = Object.values(PRESETS).find(
    (preset) => preset.hosted && preset.protocol === "openai" && new URL(preset.baseUrl).host === host,
  );
  return known ?? PRESETS.custom;
}

/** Null means that the price is unknown, not that the call is free. */
export function priceUsd(preset: Preset, model: string, usage: Usage): number | null {
  if (!preset.pricedAs) return null;
  if (usage.billedUsd !== undefined) return usage.billedUsd;
  const override = PRICE_OVERRIDES.get(`${preset.pricedAs}/${model}`);
  const cached = Math.min(usage.cachedTokens, usage.inputTokens);
  const written = Math.min(usage.cacheWriteTokens ?? 0, usage.inputTokens - cached);
  if (override) {
    const input = usage.inputTokens - cached + written * CACHE_WRITE_PREMIUM;
    return (input * override.input + cached * override.cached + usage.outputTokens * override.output) / 1e6;
  }
  const tokens = {
    input_tokens: usage.inputTokens,
    cache_read_tokens: cached,
    cache_write_tokens: written,
    output_tokens: usage.outputTokens,
  };
  return calcPrice(tokens, model, { providerId: preset.pricedAs })?.total_price ?? null;
}
