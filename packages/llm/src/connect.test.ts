import { gate, ModelServer } from "@jarvis/test-kit";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { z } from "zod";
import { PRESETS } from "./catalog.ts";
import { connect } from "./connect.ts";
import { jsonSchemaOf } from "./reply.ts";

const format = { name: "score", schema: jsonSchemaOf(z.object({ score: z.int().min(0).max(100) })) };

async function setUp(protocol, { apiKey = ModelServer.KEY, limitMs = undefined } = {}) {
  const server = await ModelServer.start(onTestFinished);
  const preset = protocol === "openai" ? PRESETS.ollama : PRESETS[protocol];
  const provider = connect({ preset, apiKey, baseUrl: server.baseUrl(protocol) }, limitMs);
  const chat = (request = {}) =>
    provider.chat({
      model: preset.models?.fast ?? "local-model",
      system: "Be brief.",
      user: "Say something.",
      maxTokens: 100,
      effort: "low",
      signal: new AbortController().signal,
      ...request,
    });
  return { server, provider, chat };
}

describe.each(["groq", "anthropic", "openai"])("%s", (protocol) => {
  it("streams the answer without the thinking, and reports usage", async () => {
    const { server, chat } = await setUp(protocol);
    server.reply = () => ({ text: "Hello, owner", outputTokens: 7 });
    const seen = [];
    const result = await chat({ onText: (text) => seen.push(text) });
    expect(seen).toEqual(["Hello,", "Hello, owner"]);
    expect(result).toMatchObject({
      text: "Hello, owner",
      ending: "complete",
      usage: { inputTokens: 6, outputTokens: 7 },
    });
    expect(server.calls).toMatchObject([{ system: "Be brief.", user: "Say something.", maxTokens: 100 }]);
  });

  it("asks for JSON in the provider's schema mode", async () => {
    const { server, chat } = await setUp(protocol);
    expect(JSON.parse((await chat({ format })).text)).toEqual({ score: 60 });
    expect(server.calls[0].schema).toMatchObject({ required: ["score"], additionalProperties: false });
  });

  it.each(["cut_off", "refused"])("marks a %s reply as such", async (ending) => {
    const { server, chat } = await setUp(protocol);
    server.reply = () => ({ text: '{"score": 1', ending });
    expect(await chat()).toMatchObject({ ending });
    expect(await chat({ format })).toMatchObject({ ending });
  });

  it("fails on a stream that ends early", async () => {
    const { server, chat } = await setUp(protocol);
    server.reply = () => ({ text: "Half of an answer", ending: "dropped" });
    await expect(chat()).rejects.toMatchObject({ kind: "unavailable", facts: { mayBeBilled: true } });
  });

  it("gives up on a stream that stalls", async () => {
    const { server, chat } = await setUp(protocol, { limitMs: 400 });
    server.reply = () => ({ midway: gate().opened });
    await expect(chat()).rejects.toMatchObject({
      kind: "unavailable",
      message: "No complete answer within 1 s.",
    });
  });

  it("stops with the caller's reason when aborted", async () => {
    const { server, chat } = await setUp(protocol);
    server.reply = () => ({ midway: gate().opened });
    const abort = new AbortController();
    const reason = new Error("restarted");
    await expect(chat({ signal: abort.signal, onText: () => abort.abort(reason) })).rejects.toBe(reason);
  });

  it.each([
    [{ status: 401 }, "wrong_key"],
    [{ status: 404, code: "model_not_found" }, "model_gone"],
    [{ status: 413, code: "rate_limit_exceeded" }, "too_large"],
    [{ status: 429, code: "insufficient_quota" }, "billing"],
    [{ status: 429, code: "org_spend_limit_reached" }, "billing"],
    [{ status: 400 }, "rejected"],
    [{ status: 529 }, "unavailable"],
  ])("reads %o as %s, after one request", async (error, kind) => {
    const { server, chat } = await setUp(protocol);
    server.reply = () => ({ error: { ...error, message: "Because." } });
    await expect(chat()).rejects.toMatchObject({ kind, message: `${error.status} Because.` });
    expect(server.calls).toHaveLength(1);
  });

  it("passes on a Retry-After instead of sleeping through it", async () => {
    const { server, chat } = await setUp(protocol);
    server.reply = () => ({
      error: { status: 429, message: "Slow down", headers: { "retry-after": "3600" } },
    });
    await expect(chat()).rejects.toMatchObject({ kind: "rate_limited", facts: { retryAfterMs: 3_600_000 } });
  });

  it("lists the provider's own models", async () => {
    const { server, provider } = await setUp(protocol);
    server.models = ["b", "a"];
    expect(await provider.listModels(new AbortController().signal)).toEqual(["a", "b"]);
  });
});

it("takes Groq's own schema refusal as a malformed reply", async () => {
  const { server, chat } = await setUp("groq");
  server.reply = () => ({
    error: { status: 400, code: "json_validate_failed", message: "Failed to generate" },
  });
  expect(await chat({ format })).toMatchObject({ ending: "malformed" });
});

it("never sends the shell's OpenAI key to a local server", async () => {
  vi.stubEnv("OPENAI_API_KEY", "sk-from-the-shell");
  onTestFinished(() => vi.unstubAllEnvs());
  const { server, chat } = await setUp("openai", { apiKey: null });
  await chat();
  expect(server.calls[0].key).toBe("none");
});
