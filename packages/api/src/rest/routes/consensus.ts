import { postConsensusInput } from "@jarvis/core";
import { z } from "zod";
import { type Route, route } from "../route.ts";
import { threadRow, toPostRow, toThreadRow } from "../rows/posts.ts";
import { isoTimeText, text, textOrNull } from "../rows/values.ts";

const consensus = z.object({ consensus: textOrNull, consensus_at: isoTimeText.nullable() });

export const consensusRoutes: Route[] = [
  route({
    call: "GET /posts/:id/consensus",
    summary: "Read a post's resolution",
    access: ["reader"],
    replies: {
      200: [
        "The resolution. While one is asked for, also the prompts from which to write it",
        consensus.extend({
          pending: z.boolean(),
          pending_prompt: text.optional(),
          system_prompt: text.optional(),
        }),
      ],
    },
    async handle({ api, id }) {
      const { consensus_summary, consensus_at } = toPostRow(await api.board.get({ id }));
      const [request] = await api.consensus.requests({ postId: id });
      const prompts = { pending_prompt: request?.prompt, system_prompt: request?.system };
      return [200, { consensus: consensus_summary, consensus_at, pending: Boolean(request), ...prompts }];
    },
  }),

  route({
    call: "POST /posts/:id/consensus",
    summary: "Post a resolution that was written elsewhere, or ask for one",
    access: ["agent"],
    body: z.object({
      consensus: postConsensusInput.shape.markdown
        .optional()
        .describe("Markdown. Leave it out to ask for one"),
    }),
    replies: {
      200: ["It is stored, and its tasks await approval", consensus],
      202: [
        "It is asked for",
        z.object({ pending: z.literal(true), consensus: z.null(), consensus_at: z.null() }),
      ],
    },
    refusals: { no_comments: 400, too_many_tasks: 400, not_debated: 409, outcome_recorded: 409 },
    async handle({ api, id, body }) {
      if (body.consensus === undefined) {
        await api.consensus.ask({ postId: id });
        return [202, { pending: true, consensus: null, consensus_at: null }];
      }
      await api.consensus.post({ postId: id, markdown: body.consensus });
      const { consensus_summary, consensus_at } = toPostRow(await api.board.get({ id }));
      return [200, { consensus: consensus_summary, consensus_at }];
    },
  }),

  route({
    call: "GET /posts/pending-consensus",
    summary: "List the posts for which a resolution has been asked",
    access: ["reader"],
    replies: {
      200: [
        "The ten that have waited longest",
        z.array(z.object({ id: text, title: text, consensus_pending_prompt: text })),
      ],
    },
    handle: async ({ api }) => [
      200,
      (await api.consensus.requests()).map(({ postId, title, prompt }) => ({
        id: postId,
        title,
        consensus_pending_prompt: prompt,
      })),
    ],
  }),

  route({
    call: "GET /posts/pending-conclude",
    summary: "List the active posts that are older than 30 minutes",
    access: ["reader"],
    replies: { 200: ["The newest 100, without those that are paused", z.array(threadRow)] },
    async handle({ api }) {
      const { items } = await api.board.list({
        status: ["open", "in_progress"],
        olderThanMinutes: 30,
        limit: 100,
      });
      const running = items.filter(({ debates }) => !debates[0]?.pausedAt);
      return [
        200,
        await Promise.all(running.map(async ({ id }) => toThreadRow(await api.board.get({ id })))),
      ];
    },
  }),

  route({
    call: "POST /posts/auto-close",
    summary: "Conclude the discussions whose window has ended",
    notes: "The server does this by itself at each deadline, so there are seldom any.",
    access: ["agent"],
    replies: { 200: ["Those that it concluded", z.object({ closed: z.int(), ids: z.array(text) })] },
    async handle({ api }) {
      const ids = await api.board.concludeOverdue();
      return [200, { closed: ids.length, ids }];
    },
  }),
];
