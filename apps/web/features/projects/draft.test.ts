import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";
import { draftOf, inputOf, lineOf } from "./draft";

const PROJECT = {
  ...{ name: "Shop", baseBranch: "main", setup: "npm ci", standards: ["AGENTS.md"] },
  ...{ isDefault: true, allowHosted: true, mergeWithoutAsking: false, sandbox: true },
  ...{ maxMinutes: 30, maxCostUsd: 0.5, silenceMinutes: 5 },
  checks: ["if true; then\n  npm test\nfi", "npm run lint"],
  secrets: [{ name: "TOKEN" }],
};

test.each([
  { kind: "command", implement: ["node", "my agent.js", ""], review: ["/bin/sh", "-c", "cat | judge"] },
  { kind: "claude", login: true, model: "", program: "" },
  { kind: "codex", model: "big", program: "/opt/codex" },
  { kind: "opencode", provider: "ollama", model: "", program: "" },
])("saving an untouched form changes nothing of a $kind project", (agent) => {
  const project = { ...PROJECT, agent };
  expect(inputOf(draftOf(project), project)).toEqual(project);
});

test("arguments shown as a shell line reach the program as they were", () => {
  const words = ["it's", "$HOME", "a b", "", "*", "x=1"];
  const said = execFileSync("/bin/sh", ["-c", lineOf(["printf", "[%s]", ...words])], { encoding: "utf8" });
  expect(said).toBe(words.map((word) => `[${word}]`).join(""));
});
