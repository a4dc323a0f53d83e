// A consensus is written long after its post, so each import looks again at the posts of earlier ones.
import type { Prisma } from "@jarvis/db";
import { parseConsensus } from "../board/consensus/parse.ts";
import { nextDecisionNumber } from "../board/debate/close.ts";
import { insertAll } from "../sql.ts";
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
  debates: {
    select: {
      id: true,
      generation: true,
      resolution: { select: { consensus: true, draftedAt: true, outcome: true } },
    },
  },
  comments: {
    // What `system` says is that the time is up, which decides nothing.
    where: { kind: "conclusion", author: { not: "system" } },
    select: { content: true, createdAt: true },
    orderBy: { seq: "asc" },
  },
} as const;

/** Resolves each imported round with its consensus. One that cannot be the resolution is kept as a comment. */
export async function addResolutions(run: Run): Promise<void> {
  for (const batch of run.batches("resolutions", readRows(run, posts))) await addBatch(run, batch);
}

async function addBatch(run: Run, rows: PostRow[]): Promise<void> {
  const { db } = run.w;
  const here = byId(await db.post.findMany({ where: namedBy(rows, "id"), select: POST_SO_FAR }));
  const firstNumber = await nextDecisionNumber(run.w);
  const resolutions: Prisma.ResolutionCreateManyInput[] = [];

  for (const { id: postId, consensus_summary: content, consensus_at, updated_at, at } of rows) {
    const post = here.get(postId);
    if (!post) continue;
    const round = post.debates.find(({ id }) => id === importedRoundId(postId));
    const consensus = content ? { content, createdAt: consensus_at ?? updated_at ?? at } : undefined;
    const standing = round?.resolution;

    if (round && !standing) {
      const conclusion = consensus ?? post.comments.findLast((comment) => comment.content);
      if (!conclusion) continue;
      const number = firstNumber + resolutions.length;
      resolutions.push({
        ...fromMarkdown(conclusion),
        debateId: round.id,
        generation: round.generation,
        number,
      });
      touch(run, postId);
    } else if (consensus && consensus.content !== standing?.consensus) {
      const replaces =
        round && standing?.consensus && !standing.outcome && consensus.createdAt > standing.draftedAt;
      if (replaces) {
        await db.resolution.update({ where: { debateId: round.id }, data: fromMarkdown(consensus) });
        touch(run, postId);
      }
      const aside = replaces
        ? { content: standing.consensus ?? "", createdAt: standing.draftedAt }
        : consensus;
      await keepAsComment(run, { postId, debateId: round?.id ?? null }, aside);
    }
  }
  await db.resolution.createMany({ data: resolutions });
}

/** Once: the ledger remembers it, so that it does not come back after the owner has deleted it. */
async function keepAsComment(
  run: Run,
  place: { postId: string; debateId: string | null },
  said: Conclusion,
): Promise<void> {
  const { db } = run.w;
  const entry = { table: "consensus", key: digestOf([place.postId, said.content]) };
  if (await db.importedRow.findFirst({ where: entry })) return;
  await insertAll(run.w, "ImportedRow", [{ ...entry, digest: "" }]);
  if (await db.comment.findFirst({ where: { postId: place.postId, content: said.content } })) return;
  await insertAll(run.w, "Comment", [
    { ...place, ...said, id: entry.key, kind: "comment", author: "jarvis", authorName: "Jarvis" },
  ]);
  touch(run, place.postId);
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
