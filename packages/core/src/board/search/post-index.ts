// Keeps posts and comments findable.
import { type Comment, direct, type Post, sql } from "@jarvis/db";
import type { Reader } from "../../context.ts";
import { type Subject, subjectOf } from "../../search/similar.ts";
import { indexed, putEntries, removeEntries } from "../../search/tables.ts";
import { among, execute, insertAll, readRows } from "../../sql.ts";
import { plainTextOf } from "../../text/outline.ts";
import { MARK } from "../../text/tokens.ts";
import type { Write } from "../../write.ts";
import { statement, taskDraftList, textList } from "../debate/shapes.ts";
import { isDecision, wasTried } from "../debate/tally.ts";

/** Among the tags of a real post that has a final resolution, other than a checklist review's. No query can spell it. */
export const DECIDED = `${MARK}decided`;
/** The same, where the owner has also said whether it worked. */
export const TRIED = `${MARK}tried`;

/** A comment's key is its post's `seq` followed by this many bits of its own, so a hit names its post. */
export const COMMENT_BITS = 32n;

function commentKey(postSeq: number, commentSeq: number): bigint {
  return (BigInt(postSeq) << COMMENT_BITS) + BigInt(commentSeq);
}

/** The form in which tags are compared. */
export function tagKey(tag: string): string {
  return tag.normalize().toLowerCase().replace(/^#/, "");
}

export function subjectOfPost({ title, tags, content }: Pick<Post, "title" | "tags" | "content">): Subject {
  return subjectOf([title, ...textList.parse(tags)].join("\n"), content);
}

/** As it was typed, and its lines with links also as they read, so that a phrase can run through a link. */
function indexedMarkdown(markdown: string): string {
  const linked = markdown.split("\n").filter((line) => line.includes("]("));
  return indexed(markdown, ...(linked.length > 0 ? [plainTextOf(linked.join("\n\n"))] : []));
}

export async function indexPosts(w: Write, posts: Post[]): Promise<void> {
  const resolutions = await direct(w.db, (sqlite) =>
    posts.map(({ id }) =>
      sqlite.rows("Resolution", sql`WHERE debateId IN (SELECT id FROM Debate WHERE postId = ${id})`),
    ),
  );
  const marksOf = (i: number): string[] =>
    (resolutions[i] ?? [])
      .filter(isDecision)
      .flatMap((resolution) => [DECIDED, ...(wasTried(resolution) ? [TRIED] : [])]);
  // A consensus from outside need not have a comment to be found by.
  const consensusesOf = (i: number): string[] =>
    (resolutions[i] ?? []).flatMap(({ finalAt, consensus }) => (finalAt && consensus) || []);
  await putEntries(
    w,
    "PostText",
    posts.map(({ seq, title, tags, content, sample }, i) => ({
      key: BigInt(seq),
      title: indexed(title),
      tags: [indexed(...textList.parse(tags)), ...(sample ? [] : marksOf(i))].join(" "),
      body: indexedMarkdown([content, ...consensusesOf(i)].join("\n\n")),
    })),
  );
  await execute(w, sql`DELETE FROM PostTag WHERE postSeq IN ${among(posts.map(({ seq }) => seq))}`);
  const tags = posts.flatMap(({ seq, tags }) =>
    [...new Set(textList.parse(tags).map(tagKey))].map((tag) => ({ tag, postSeq: seq })),
  );
  await insertAll(w, "PostTag", tags);
}

/**
 * What each comment's author wrote. The labels, tallies and review questions that code adds are the same in
 * every discussion, and would make "risk" or "cost" find them all.
 */
export async function withOwnWords<C extends Comment>(
  r: Reader,
  comments: C[],
): Promise<(C & { words: string })[]> {
  const resolved = comments.flatMap(({ kind, debateId }) =>
    kind === "resolution" && debateId ? debateId : [],
  );
  const resolutions =
    resolved.length > 0 ? await readRows(r, "Resolution", sql`WHERE debateId IN ${among(resolved)}`) : [];
  const partsOf = ({ kind, content, turn, debateId }: Comment): (string | null | undefined)[] => {
    if (kind === "comment" || kind === "reply" || kind === "conclusion") return [content];
    if (kind === "opening" || kind === "rebuttal") {
      const { position, change, argument, risk } = statement.parse(turn);
      return [position, change?.why, argument, risk];
    }
    const resolution = resolutions.find((candidate) => candidate.debateId === debateId);
    if (kind === "checklist" || !resolution?.verdict) return [];
    const tasks = taskDraftList.parse(resolution.tasks).flatMap(({ title, doneWhen }) => [title, doneWhen]);
    return [resolution.summary, ...textList.parse(resolution.reasons), resolution.expectedOutcome, ...tasks];
  };
  return comments.map((comment) => ({ ...comment, words: partsOf(comment).filter(Boolean).join("\n") }));
}

export async function indexComments(
  w: Write,
  comments: (Comment & { post: Pick<Post, "seq"> })[],
): Promise<void> {
  const entries = (await withOwnWords(w, comments))
    .filter(({ words }) => words)
    .map(({ post, seq, words }) => ({ key: commentKey(post.seq, seq), body: indexedMarkdown(words) }));
  await putEntries(w, "CommentText", entries);
}

export function unindexComment(
  w: Write,
  post: Pick<Post, "seq">,
  { seq }: Pick<Comment, "seq">,
): Promise<void> {
  return removeEntries(w, "CommentText", commentKey(post.seq, seq));
}

/** With its comments. */
export async function unindexPost(w: Write, { seq }: Pick<Post, "seq">): Promise<void> {
  await removeEntries(w, "PostText", BigInt(seq));
  await removeEntries(w, "CommentText", commentKey(seq, 0), commentKey(seq + 1, -1));
}
