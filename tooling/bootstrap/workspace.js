// Runs before anything is installed, so it is plain JavaScript and uses only Node's own modules.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../..", import.meta.url));

const NOT_SOURCE = /^(node_modules|dist|generated|next-env\.d\.ts|\..*|.*\.test\.tsx?|.*\.tsbuildinfo)$/;
const NO_TELEMETRY = { NEXT_TELEMETRY_DISABLED: "1", TURBO_TELEMETRY_DISABLED: "1", CHECKPOINT_DISABLE: "1" };
/**
 * npm hands its flags and its package to a script as variables, which the next npm or pnpm obeys. Those of
 * `npm install --global` or `npm pack --dry-run` are not meant for the workspace. Registry settings pass.
 */
const OUTER_COMMAND =
  /^npm_(package_.*|config_(global|location|force|dry_run|json|save|omit|include|install_links))$/i;

/**
 * Runs pnpm as the job that was asked for.
 * @param {string[]} args
 * @returns {void}
 */
export function pnpm(...args) {
  runPnpm(args, "inherit");
}

/**
 * Runs pnpm to prepare for the job, whose own input and output it must neither take nor mix with.
 * @param {string[]} args
 * @returns {void}
 */
export function prepareWith(...args) {
  runPnpm(args, ["ignore", process.stderr, process.stderr]);
}

/**
 * Runs the pinned pnpm through npm, so that nothing has to be installed globally.
 * Ends this process with pnpm's exit code if it fails.
 * @param {string[]} args
 * @param {import("node:child_process").StdioOptions} stdio
 * @returns {void}
 */
function runPnpm(args, stdio) {
  const { packageManager = "" } = manifestOf(root);
  const env = { ...process.env };
  for (const name of Object.keys(env)) if (OUTER_COMMAND.test(name)) env[name] = undefined;
  const { status } = spawnSync(
    process.execPath,
    // Without --prefer-offline, npm spends a minute on the registry when there is no network.
    [npmScript(), "exec", "--yes", "--prefer-offline", "--package", packageManager, "--", "pnpm", ...args],
    { cwd: root, stdio, env: { ...env, ...NO_TELEMETRY } },
  );
  if (status !== 0) process.exit(status ?? 1);
}

/**
 * The npm that is running this script, as a file for Node to run.
 * @returns {string}
 */
export function npmScript() {
  return process.env.npm_execpath ?? fail("Run this through npm, for example: npm start");
}

/**
 * @typedef {object} Manifest
 * @property {string} name
 * @property {string} version
 * @property {string} [license]
 * @property {string | { url: string }} [repository]
 * @property {string} [packageManager]
 * @property {Record<string, string>} [dependencies]
 * @property {Record<string, string>} [devDependencies]
 */

/**
 * @param {string} folder
 * @returns {Manifest}
 */
export function manifestOf(folder) {
  return JSON.parse(readFileSync(path.join(folder, "package.json"), "utf8"));
}

/**
 * Installs the dependencies and generates the database client, unless both are current.
 * @returns {void}
 */
export function ensureInstalled() {
  const [major = 0, minor = 0] = process.versions.node.split(".").map(Number);
  if (major < 20 || (major === 20 && minor < 19)) {
    fail(`Jarvis Bridge needs Node 20.19 or later. This is Node ${process.versions.node}.`);
  }
  const manifests = ["apps", "packages", "tooling"]
    .flatMap(sources)
    .filter((f) => f.endsWith("package.json"));
  step("install", ["package.json", "pnpm-lock.yaml", "pnpm-workspace.yaml", ...manifests], [], () => {
    // --prod=false: building needs the development dependencies even where NODE_ENV is production.
    prepareWith("install", "--frozen-lockfile", "--prod=false", "--config.confirmModulesPurge=false");
  });
  // SQLite's binding is compiled for one Node ABI, and pnpm does not notice when Node changes.
  const abiStamp = path.join(root, "node_modules", ".jarvis-abi");
  const abi = existsSync(abiStamp) ? readFileSync(abiStamp, "utf8") : undefined;
  // It is written only when it changes, or a script that starts beside this one could read it while it is empty.
  if (abi !== process.versions.modules) {
    if (abi !== undefined) prepareWith("--recursive", "rebuild", "better-sqlite3");
    writeFileSync(abiStamp, process.versions.modules);
  }
  step("generate", ["pnpm-lock.yaml", "prisma/schema.prisma"], ["packages/db/src/generated"], () => {
    prepareWith("exec", "turbo", "run", "generate");
  });
}

/**
 * Builds the server and the web app, unless no source has changed since the last build.
 * @returns {void}
 */
export function ensureBuilt() {
  const inputs = ["pnpm-lock.yaml", ...["apps", "packages", "prisma"].flatMap(sources)];
  step("build", inputs, ["apps/web/.next/BUILD_ID"], () => {
    prepareWith("exec", "turbo", "run", "build", "--filter=@jarvis/web");
  });
  ensureCommandBuilt();
}

/**
 * Builds the `jarvis` command alone, which takes seconds where the web app takes minutes.
 * @returns {void}
 */
export function ensureCommandBuilt() {
  const inputs = [
    "package.json",
    "pnpm-lock.yaml",
    ...["apps/server", "packages", "prisma"].flatMap(sources),
  ];
  step("command", inputs, ["apps/server/dist/main.js"], () => {
    prepareWith("--filter", "@jarvis/server", "run", "build");
  });
}

/**
 * Does `work` unless it last succeeded on these very inputs and its outputs are still there.
 * @param {string} name
 * @param {string[]} inputs
 * @param {string[]} outputs
 * @param {() => void} work
 * @returns {void}
 */
function step(name, inputs, outputs, work) {
  const hash = createHash("sha256");
  for (const file of inputs) hash.update(file).update(readFileSync(path.join(root, file)));
  const digest = hash.digest("hex");
  const stamp = path.join(root, "node_modules", `.jarvis-${name}`);
  const current = existsSync(stamp) && readFileSync(stamp, "utf8") === digest;
  if (current && outputs.every((output) => existsSync(path.join(root, output)))) return;
  rmSync(stamp, { force: true });
  console.error(`Jarvis Bridge: running the ${name} step…`);
  work();
  writeFileSync(stamp, digest);
}

/**
 * @param {string} folder relative to the repository's root
 * @returns {string[]}
 */
function sources(folder) {
  return readdirSync(path.join(root, folder), { withFileTypes: true })
    .filter((entry) => !NOT_SOURCE.test(entry.name))
    .flatMap((entry) => {
      const file = path.join(folder, entry.name);
      return entry.isDirectory() ? sources(file) : [file];
    })
    .sort();
}

/**
 * @param {string} message
 * @returns {never}
 */
export function fail(message) {
  console.error(message);
  process.exit(1);
}
