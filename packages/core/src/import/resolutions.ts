// A consensus is written long after its post, so each import looks again at the posts of earlier ones.
import type { Prisma } from "@jarvis/db";
import { parseConsensus } from "../board/consensus/parse.ts";
import { insertAll } from "./insert-all.ts";
import { byId, namedBy } from "./lookups.ts";
import type { Run } from "./run.ts";
import { digestOf, readRows } from "./table.ts";
import { importedRoundId, type PostRow, posts } from "./tables/posts.ts";

interface Conclusion {
  content: string;
  createdAt: string;
}

const POST_SO_FAR = {
  id: true,
  debates: { select: { id: true, generation: true, resolution: { select: { number: true } } } },
  comments: {
    where: { kind: "conclusion" },
    select: { content: true, createdAt: true },
    orderBy: { seq: "asc" },
  },
} as const;

/** Puts each consensus in its thread, and resolves its round. */
export async function addResolutions(run: Run): Promise<void> {
  for (const batch of run.batches("resolutions", readRows(run, posts))) await addBatch(run, batch);
}

async function addBatch(run: Run, rows: PostRow[]): Promise<void> {
  const { db } = run.w;
  const here = byId(await db.post.findMany({ where: namedBy(rows, "id"), select: POST_SO_FAR }));
  const { _max } = await db.resolution.aggregate({ _max: { number: true } });
  const comments: Prisma.CommentCreateManyInput[] = [];
  const resolutions: Prisma.ResolutionCreateManyInput[] = [];

  for (const { id: postId, consensus_summary: content, consensus_at, updated_at, at } of rows) {
    const post = here.get(postId);
    if (!post) continue;
    const round = post.debates.find(({ id }) => id === importedRoundId(postId));
    const consensus = content ? { content, createdAt: consensus_at ?? updated_at ?? at } : undefined;
    const conclusion = consensus ?? post.comments.findLast((comment) => comment.content);

    if (consensus && !post.comments.some((comment) => comment.content === content)) {
      comments.push({
        ...{ ...consensus, id: digestOf([postId, content]), postId, debateId: round?.id ?? null },
        ...{ kind: "conclusion", author: "jarvis", authorName: "Jarvis" },
      });
      touch(run, postId);
    }
    if (conclusion && round && !round.resolution) {
      const number = (_max.number ?? 0) + resolutions.length + 1;
      resolutions.push({
        ...fromMarkdown(conclusion),
        debateId: round.id,
        generation: round.generation,
        number,
      });
      touch(run, postId);
    }
  }
  await insertAll(run.w, "Comment", comments);
  await db.resolution.createMany({ data: resolutions });
}

function touch(run: Run, postId: string): void {
  if (!run.touchedPosts.has(postId))
    run.note("Posts from an earlier import that have gained a consensus", postId);
  run.touchedPosts.add(postId);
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
