// From a line of code to the task that wrote it, its approval and its debate.
import { existsSync } from "node:fs";
import { realpath } from "node:fs/promises";
import path from "node:path";
import { z } from "zod";
import { getPost } from "../board/get-post.ts";
import type { Context } from "../context.ts";
import { Git, GitError } from "../git/git.ts";
import { LIMITS, requiredText } from "../limits.ts";
import { Refusal } from "../refusal.ts";
import { taskSubject } from "../tasks/load.ts";
import { BUILD_TRAILER } from "./merge.ts";

/** `file` is a path on the server's machine, or one from the top of a project. */
export const explainInput = z.object({ file: requiredText(LIMITS.path), line: z.int().min(1) });

const act = z.object({ at: z.string(), by: z.string() });

export const explanation = z.object({
  file: z.string(),
  line: z.int(),
  text: z.string(),
  /** Null for a line that is not committed. */
  commit: z.object({ id: z.string(), subject: z.string(), author: z.string(), at: z.string() }).nullable(),
  /** Null for a line that no build wrote. */
  task: z.object({ id: z.string(), title: z.string(), reverted: z.boolean() }).nullable(),
  approval: act.nullable(),
  review: z.string().nullable(),
  /** Null where the project merged without asking. */
  merge: act.nullable(),
  debate: z
    .object({
      postId: z.string(),
      title: z.string(),
      summary: z.string().nullable(),
      dissenters: z.array(z.string()),
    })
    .nullable(),
});
type Explanation = z.output<typeof explanation>;

export async function explainLine(
  ctx: Context,
  { file: typed, line }: z.output<typeof explainInput>,
): Promise<Explanation> {
  const file = await locate(ctx, typed);
  const git = new Git(path.dirname(file));
  const blame = await git
    .run(["blame", "--porcelain", "--no-textconv", "-w", `-L${line},${line}`, "--", path.basename(file)])
    .catch((error: unknown) => {
      if (!(error instanceof GitError)) throw error;
      throw new Refusal(error.message.includes("has only") ? "no_such_line" : "file_not_tracked");
    });
  const field = (name: string): string => new RegExp(`^${name} (.*)`, "m").exec(blame)?.[1] ?? "";
  const id = blame.slice(0, blame.indexOf(" "));
  const found = { file, line, text: blame.slice(blame.indexOf("\n\t") + 2) };
  const none = { task: null, approval: null, review: null, merge: null, debate: null };
  if (/^0+$/.test(id)) return { ...found, ...none, commit: null };

  const at = new Date(Number(field("author-time")) * 1000).toISOString();
  const commit = { id, subject: field("summary"), author: field("author"), at };
  // By the trailer, which survives the owner's rebase or amend where the commit's id does not.
  const buildId = await git.run([
    "log",
    "-1",
    `--format=%(trailers:key=${BUILD_TRAILER},valueonly)`,
    id,
    "--",
  ]);
  return { ...found, commit, ...((await traceBuild(ctx, buildId.trim())) ?? none) };
}

async function locate(ctx: Context, typed: string): Promise<string> {
  const projects = path.isAbsolute(typed)
    ? [{ path: "/" }]
    : await ctx.db.project.findMany({ select: { path: true } });
  const [file, ...others] = new Set(
    projects.map((project) => path.join(project.path, typed)).filter((each) => existsSync(each)),
  );
  if (!file) throw new Refusal("file_not_tracked");
  if (others.length > 0) throw new Refusal("which_project");
  return realpath(file);
}

async function traceBuild(
  ctx: Context,
  id: string,
): Promise<Omit<Explanation, "file" | "line" | "text" | "commit"> | null> {
  const build = await ctx.db.build.findUnique({
    where: { id },
    include: {
      task: true,
      steps: { where: { outcome: "approved" }, orderBy: { id: "desc" }, take: 1, select: { note: true } },
    },
  });
  if (!build) return null;
  const { task, createdAt, endedAt, reverts } = build;
  const last = async (
    type: string,
    at: { gte?: string; lte?: string },
  ): Promise<z.output<typeof act> | null> => {
    const event = await ctx.db.event.findFirst({
      where: { subject: taskSubject(task.id), type, at },
      orderBy: { id: "desc" },
    });
    return event && { at: event.at, by: event.actor };
  };
  const post = task.postId ? await getPost(ctx, { id: task.postId }) : null;
  const debate = post?.debates.findLast(
    ({ resolution }) => resolution && (resolution.finalAt ?? "") <= createdAt,
  );
  return {
    task: { id: task.id, title: task.title, reverted: reverts !== null },
    approval: await last(reverts ? "build.revert_asked" : "task.approved", { lte: createdAt }),
    review: build.steps[0]?.note ?? null,
    merge: await last("build.merge_asked", { gte: createdAt, lte: endedAt ?? undefined }),
    debate: post && {
      ...{ postId: post.id, title: post.title, summary: debate?.resolution?.summary ?? null },
      dissenters: debate?.resolution?.dissent ?? [],
    },
  };
}
