// What the form for a new project is filled in with. It reads committed files, and runs none of them.
import path from "node:path";
import { CODING_CLIS } from "@jarvis/llm";
import { z } from "zod";
import type { Context } from "../context.ts";
import type { Repository } from "../git/repository.ts";
import { LIMITS, requiredLine } from "../limits.ts";
import { findProgram } from "../sandbox/sandbox.ts";
import { clipLine } from "../text/clip.ts";
import { findBaseBranch, findRepository, folderInput } from "./locate.ts";
import { type Files, suggestCommands, suggestStandards } from "./suggest.ts";

const MAX_BRANCHES = 200;
const MAX_FILE_BYTES = 1_000_000;
const FOLDERS = ["docs/", "doc/", ".github/", "tests/", "test/"];

const cli = z.enum(CODING_CLIS);

export const inspectInput = z.object({ path: folderInput, baseBranch: requiredLine(LIMITS.id).optional() });

export const inspection = z.object({
  path: z.string(),
  name: z.string(),
  baseBranch: z.string(),
  /** The base branch, and then the latest, without those of builds. */
  branches: z.array(z.string()),
  setup: z.string(),
  checks: z.array(z.string()),
  standards: z.array(z.string()),
  /** Those that are on the server's PATH. */
  agents: z.array(cli),
});

export async function inspectRepository(
  ctx: Context,
  input: z.output<typeof inspectInput>,
): Promise<z.output<typeof inspection>> {
  const repository = await findRepository(ctx, input.path);
  const baseBranch = await findBaseBranch(repository, input.baseBranch);
  const files = await filesOn(repository, `refs/heads/${baseBranch}`);
  const latest = await repository.run([
    "for-each-ref",
    "--sort=-committerdate",
    "--format=%(refname:lstrip=2)",
    "refs/heads",
  ]);
  const others = latest.split("\n").filter((name) => name !== baseBranch && !name.startsWith("jarvis/"));
  return {
    ...{ path: repository.folder, name: clipLine(path.basename(repository.folder), LIMITS.name) },
    ...{ baseBranch, branches: [baseBranch, ...others].slice(0, MAX_BRANCHES) },
    ...(await suggestCommands(files)),
    standards: suggestStandards(files),
    agents: cli.options.filter((name) => findProgram(name)),
  };
}

async function filesOn(repository: Repository, ref: string): Promise<Files> {
  const entries = await repository.list(["ls-tree", "-z", ref, "--", ".", ...FOLDERS]);
  // Only plain files: a CLAUDE.md that links to AGENTS.md would be given to an agent as that one word.
  const names = entries.flatMap((entry) =>
    entry.startsWith("100") ? entry.slice(entry.indexOf("\t") + 1) : [],
  );
  const has = (...wanted: string[]): boolean => wanted.some((name) => names.includes(name));
  return {
    names,
    has,
    async read(name) {
      const text = has(name) ? await repository.fileAt(ref, name, MAX_FILE_BYTES) : null;
      return text?.replace(/^\uFEFF/, "") ?? "";
    },
  };
}
