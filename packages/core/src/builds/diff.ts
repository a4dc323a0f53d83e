import type { Build, Project } from "@jarvis/db";
import type { z } from "zod";
import type { Context } from "../context.ts";
import { type changes, readChanges } from "../git/changes.ts";
import { Repository } from "../git/repository.ts";
import { Refusal } from "../refusal.ts";
import type { BuildRef } from "./load.ts";
import { findMerged } from "./merge.ts";

/** The two commits between which a build's change lies. Null if it has none, or the repository no longer has them. */
export async function rangeOf(
  build: Build & { project: Project | null },
): Promise<[Repository, string, string] | null> {
  const { project, baseCommit, headCommit } = build;
  const mergeCommit = project && build.mergeCommit && (await findMerged(project, build));
  const [from, to] = mergeCommit ? [`${mergeCommit}^`, mergeCommit] : [baseCommit, headCommit];
  if (!project || !from || !to) return null;
  const repository = new Repository(project.path);
  return (await repository.commitAt(from)) && (await repository.commitAt(to)) ? [repository, from, to] : null;
}

export async function readDiff(
  ctx: Context,
  { buildId }: BuildRef,
): Promise<z.output<typeof changes> | null> {
  const build = await ctx.db.build.findUnique({ where: { id: buildId }, include: { project: true } });
  if (!build) throw new Refusal("build_not_found");
  const range = await rangeOf(build);
  return range && readChanges(...range);
}
