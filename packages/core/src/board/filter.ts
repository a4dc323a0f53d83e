// Which posts the feed and the search show.
import { join, Priority, type Sql, sql } from "@jarvis/db";
import { z } from "zod";
import { tagKey } from "./search/post-index.ts";

const value = z.string().trim().max(200);

export const postFilter = z.object({
  type: value.toLowerCase().optional(),
  /** A paused post is `paused` and `active`, and neither `open` nor `in_progress`. */
  status: z.enum(["active", "open", "in_progress", "paused", "resolved"]).optional(),
  priority: z.enum(Priority).optional(),
  tag: value.overwrite(tagKey).optional(),
  author: value.optional(),
});
export type PostFilter = z.output<typeof postFilter>;

/** On a post named `p`. */
const IS_PAUSED = sql`EXISTS (SELECT 1 FROM Debate WHERE postId = p.id AND pausedAt IS NOT NULL)`;

/** The values of `Post.status` that a filter covers. */
export function storedStatuses(status: NonNullable<PostFilter["status"]>): string[] {
  return status === "active" || status === "paused" ? ["open", "in_progress"] : [status];
}

/** On a post named `p`. */
export function conditionsOf({ type, status, priority, tag, author }: PostFilter): Sql[] {
  return [
    type && sql`p.type = ${type}`,
    priority && sql`p.priority = ${priority}`,
    author && sql`p.author = ${author}`,
    tag && sql`EXISTS (SELECT 1 FROM PostTag WHERE tag = ${tag} AND postSeq = p.seq)`,
    status && sql`p.status IN (${join(storedStatuses(status))})`,
    status === "paused" && IS_PAUSED,
    (status === "open" || status === "in_progress") && sql`NOT ${IS_PAUSED}`,
  ].flatMap((condition) => condition || []);
}
