import type { GuestDiscussion } from "@jarvis/core";
import { z } from "zod";
import { commentRow, postRow } from "./posts.ts";
import { sqlTime, text, toWire } from "./values.ts";

const signed = { author: text.describe("Always `team-member`"), author_display: text };

export const guestRow = postRow
  .pick({
    id: true,
    title: true,
    type: true,
    content: true,
    status: true,
    priority: true,
    tags: true,
    created_at: true,
    consensus_at: true,
  })
  .extend({
    ...signed,
    consensus_summary: text.nullable().describe("The resolution's summary alone"),
    comments: z.array(
      commentRow
        .pick({ id: true, post_id: true, parent_id: true, created_at: true })
        .extend({ ...signed, content: text }),
    ),
  })
  .meta({ id: "GuestPost" });

export function toGuestRow(post: GuestDiscussion): z.output<typeof guestRow> {
  const by = (name: string | null): Record<keyof typeof signed, string> => ({
    author: "team-member",
    author_display: name ?? "Owner",
  });
  return {
    id: post.id,
    title: post.title,
    type: post.type,
    ...by(post.author),
    content: post.text,
    status: toWire(post.status),
    priority: post.priority,
    tags: JSON.stringify(post.tags),
    created_at: sqlTime(post.createdAt),
    consensus_summary: post.resolution?.summary ?? null,
    consensus_at: post.resolution?.finalAt ?? null,
    comments: post.comments.map((comment) => ({
      id: comment.id,
      post_id: post.id,
      parent_id: comment.parentId,
      ...by(comment.author),
      content: comment.text,
      created_at: sqlTime(comment.createdAt),
    })),
  };
}
