import { execFile } from "node:child_process";
import { cpSync, existsSync } from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { tempDir } from "@jarvis/test-kit";

export const CHECKOUT = fileURLToPath(new URL("../..", import.meta.url));

/** What npm, pnpm and vitest have added on the way here, which could lead a command back to the checkout. */
const ADDED = /^(npm_(?!config_)|pnpm_|vitest|(node_path|node_env|init_cwd|test)$)/i;

const USERS_ENV = {
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !ADDED.test(name))),
  PATH: process.env.PATH.split(path.delimiter)
    .filter((folder) => !folder.endsWith(path.join("node_modules", ".bin")))
    .join(path.delimiter),
};

/** Runs a command as from a user's shell, and returns what it printed. A failure carries all its output. */
export async function run(cwd, [command, ...args], env = USERS_ENV) {
  try {
    return (await promisify(execFile)(command, args, { cwd, env, maxBuffer: Infinity })).stdout.trim();
  } catch (error) {
    throw new Error(`${error.message}\n${error.stdout}`, { cause: error });
  }
}

/** A new repository whose one commit is the checkout as it stands, so that a change is checked before its commit. */
export async function cleanClone(defer) {
  const clone = tempDir(defer);
  const files = await run(CHECKOUT, ["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard"]);
  for (const file of files.split("\0").filter(Boolean)) {
    if (existsSync(path.join(CHECKOUT, file))) cpSync(path.join(CHECKOUT, file), path.join(clone, file));
  }
  const settings = ["user.name=Install check", "user.email=check@example.com", "commit.gpgSign=false"];
  const git = (...args) => run(clone, ["git", ...settings.flatMap((setting) => ["-c", setting]), ...args]);
  await git("init");
  await git("add", "--all");
  await git("commit", "--message", "The checkout");
  return clone;
}
