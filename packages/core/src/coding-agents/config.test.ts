import { expect, it, onTestFinished } from "vitest";
import { saveProvider } from "../models/providers.ts";
import { TestCompany } from "../testing/index.ts";
import { codingAgent, usesHostedModel } from "./config.ts";

it("takes a model for hosted unless it is known to run on this machine", async () => {
  const { owner } = await TestCompany.start(onTestFinished, { providers: ["groq"] });
  const hosted = (agent) => usesHostedModel(owner, codingAgent.parse({ kind: "opencode", ...agent }));
  expect(await hosted({ provider: "ollama" })).toBe(true);

  await saveProvider(owner, { id: "ollama", fastModel: "qwen3" });
  for (const kind of ["opencode", "claude", "codex"])
    expect(await hosted({ kind, provider: "ollama" })).toBe(false);
  for (const agent of [
    { provider: "groq" },
    { provider: "ollama", model: "gpt-oss:120b-cloud" },
    { model: "ollama/qwen3" },
    { model: "opencode/big-pickle" },
    { kind: "claude", login: true },
    { kind: "codex" },
  ])
    expect(await hosted(agent), JSON.stringify(agent)).toBe(true);

  for (const baseUrl of ["http://192.168.1.9:11434/v1", "http://127.0.0.1.example.test/v1"]) {
    await saveProvider(owner, { id: "ollama", fastModel: "qwen3", baseUrl });
    expect(await hosted({ provider: "ollama" }), baseUrl).toBe(true);
  }
});

it.each([
  [{ kind: "opencode" }, "model"],
  [{ kind: "opencode", model: "qwen3" }, "model"],
  [{ kind: "opencode", provider: "claudecli" }, "provider"],
  [{ kind: "claude", provider: "groq" }, "provider"],
  [{ kind: "claude", provider: "anthropic", login: true }, "login"],
  [{ kind: "codex", model: "--oss" }, "model"],
  [{ kind: "codex", program: "./codex" }, "program"],
])("refuses %j", (agent, field) => {
  expect(codingAgent.safeParse(agent).error.issues.map(({ path }) => path.join())).toEqual([field]);
});
