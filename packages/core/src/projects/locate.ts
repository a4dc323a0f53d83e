import { realpath } from "node:fs/promises";
import { resolveFolder } from "../config/env.ts";
import type { Context } from "../context.ts";
import { Repository } from "../git/repository.ts";
import { LIMITS, requiredText } from "../limits.ts";
import { Refusal } from "../refusal.ts";
import { holds } from "../sandbox/paths.ts";

export const folderInput = requiredText(LIMITS.path).regex(/^(?:\/|~\/)/, "must begin with / or ~/");

export async function findRepository(ctx: Context, typed: string): Promise<Repository> {
  const folder = await realpath(resolveFolder(typed)).catch(() => null);
  const repository = folder === null ? null : new Repository(folder);
  if (!repository || (await repository.ask(["rev-parse", "--show-toplevel"])) !== folder)
    throw new Refusal("not_a_repository");
  const data = await realpath(ctx.env.DATA_DIR);
  if (holds(data, repository.folder) || holds(repository.folder, data))
    throw new Refusal("project_in_data_folder");
  return repository;
}

/** By default main or master, and else the one that is checked out. */
export async function findBaseBranch(repository: Repository, asked?: string): Promise<string> {
  const current = await repository.ask(["symbolic-ref", "--quiet", "--short", "HEAD"]);
  for (const branch of asked ? [asked] : ["main", "master", current ?? ""]) {
    if ((await repository.ask(["show-ref", "--verify", "--quiet", `refs/heads/${branch}`])) !== null)
      return branch;
  }
  throw new Refusal("no_such_branch");
}
