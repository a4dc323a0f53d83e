// Suggesting a set-up, and proving it.
import { existsSync, mkdirSync, readdirSync, symlinkSync } from "node:fs";
import path from "node:path";
import { expect, it, onTestFinished, vi } from "vitest";
import { readBuildBudget, recordBuildSpend } from "../builds/meter.ts";
import { APPROVE, TestRepository, TestShop } from "../builds/testing/index.ts";
import { testProject } from "../builds/trial-job.ts";
import { MINUTE } from "../clock.ts";
import * as turns from "../coding-agents/run-turn.ts";
import { TestMachine } from "../sandbox/testing/machine.ts";
import { write } from "../write.ts";
import { inspectRepository } from "./inspect.ts";
import { listProjects } from "./list.ts";
import { editProject, removeProject } from "./save.ts";
import { suggestCommands } from "./suggest.ts";

const scripts = (scripts, more = {}) => JSON.stringify({ scripts, ...more });

it("suggests from what is committed on the base branch, and runs none of it", async () => {
  const machine = new TestMachine(
    onTestFinished,
    { "bin/codex": "#!/bin/sh", "bin/claude": "no program" },
    { onPath: "@/bin" },
  );
  const repository = new TestRepository(onTestFinished, {
    "package.json": `\uFEFF${scripts({ test: "vitest", lint: "eslint ." })}`,
    "package-lock.json": "{}",
    Makefile: machine.at("X := $(shell touch @/ran)\n"),
    "AGENTS.md": "",
    ".github/contributing.md": "",
    "docs/Glossary.md": "",
    "docs/lifestyle.md": "",
  });
  symlinkSync("AGENTS.md", path.join(repository.path, "CLAUDE.md"));
  repository.git("add", ".");
  repository.git("commit", "-qm", "Link");
  repository.git("branch", "jarvis/a-build");
  repository.git("checkout", "-qb", "rust");
  repository.commit({ "Cargo.toml": "", "package.json": "{" });

  const found = await inspectRepository(machine, { path: `${repository.path}/` });
  expect(found).toMatchObject({
    ...{
      path: repository.path,
      name: path.basename(repository.path),
      baseBranch: "main",
      branches: ["main", "rust"],
    },
    ...{ setup: "npm ci", checks: ["npm run lint", "npm run test"] },
    standards: ["AGENTS.md", ".github/contributing.md", "docs/Glossary.md"],
  });
  expect(found.agents.includes("codex")).toBe(true);
  expect(found.agents.includes("claude")).toBe(existsSync("/usr/bin/claude"));
  expect(existsSync(machine.at("@/ran"))).toBe(false);
  expect((await inspectRepository(machine, { path: repository.path, baseBranch: "rust" })).checks).toEqual([
    "cargo test",
  ]);
  await expect(inspectRepository(machine, { path: machine.root })).rejects.toMatchObject({
    code: "not_a_repository",
  });
});

it.each([
  [{}, "", []],
  [{ "package.json": "null" }, "npm install", []],
  [
    { "package.json": scripts({ test: 'echo "Error: no test specified"', lint: "eslint --fix", build: 7 }) },
    "npm install",
    [],
  ],
  [
    { "package.json": scripts({ test: "jest --watch=false", typecheck: "tsc" }), "pnpm-lock.yaml": "" },
    "pnpm install --frozen-lockfile",
    ["pnpm run typecheck", "pnpm run test"],
  ],
  [
    {
      "package.json": scripts({}, { packageManager: "yarn@4.1.0" }),
      "yarn.lock": "",
      "package-lock.json": "",
    },
    "yarn install --immutable",
    [],
  ],
  [
    { "package.json": scripts({ test: "bun test" }), "bun.lock": "" },
    "bun install --frozen-lockfile",
    ["bun run test"],
  ],
  [
    { "pyproject.toml": 'dev = ["pytest", "ruff"] # mypy', "uv.lock": "" },
    "uv sync --all-extras --locked",
    ["uv run ruff check .", "uv run pytest"],
  ],
  [{ "pyproject.toml": '[tool.poetry]\r\npytest = "8"' }, "poetry install", ["poetry run pytest"]],
  [
    { "requirements.txt": "flask", "tests/test_app.py": "" },
    "python3 -m venv .venv && .venv/bin/pip install -r requirements.txt pytest",
    [".venv/bin/python -m pytest"],
  ],
  [
    { "go.mod": "", "Cargo.toml": "" },
    "cargo fetch && go mod download",
    ["cargo test", "go vet ./...", "go test ./..."],
  ],
  [
    { "go.mod": "", Makefile: "check := 1\r\n.PHONY: typecheck\r\nlint test: all\r\n\tgo test" },
    "go mod download",
    ["make lint", "make test"],
  ],
])("suggests for %j", async (texts, setup, checks) => {
  const files = {
    names: Object.keys(texts),
    has: (...names) => names.some((name) => name in texts),
    read: async (name) => texts[name] ?? "",
  };
  expect(await suggestCommands(files)).toEqual({ setup, checks });
});

async function start(options) {
  const shop = await TestShop.start(onTestFinished, {
    implement: "echo It works. > JARVIS_TEST.md",
    ...options,
  });
  const { company, projectId: id } = shop;
  const read = async () => (await listProjects(company.owner))[0].test;
  const ask = () => testProject(company.owner, { id });
  const result = async () => {
    await company.idle();
    const test = await read();
    return {
      ...test,
      story: test.steps.map(({ state }) => state).join(" "),
      why: test.steps.findLast(({ state }) => state === "failed")?.detail,
    };
  };
  const folders = () => readdirSync(path.join(company.system.env.DATA_DIR, "builds"));
  return { ...shop, id, read, ask, result, folders, run: () => ask().then(result) };
}

/** Calls `onTurn` with each turn as it begins. The turn itself is the real one. */
function watchTurns(onTurn = () => undefined) {
  const { runTurn } = turns;
  const spy = vi
    .spyOn(turns, "runTurn")
    .mockImplementation((ctx, agent, turn) => (onTurn(turn), runTurn(ctx, agent, turn)));
  onTestFinished(() => spy.mockRestore());
  return (count) => vi.waitUntil(() => spy.mock.calls.length >= count, { timeout: 40_000 });
}

it("proves a set-up, pays from the day's budget, and leaves nothing behind", async () => {
  const { company, repository, id, read, ask, run, folders } = await start({
    review: `test "$JARVIS_URL" = http://127.0.0.1:4100 && test -s JARVIS_TEST.md && ${APPROVE}`,
    project: { setup: "touch installed", checks: ["test -e installed"] },
    company: { env: { PUBLIC_URL: "https://jarvis.example.test", HOST: "0.0.0.0", PORT: "4100" } },
  });
  watchTurns((turn) => turn.onUsage({ costUsd: 0.25, tokens: 10 }));
  const gitFiles = () => readdirSync(path.join(repository.path, ".git"), { recursive: true });
  const before = gitFiles();
  expect(await read()).toBeNull();
  await ask();
  expect(await run()).toMatchObject({
    running: false,
    outdated: false,
    story: "passed passed passed passed passed",
  });
  expect((await readBuildBudget(company.owner)).spentUsd).toBe(0.5);
  expect([gitFiles(), folders(), repository.git("status", "--porcelain")]).toEqual([before, [], ""]);
  const events = await company.system.db.event.findMany({ where: { type: { startsWith: "project.test" } } });
  expect(events).toMatchObject([
    { type: "project.test_asked" },
    { type: "project.tested", payload: { passed: 1 } },
  ]);

  await editProject(company.owner, { id, checks: [] });
  expect((await read()).outdated).toBe(true);
  await write(company.system, (w) => recordBuildSpend(w, 1000));
  expect(await run()).toMatchObject({
    story: "passed passed skipped failed skipped",
    why: expect.stringContaining("budget is spent"),
  });
});

it.each([
  [
    { project: { setup: "echo no $WORD; false", secrets: [{ name: "WORD", value: "swordfish" }] } },
    "passed failed skipped skipped skipped",
    /no \[secret\]/,
  ],
  [
    { implement: "echo Done.", project: { checks: ["touch report; false"] } },
    "passed skipped failed failed skipped",
    /changed nothing\. Done/,
  ],
  [
    { review: "echo Looks fine", project: { sandbox: false } },
    "skipped skipped skipped passed failed",
    /no readable verdict/,
  ],
])("says which step failed, and why: %j", async (options, story, why) => {
  expect(await (await start(options)).run()).toMatchObject({
    running: false,
    story,
    why: expect.stringMatching(why),
  });
});

it("sends no code to a hosted model unless the project allows it", async () => {
  const { company, id, run } = await start();
  // As if the provider behind the agent had changed since the project was saved.
  const { config } = await company.system.db.project.findUnique({ where: { id } });
  const agent = { kind: "codex", program: "/no/such/program" };
  await company.system.db.project.update({ where: { id }, data: { config: { ...config, agent } } });
  expect((await run()).why).toMatch(/hosted model/);
});

it.each([
  [{ silenceMinutes: 1 }, /fell silent/],
  [{ maxMinutes: 1 }, /time limit/],
])("stops an agent at %j", async (project, why) => {
  const { company, ask, read, result } = await start({ implement: "sleep 50", project });
  const began = watchTurns();
  await ask();
  await began(1);
  expect(await read()).toMatchObject({
    running: true,
    steps: [{ state: "passed" }, {}, {}, { state: "running" }, { state: "waiting" }],
  });
  company.clock.moveTo(company.clock.now() + MINUTE);
  expect((await result()).why).toMatch(why);
});

it("starts again after a crash, and clears the folder even if the project has gone", async () => {
  const { company, id, ask, folders } = await start({ implement: "sleep 50" });
  const began = watchTurns();
  await ask();
  await began(1);
  const left = path.join(company.system.env.DATA_DIR, "builds", folders()[0], "work/left");
  const crash = () => company.restart({}, () => mkdirSync(left, { recursive: true }));
  await crash();
  await began(2);
  expect(readdirSync(path.dirname(left))).not.toContain("left");
  await removeProject(company.owner, { id });
  await crash();
  await company.idle();
  expect(folders()).toEqual([]);
});
