// A consensus is written long after its post, so each import looks again at the posts that have none here.
import type { Prisma } from "@jarvis/db";
import { SYNTHESIZER_ID } from "../agents/roster.ts";
import { parseConsensus } from "../board/consensus/parse.ts";
import { readAuthors } from "./agents.ts";
import { byId } from "./lookups.ts";
import type { Run } from "./run.ts";
import { digestOf, readRows } from "./table.ts";
import { importedRoundId, posts } from "./tables/posts.ts";

interface Conclusion {
  content: string;
  createdAt: string;
}

/** Returns how many posts have gained one. */
export async function addResolutions(run: Run): Promise<number> {
  // Of two rows with one id, the first is the post.
  const written = byId(readRows(run, posts).reverse());
  const unresolved = await run.w.db.post.findMany({
    where: { debates: { none: { round: 1, resolution: { isNot: null } } } },
    select: {
      id: true,
      updatedAt: true,
      debates: { where: { round: 1 }, select: { id: true, generation: true } },
    },
    orderBy: { seq: "asc" },
  });
  const conclusions = await readConclusions(run);
  const resolutions: Prisma.ResolutionCreateManyInput[] = [];
  const comments: Prisma.CommentCreateManyInput[] = [];
  const authorOf = await readAuthors(run.w);
  let number = (await run.w.db.resolution.aggregate({ _max: { number: true } }))._max.number ?? 0;

  for (const { id: postId, updatedAt, debates } of unresolved) {
    const [round] = debates;
    const { consensus_summary: content, consensus_at: at } = written.get(postId) ?? {};
    const consensus = content ? { content, createdAt: at ?? updatedAt } : undefined;
    const posted = conclusions.get(postId) ?? [];
    const conclusion = consensus ?? posted.at(-1);
    if (conclusion && round?.id === importedRoundId(postId)) {
      resolutions.push({
        ...fromMarkdown(conclusion),
        debateId: round.id,
        generation: round.generation,
        number: ++number,
      });
    } else if (consensus && !round && !posted.some((comment) => comment.content === consensus.content)) {
      // A note has no round to resolve, so its consensus is kept among its comments.
      const id = digestOf([postId, consensus.content]);
      comments.push({ ...consensus, ...authorOf(SYNTHESIZER_ID, null), id, postId, kind: "conclusion" });
    } else continue;
    if (!run.touchedPosts.has(postId))
      run.note("Posts from an earlier import that have gained a consensus", postId);
    run.touchedPosts.add(postId);
  }
  await run.w.db.resolution.createMany({ data: resolutions });
  await run.w.db.comment.createMany({ data: comments });
  return resolutions.length + comments.length;
}

/** By post, oldest first. */
async function readConclusions({ w }: Run): Promise<Map<string, Conclusion[]>> {
  const comments = await w.db.comment.findMany({
    where: { kind: "conclusion", content: { not: "" } },
    select: { postId: true, content: true, createdAt: true },
    orderBy: { seq: "asc" },
  });
  const byPost = new Map<string, Conclusion[]>();
  for (const comment of comments)
    byPost.set(comment.postId, [...(byPost.get(comment.postId) ?? []), comment]);
  return byPost;
}

/** Its tasks are only listed. Those that Jarvis Board made from it are in `dev_tasks`. */
function fromMarkdown({
  content,
  createdAt,
}: Conclusion): Omit<Prisma.ResolutionCreateManyInput, "debateId"> {
  return {
    ...parseConsensus(content),
    ...{ consensus: content, reasons: [], openPoints: [], readUpTo: 0 },
    ...{ draftedAt: createdAt, finalAt: createdAt },
  };
}
