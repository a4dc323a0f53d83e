import { expect, it } from "vitest";
import { presetForUrl, PRESETS, priceUsd } from "./catalog.ts";

const usage = { inputTokens: 10_000, cachedTokens: 0, outputTokens: 10_000 };

it.each([
  ["groq", "fast", 0.00375],
  ["groq", "reasoning", 0.0075],
  ["anthropic", "fast", 0.006],
  ["anthropic", "reasoning", 0.12],
])("knows the price of the default %s %s model", (id, role, dollars) => {
  expect(priceUsd(PRESETS[id], PRESETS[id].models[role], usage)).toBeCloseTo(dollars, 8);
});

it("charges cached tokens at their own rate", () => {
  const cached = { inputTokens: 10_000, cachedTokens: 10_000, outputTokens: 0 };
  expect(priceUsd(PRESETS.groq, "openai/gpt-oss-120b", cached)).toBeCloseTo(0.00075, 8);
});

it("has no price for an unknown model, or for a known one on a local server", () => {
  expect(priceUsd(PRESETS.groq, "brand-new", usage)).toBeNull();
  expect(priceUsd(PRESETS.ollama, "openai/gpt-oss-20b", usage)).toBeNull();
});

it("believes a provider that states the cost", () => {
  expect(priceUsd(PRESETS.openrouter, "any", { ...usage, billedUsd: 0.42 })).toBe(0.42);
});

it("recognises a hosted service by its address, and takes any other for a local server", () => {
  expect(presetForUrl("https://openrouter.ai/api/v1/")).toBe(PRESETS.openrouter);
  expect(presetForUrl("http://127.0.0.1:9931/v1")).toMatchObject({ contextTokens: 4096, concurrency: 1 });
});

it("prices what is read from a cache, and written to it, apart from other input", () => {
  const usage = { inputTokens: 1_000_000, cachedTokens: 800_000, cacheWriteTokens: 100_000, outputTokens: 0 };
  expect(priceUsd(PRESETS.anthropic, "claude-sonnet-5-6", usage)).toBeCloseTo(0.2 + 0.08 + 0.25, 8);
  expect(priceUsd(PRESETS.anthropic, "claude-haiku-4-5", usage)).toBeCloseTo(0.1 + 0.08 + 0.125, 8);
});
