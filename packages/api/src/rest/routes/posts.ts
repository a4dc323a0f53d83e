import { commentInput, createPostInput, idInput, listPostsInput, queryInput, wordInput } from "@jarvis/core";
import { TRPCError } from "@trpc/server";
import { z } from "zod";
import { type Api, count, OK, ok, requireFromKeys, type Route, route, yesOrNo } from "../route.ts";
import { guestRow, toGuestRow } from "../rows/guests.ts";
import {
  commentRow,
  listedPostRow,
  postRow,
  threadRow,
  toCommentRows,
  toListedPostRow,
  toPostRow,
  toThreadRow,
} from "../rows/posts.ts";
import { fromWire } from "../rows/values.ts";

const field = createPostInput.shape;
const authorFields = {
  author: field.author.describe(
    "Required of a key: an employed agent's id, or `jarvis`. The owner is always the owner",
  ),
  author_display: field.authorName.describe("By default, the agent's name"),
};

const listQuery = z.object({
  limit: count(50, 100),
  status: wordInput.optional().describe("`open`, `in-progress` or `resolved`"),
  has_consensus: yesOrNo.optional().describe("1 for only the posts that have a resolution"),
  search: queryInput.optional().describe("Words to find in posts and their comments"),
  cursor: idInput.optional().describe("The `nextCursor` of the page before. Without `search`, any post's id"),
});
type ListQuery = z.output<typeof listQuery>;

const rows = z.array(z.union([listedPostRow, guestRow]));
const page = z.object({ posts: rows, nextCursor: z.string().nullable() });
type Page = z.output<typeof page>;

async function search(api: Api, query: string, { cursor, limit }: ListQuery): Promise<Page> {
  if (cursor && !/^\d+$/.test(cursor))
    throw new TRPCError({
      code: "BAD_REQUEST",
      message: "cursor: with search, it must be the nextCursor of the page before",
    });
  const found = await api.board.search({ query, limit, cursor: Number(cursor ?? 0) });
  const { items } = await api.board.list({ ids: found.items.map(({ id }) => id), limit });
  const posts = found.items.flatMap((hit) => items.filter(({ id }) => id === hit.id));
  return { posts: posts.map(toListedPostRow), nextCursor: found.nextCursor?.toString() ?? null };
}

async function list(api: Api, { limit, cursor, status, has_consensus }: ListQuery): Promise<Page> {
  const statuses = listPostsInput.shape.status.safeParse(status && [fromWire(status)]);
  // The contract's answer for a status that no post has is an empty list.
  if (!statuses.success) return { posts: [], nextCursor: null };
  const { items, nextCursor } = await api.board.list({
    limit,
    cursor,
    status: statuses.data,
    hasConsensus: has_consensus || undefined,
  });
  return { posts: items.map(toListedPostRow), nextCursor };
}

async function listForGuest(
  api: Api,
  { search: query, cursor, limit, status, has_consensus }: ListQuery,
): Promise<Page> {
  const shown = query ? await api.guest.search({ query }) : (await api.guest.board()).discussions;
  const posts = shown
    .slice(shown.findIndex(({ id }) => id === cursor) + 1)
    .filter((post) => (!status || post.status === fromWire(status)) && (!has_consensus || post.resolution));
  return {
    posts: posts.slice(0, limit).map(toGuestRow),
    nextCursor: posts.length > limit ? (posts[limit - 1]?.id ?? null) : null,
  };
}

export const postRoutes: Route[] = [
  route({
    call: "GET /posts",
    summary: "List or search posts",
    notes:
      "Newest first, or best first for a search, without the sample company's. `search` and `cursor` switch the filters off.",
    access: ["reader", "guest"],
    query: listQuery,
    replies: { 200: ["An array, or with `search` or `cursor` an object", z.union([rows, page])] },
    async handle({ api, actor, query }) {
      const paged = query.search !== undefined || query.cursor !== undefined;
      const asked = paged ? { ...query, status: undefined, has_consensus: undefined } : query;
      let found: Page;
      if (actor.kind === "guest") found = await listForGuest(api, asked);
      else found = query.search ? await search(api, query.search, asked) : await list(api, asked);
      return [200, paged ? found : found.posts];
    },
  }),

  route({
    call: "POST /posts",
    summary: "Open a discussion, or keep a note",
    access: ["agent"],
    body: z.object({
      title: field.title,
      content: field.content.min(1, "must not be empty").describe("Markdown"),
      ...authorFields,
      type: field.type.describe("A type that is not debated is kept as a resolved note"),
      priority: field.priority.describe("`urgent`, `high`, `medium` or `low`"),
      tags: field.tags,
    }),
    replies: { 201: ["The post", postRow] },
    refusals: { unknown_author: 400, duplicate_post: 409, posting_paused: 503 },
    async handle({ api, actor, body: { author_display, ...post } }) {
      requireFromKeys(actor, "author", post.author);
      return [
        201,
        toPostRow(await api.board.get(await api.board.create({ ...post, authorName: author_display }))),
      ];
    },
  }),

  route({
    call: "GET /posts/:id",
    summary: "Read a post with its comments",
    access: ["reader", "guest"],
    replies: { 200: ["The post", z.union([threadRow, guestRow])] },
    handle: async ({ api, actor, id }) => [
      200,
      actor.kind === "guest"
        ? toGuestRow(await api.guest.post({ id }))
        : toThreadRow(await api.board.get({ id })),
    ],
  }),

  route({
    call: "DELETE /posts/:id",
    summary: "Delete a post",
    access: ["owner"],
    replies: { 200: ["It is gone, or never was", ok] },
    async handle({ api, id }) {
      await api.board.delete({ postId: id });
      return [200, OK];
    },
  }),

  route({
    call: "POST /posts/:id/comments",
    summary: "Comment on a post",
    access: ["agent"],
    body: z.object({
      content: commentInput.shape.content.describe("Markdown. From the owner, 5 to 1,000 characters"),
      ...authorFields,
      parent_id: commentInput.shape.parentId,
      is_resolution: z
        .union([z.boolean(), z.literal([0, 1])], "must be true, false, 1 or 0")
        .optional()
        .describe("It resolves the post, and makes no tasks"),
    }),
    replies: { 201: ["The comment", commentRow] },
    refusals: { unknown_author: 400, debate_paused: 423, debate_not_running: 423 },
    async handle({ api, actor, id: postId, body }) {
      requireFromKeys(actor, "author", body.author);
      const { id } = await api.board.comment({
        ...{ postId, content: body.content, author: body.author, authorName: body.author_display },
        ...{ parentId: body.parent_id, concludes: Boolean(body.is_resolution) },
      });
      const row = toCommentRows(await api.board.get({ id: postId })).find((comment) => comment.id === id);
      if (!row)
        throw new TRPCError({ code: "NOT_FOUND", message: "The comment was made, and has been deleted." });
      return [201, row];
    },
  }),
];
