// A project's likely set-up, checks and standards, from the names and the text of its files.
import { parseJson } from "@jarvis/llm";
import { z } from "zod";
import { distinct, LIMITS } from "../limits.ts";

export interface Files {
  /** At the top, and in the usual folders for documents and tests. */
  names: string[];
  /** Any of them. */
  has(...names: string[]): boolean;
  /** Empty if there is none. */
  read(name: string): Promise<string>;
}

interface Commands {
  setup: string[];
  checks: string[];
}

const NONE: Commands = { setup: [], checks: [] };

export async function suggestCommands(files: Files): Promise<{ setup: string; checks: string[] }> {
  const found = [await node(files), await python(files), ...others(files)];
  // A Makefile's targets are the project's own word on how it is checked, and usually run the same tools.
  const own = await make(files);
  const checks = own.length > 0 ? own : found.flatMap((each) => each.checks);
  return {
    setup: found.flatMap((each) => each.setup).join(" && "),
    checks: distinct(checks).slice(0, LIMITS.checks),
  };
}

const manifest = z.object({
  packageManager: z.string().catch(""),
  scripts: z.record(z.string(), z.string().catch("")).catch({}),
});

/** Quick ones first. Of each row, the first that the project has. */
const SCRIPTS = [
  ["format:check", "fmt:check", "prettier:check"],
  ["lint:check", "lint"],
  ["typecheck", "type-check", "check-types", "check:types", "check"],
  ["build"],
  ["test:ci", "test", "test:unit"],
];
/** npm's placeholder, and what never ends or rewrites files. */
const NO_CHECK = /no test specified|--(?:watch(?:All)?|fix|write)(?![\w=-])/;

function readManifest(text: string): z.output<typeof manifest> {
  return manifest.safeParse(parseJson(text)).data ?? { packageManager: "", scripts: {} };
}

async function node(files: Files): Promise<Commands> {
  if (!files.has("package.json")) return NONE;
  const { packageManager, scripts } = readManifest(await files.read("package.json"));
  const locks = {
    pnpm: files.has("pnpm-lock.yaml"),
    yarn: files.has("yarn.lock"),
    bun: files.has("bun.lock", "bun.lockb"),
    npm: files.has("package-lock.json", "npm-shrinkwrap.json"),
  };
  const tools = ["pnpm", "yarn", "bun", "npm"] as const;
  const tool =
    tools.find((name) => packageManager.startsWith(`${name}@`)) ?? tools.find((name) => locks[name]) ?? "npm";
  const isBerry = files.has(".yarnrc.yml") || /^yarn@(?!1\.)/.test(packageManager);
  const frozen = tool === "yarn" && isBerry ? "--immutable" : "--frozen-lockfile";
  const locked = tool === "npm" ? "npm ci" : `${tool} install ${frozen}`;
  const isCheck = (name: string): boolean => Boolean(scripts[name]) && !NO_CHECK.test(scripts[name] ?? "");
  return {
    setup: [locks[tool] ? locked : `${tool} install`],
    checks: SCRIPTS.flatMap((row) => row.find(isCheck) ?? []).map((name) => `${tool} run ${name}`),
  };
}

async function python(files: Files): Promise<Commands> {
  const requirements = files.names.filter((name) =>
    /^(?:(?:dev|test)[-_])?requirements(?:[-_](?:dev|tests?))?\.txt$/.test(name),
  );
  if (requirements.length === 0 && !files.has("pyproject.toml", "setup.py")) return NONE;
  const [project = "", ...more] = await Promise.all(
    ["pyproject.toml", "setup.cfg", ...requirements].map((name) => files.read(name)),
  );
  const text = [project, ...more].join("\n").replace(/#.*/g, "");
  const uses = (tool: string): boolean => new RegExp(`\\b${tool}\\b`, "i").test(text);
  const hasTests =
    files.has("pytest.ini", "conftest.py") ||
    files.names.some((name) => /(?:^|\/)(?:test_[^/]*|conftest)\.py$/.test(name));
  const tools = [
    ...(uses("ruff") ? ["ruff check ."] : uses("flake8") ? ["flake8 --extend-exclude .venv"] : []),
    ...(uses("mypy") ? ["mypy ."] : []),
  ];
  const through = (runner: string, unlisted: string): string[] => [
    ...tools.map((tool) => runner + tool),
    ...(uses("pytest") ? [`${runner}pytest`] : hasTests ? [unlisted] : []),
  ];

  if (files.has("uv.lock") || /^\[tool\.uv\b/m.test(project)) {
    const setup = `uv sync --all-extras${files.has("uv.lock") ? " --locked" : ""}`;
    return { setup: [setup], checks: through("uv run ", "uv run --with pytest pytest") };
  }
  if (files.has("poetry.lock") || /^\[tool\.poetry\b/m.test(project))
    return { setup: ["poetry install"], checks: through("poetry run ", "poetry run python -m unittest") };

  const isPackage = files.has("setup.py") || /^\[(?:project|build-system)\]/m.test(project);
  const named = through("", "pytest");
  // A tool can be configured in a project that does not list it.
  const wanted = [
    ...requirements.map((name) => `-r ${name}`),
    ...(isPackage ? ["-e ."] : []),
    ...named.map((line) => line.replace(/ .*/, "")),
  ];
  return {
    setup: wanted.length > 0 ? ["python3 -m venv .venv", `.venv/bin/pip install ${wanted.join(" ")}`] : [],
    checks: named.map((line) => `.venv/bin/python -m ${line}`),
  };
}

function others(files: Files): Commands[] {
  const table: [isUsed: boolean, setup: string[], checks: string[]][] = [
    [
      files.has("Cargo.toml"),
      [files.has("Cargo.lock") ? "cargo fetch --locked" : "cargo fetch"],
      ["cargo test"],
    ],
    [files.has("go.mod"), ["go mod download"], ["go vet ./...", "go test ./..."]],
    [files.has("deno.json", "deno.jsonc"), [], ["deno lint", "deno test --allow-all"]],
    [
      files.has("Gemfile"),
      ["bundle install"],
      files.has(".rspec") ? ["bundle exec rspec"] : files.has("Rakefile") ? ["bundle exec rake test"] : [],
    ],
    [
      files.has("composer.json"),
      ["composer install"],
      files.has("phpunit.xml", "phpunit.xml.dist") ? ["vendor/bin/phpunit"] : [],
    ],
    [files.has("gradlew"), [], ["./gradlew --no-daemon check"]],
    [
      files.has("pom.xml"),
      [],
      [`${files.has("mvnw") ? "./mvnw" : "mvn"} -B -Dmaven.repo.local="$XDG_CACHE_HOME/maven" verify`],
    ],
  ];
  return table.flatMap(([isUsed, setup, checks]) => (isUsed ? { setup, checks } : []));
}

/** Nothing unless it has a target that tests. */
async function make(files: Files): Promise<string[]> {
  const text = await files.read(
    ["GNUmakefile", "makefile", "Makefile"].find((name) => files.has(name)) ?? "",
  );
  const targets = new Set(
    [...text.matchAll(/^(\w[\w .-]*)::?(?![:=])/gm)].flatMap(([, names = ""]) => names.split(" ")),
  );
  if (!targets.has("test") && !targets.has("check")) return [];
  return ["lint", "typecheck", "check", "test"]
    .filter((name) => targets.has(name))
    .map((name) => `make ${name}`);
}

const STANDARDS = [
  /^AGENTS\.md$/i,
  /^CLAUDE\.md$/i,
  /^(?:\.github\/|docs?\/)?CONTRIBUTING(?:\.(?:md|rst|txt))?$/i,
  /^(?:docs?\/)?(?:(?:cod(?:e|ing)[-_]?)?(?:style(?:[-_]?guide)?|standards|conventions)|glossary)\.(?:md|rst|txt)$/i,
  /^(?:\.github\/copilot-instructions\.md|\.cursorrules)$/,
];

export function suggestStandards({ names }: Files): string[] {
  return STANDARDS.flatMap((shape) => names.filter((name) => shape.test(name))).slice(0, LIMITS.checks);
}
