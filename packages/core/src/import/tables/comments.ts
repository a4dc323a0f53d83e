import type { Prisma } from "@jarvis/db";
import { distinct } from "../../limits.ts";
import { rescore } from "../../scoring/points.ts";
import { insertAll } from "../../sql.ts";
import { findOrAddAgent, isAgentId, readAuthors } from "../agents.ts";
import { flag, text, trimmed, word } from "../columns.ts";
import { byId, ID_TAKEN, namedBy, NO_POST } from "../lookups.ts";
import type { Run } from "../run.ts";
import { defineTable, type Row } from "../table.ts";
import { importedRoundId } from "./posts.ts";

const columns = {
  post_id: text,
  parent_id: text,
  author: word,
  author_display: trimmed,
  content: text,
  is_resolution: flag,
  is_visitor: flag,
  visitor_name: trimmed,
  ai_summary: trimmed,
};
type CommentRow = Row<typeof columns>;
type NewComment = Prisma.CommentCreateManyInput;

export const comments = defineTable({
  name: "comments",
  columns,
  ignored: ["is_best"],
  async add(run, rows) {
    const { w } = run;
    const speakers = new Set<string>();
    for (const batch of run.batches("comments", parentsFirst(rows))) {
      const data = await toComments(run, batch);
      const rowOf = byId(batch);
      await insertAll(w, "Comment", data);
      await w.db.summary.createMany({
        data: data.flatMap((comment) => toSummary(comment, rowOf.get(comment.id)?.ai_summary)),
      });
      for (const { postId, author, authorName: name, createdAt: at } of data) {
        run.touchedPosts.add(postId);
        // Speaking earns points, which only an agent can hold.
        if (isAgentId(author) && !speakers.has(author)) await findOrAddAgent(run, author, { at, name });
        speakers.add(author);
      }
      await rescore(w, distinct(data.map(({ postId }) => postId)));
    }
  },
});

/** A thread is read on the promise that a reply is stored after its parent. In a circle, one cannot be. */
function parentsFirst(rows: CommentRow[]): CommentRow[] {
  const waiting = byId(rows);
  return rows.flatMap(({ id }) => {
    const line: CommentRow[] = [];
    for (let row = waiting.get(id); row; row = waiting.get(row.parent_id)) {
      waiting.delete(row.id);
      line.push(row);
    }
    return line.reverse();
  });
}

async function toComments(run: Run, rows: CommentRow[]): Promise<NewComment[]> {
  const { db } = run.w;
  const authorOf = await readAuthors(run.w);
  const posts = byId(
    await db.post.findMany({
      where: namedBy(rows, "post_id"),
      select: { id: true, debates: { select: { id: true } } },
    }),
  );
  const select = { id: true, postId: true } as const;
  const stored = byId([
    ...(await db.comment.findMany({ where: namedBy(rows, "id"), select })),
    ...(await db.comment.findMany({ where: namedBy(rows, "parent_id"), select })),
  ]);

  return rows.flatMap((row) => {
    const post = posts.get(row.post_id);
    if (!post) return run.skip(row, NO_POST);
    // A reaction or a summary names its target by the id alone, so a comment cannot share its post's.
    if (stored.has(row.id) || row.id === post.id) return run.skip(row, ID_TAKEN);
    const parentId = stored.get(row.parent_id)?.postId === post.id ? row.parent_id : null;
    if (parentId !== row.parent_id) run.note("Replies to no comment of their post, kept as comments", row.id);
    const roundId = importedRoundId(post.id);
    const comment: NewComment = {
      ...{ id: row.id, postId: post.id, parentId, content: row.content ?? "", createdAt: row.at },
      ...authorOf(row.is_visitor ? "owner" : row.author, row.author_display ?? row.visitor_name),
      debateId: post.debates.some(({ id }) => id === roundId) ? roundId : null,
      kind: row.is_resolution ? "conclusion" : "comment",
    };
    stored.set(row.id, comment);
    return comment;
  });
}

/** With no digest it never goes out of date. Only the owner's words can be edited, so theirs get an empty one. */
function toSummary(
  { id, postId, author, createdAt }: NewComment,
  summary: string | null | undefined,
): Prisma.SummaryCreateManyInput[] {
  const digest = author === "owner" ? "" : null;
  return summary ? [{ postId, target: id, text: summary, byModel: true, digest, writtenAt: createdAt }] : [];
}
