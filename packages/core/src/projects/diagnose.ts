// `jarvis doctor`'s lines on what builds need. They are notes, since all else works without them.
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import type { Env } from "../config/env.ts";
import { type Check, note, ok, type Verdict } from "../data/check.ts";
import { Git } from "../git/git.ts";
import { sandboxFault } from "../sandbox/sandbox.ts";

/** New enough for `fetch --no-write-fetch-head` and `init --object-format`. */
const OLDEST_GIT = "2.32";
const PROBE_MS = 20_000;

export function buildChecks(env: Env): Check[] {
  return [
    { name: "git", run: checkGit },
    { name: "sandbox", run: () => checkSandbox(env) },
  ];
}

async function checkGit(): Promise<Verdict> {
  try {
    const version = /\d[\d.]*/.exec(await new Git("/").run(["version"]))?.[0] ?? "0";
    return version.localeCompare(OLDEST_GIT, "en", { numeric: true }) >= 0
      ? ok(version)
      : note(`This is git ${version}, and building tasks needs ${OLDEST_GIT} or later.`);
  } catch (error) {
    return note(`${(error as Error).message} Building tasks needs it.`);
  }
}

async function checkSandbox(env: Env): Promise<Verdict> {
  const [work, own] = [
    await mkdtemp(path.join(tmpdir(), "jarvis-")),
    await mkdtemp(path.join(tmpdir(), "jarvis-")),
  ];
  try {
    const box = {
      confined: true,
      work,
      writable: false,
      own,
      cache: path.join(own, "cache"),
      readable: [],
      hidden: [],
    };
    const fault = await sandboxFault({ env }, box, AbortSignal.timeout(PROBE_MS));
    return fault ? note(`Builds will be refused. ${fault}`) : ok("It confined a test program.");
  } finally {
    for (const folder of [work, own]) await rm(folder, { recursive: true, force: true });
  }
}
