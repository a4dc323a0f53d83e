import { type Post, Priority, sql } from "@jarvis/db";
import { nanoid } from "nanoid";
import { z } from "zod";
import { DAY, later } from "../clock.ts";
import type { Context } from "../context.ts";
import { postSubject } from "../events/types.ts";
import { distinct, LIMITS, requiredText, textInput, wordInput } from "../limits.ts";
import { Refusal } from "../refusal.ts";
import { readSettings, settings } from "../settings/settings.ts";
import { createRow, readRows } from "../sql.ts";
import { type Write, write } from "../write.ts";
import { type Author, authorFields, authorFor } from "./author.ts";
import { openDebate } from "./debate/open.ts";
import { rulesFor } from "./post-types.ts";
import { indexPosts } from "./search/post-index.ts";
import { shareIfPublic } from "./sharing.ts";

/** A script that runs twice must not start the same debate twice. */
const DUPLICATE_WINDOW_MS = 7 * DAY;

export const createPostInput = z.object({
  title: requiredText(LIMITS.title),
  content: textInput(LIMITS.postContent),
  type: requiredText(LIMITS.tag).toLowerCase().default("discussion"),
  priority: wordInput.pipe(z.enum(Priority)).default("medium"),
  tags: z.array(textInput(LIMITS.tag)).max(LIMITS.tags).transform(distinct).default([]),
  panelSize: settings.shape.panelSize.optional(),
  /** Puts the post to the panel as one proposal, even if it seems to list options. */
  asProposal: z.boolean().optional(),
  /** Has an agent look things up with its tools before the openings. Only the owner may ask for it. */
  research: z.boolean().optional(),
  ...authorFields,
});
export type CreatePostInput = z.output<typeof createPostInput>;

export function createPost(ctx: Context, input: CreatePostInput): Promise<{ id: string }> {
  return write(ctx, async (w) => {
    const author = await authorFor(w, input);
    if (w.actor.kind === "key" && (await readSettings(w)).postingPaused) throw new Refusal("posting_paused");
    if (w.actor.kind === "key") await refuseDuplicate(w, input.title);
    const post = await insertPost(w, { ...input, ...author });
    // The panel's size decides what a debate costs, so it is the owner's to choose.
    const panelSize = w.actor.kind === "owner" ? input.panelSize : undefined;
    const plan = { round: 1, panelSize, research: input.research };
    if (rulesFor(post.type)) await shareIfPublic(w, await openDebate(w, post, plan));
    return { id: post.id };
  });
}

export async function insertPost(
  w: Write,
  {
    title,
    content,
    type,
    priority,
    tags,
    author,
    authorName,
    ...marks
  }: CreatePostInput & Author & { sample?: true; automatic?: true },
): Promise<Post> {
  const post = await createRow(w, "Post", {
    ...{ id: nanoid(), title, content, type, priority, tags, author, authorName },
    ...{ asProposal: marks.asProposal, sample: marks.sample, automatic: marks.automatic },
    createdAt: w.now,
    updatedAt: w.now,
    ...(!rulesFor(type) && { status: "resolved", resolvedAt: w.now }),
  });
  await indexPosts(w, [post]);
  w.emit("post.created", postSubject(post.id), { title });
  return post;
}

/** The actor's post, put to a panel whole. It quotes logs or the like, so it is never shared with guests automatically. */
export async function insertPrivateProposal(
  w: Write,
  fields: Pick<CreatePostInput, "title" | "content" | "type" | "priority">,
): Promise<string> {
  const post = await insertPost(w, { ...fields, tags: [], asProposal: true, ...(await authorFor(w, {})) });
  await openDebate(w, post, { round: 1 });
  return post.id;
}

async function refuseDuplicate(w: Write, title: string): Promise<void> {
  const since = later(w.now, -DUPLICATE_WINDOW_MS);
  const [existing] = await readRows(w, "Post", sql`WHERE title = ${title} AND createdAt > ${since} LIMIT 1`);
  if (existing) throw new Refusal("duplicate_post", { existingId: existing.id });
}
