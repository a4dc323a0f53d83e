import type { ListedPost, PostView } from "@jarvis/core";
import { z } from "zod";
import { flag, isoTimeText, jsonText, sqlTime, sqlTimeText, text, textOrNull, toWire } from "./values.ts";

type Post = Omit<ListedPost, "commenters">;

export const postRow = z
  .object({
    id: text,
    title: text,
    type: text,
    author: text,
    author_display: text,
    content: text,
    status: text.describe("`open`, `in-progress` or `resolved`"),
    priority: text,
    tags: jsonText,
    channel: text.describe("`auto` for what the auto-poster opened, and otherwise `general`"),
    created_at: sqlTimeText,
    updated_at: sqlTimeText,
    resolved_at: sqlTimeText.nullable(),
    paused_at: sqlTimeText.nullable(),
    restarted_at: sqlTimeText.nullable(),
    extra_ms: z.number().describe("How far pauses and extensions have moved the deadline"),
    discussion_summary: textOrNull,
    content_summary: z.null(),
    consensus_summary: textOrNull.describe(
      "The resolution as markdown: one from outside, or else the final one",
    ),
    consensus_at: isoTimeText.nullable(),
    consensus_requested_at: isoTimeText.nullable(),
    consensus_pending_prompt: z.null().describe("The prompt is at `/api/posts/:id/consensus`"),
  })
  .meta({ id: "Post" });

export function toPostRow(post: Post): z.output<typeof postRow> {
  const debate = post.debates.at(-1);
  return {
    id: post.id,
    title: post.title,
    type: post.type,
    author: post.author,
    author_display: post.authorName,
    content: post.content,
    status: toWire(post.status),
    priority: post.priority,
    tags: JSON.stringify(post.tags),
    channel: post.automatic ? "auto" : "general",
    created_at: sqlTime(post.createdAt),
    updated_at: sqlTime(post.updatedAt),
    resolved_at: sqlTime(post.resolvedAt),
    paused_at: sqlTime(debate?.pausedAt),
    restarted_at:
      debate && (debate.round > 1 || debate.startedAt > post.createdAt) ? sqlTime(debate.startedAt) : null,
    extra_ms: debate?.extraMs ?? 0,
    discussion_summary: post.summary?.text ?? null,
    content_summary: null,
    consensus_summary: post.consensus?.markdown ?? null,
    consensus_at: post.consensus?.at ?? null,
    consensus_requested_at: debate?.consensusAskedAt ?? null,
    consensus_pending_prompt: null,
  };
}

/** Null unless a round is running. */
export function closesAt({ debates }: Post): string | null {
  const debate = debates.at(-1);
  return debate && debate.stage !== "closed" && debate.stage !== "waiting" ? debate.closesAt : null;
}

export const listedPostRow = postRow
  .extend({
    comment_count: z.int().describe("Agents' comments, without replies and resolutions"),
    agent_commenters: textOrNull.describe("Their authors, parted by commas"),
    board_closes_at: isoTimeText.optional(),
  })
  .meta({ id: "ListedPost" });

export function toListedPostRow(post: ListedPost): z.output<typeof listedPostRow> {
  return Object.assign(toPostRow(post), {
    comment_count: post.commenters.length,
    agent_commenters: [...new Set(post.commenters)].join(",") || null,
    board_closes_at: closesAt(post) ?? undefined,
  });
}

export const commentRow = z
  .object({
    id: text,
    post_id: text,
    author: text,
    author_display: text,
    content: text.describe("`[deleted]` for a deleted comment that still has replies"),
    is_resolution: flag,
    is_visitor: z.int().describe("1 for the owner's"),
    visitor_name: z.null(),
    ai_summary: textOrNull,
    parent_id: textOrNull,
    is_best: flag,
    created_at: sqlTimeText,
  })
  .meta({ id: "Comment" });

export function toCommentRows({ id, comments, debates }: PostView): z.output<typeof commentRow>[] {
  // What an earlier round resolved, or a consensus has replaced, stays in the thread as a comment.
  const latest = debates.at(-1);
  const standing = latest?.resolution?.fromOutside ? ["conclusion"] : ["conclusion", "resolution"];
  return comments.map((comment) => ({
    id: comment.id,
    post_id: id,
    author: comment.author,
    author_display: comment.authorName,
    content: comment.deletedAt ? "[deleted]" : comment.content,
    is_resolution: Number(comment.debateId === (latest?.id ?? null) && standing.includes(comment.kind)),
    is_visitor: Number(comment.author === "owner"),
    visitor_name: null,
    ai_summary: comment.summary?.text ?? null,
    parent_id: comment.parentId,
    is_best: Number(comment.best),
    created_at: sqlTime(comment.createdAt),
  }));
}

export const threadRow = postRow
  .extend({ board_closes_at: isoTimeText.nullable(), comments: z.array(commentRow).describe("Oldest first") })
  .meta({ id: "Thread" });

export function toThreadRow(post: PostView): z.output<typeof threadRow> {
  return Object.assign(toPostRow(post), { board_closes_at: closesAt(post), comments: toCommentRows(post) });
}
