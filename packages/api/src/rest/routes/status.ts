import { z } from "zod";
import { OK, ok, type Route, route } from "../route.ts";

const boardSettings = z.object({ auto_post_paused: z.boolean() });

export const statusRoutes: Route[] = [
  route({
    call: "GET /health",
    summary: "Whether the server is up",
    notes: "`/health`, outside `/api`, answers the same.",
    access: ["public"],
    replies: { 200: ["It is", ok] },
    handle: () => [200, OK],
  }),

  route({
    call: "GET /board-status",
    summary: "How many discussions are active",
    access: ["reader"],
    replies: { 200: ["The count", z.object({ activeDiscussions: z.int() })] },
    handle: async ({ api }) => [200, { activeDiscussions: (await api.board.stats()).active }],
  }),

  route({
    call: "GET /settings/board",
    summary: "Whether the owner has paused posting",
    access: ["reader"],
    replies: { 200: ["The setting", boardSettings] },
    handle: async ({ api }) => [200, { auto_post_paused: (await api.settings.posting()).paused }],
  }),

  route({
    call: "PATCH /settings/board",
    summary: "Pause or resume posting by keys and the auto-poster",
    access: ["owner"],
    body: boardSettings,
    replies: { 200: ["The setting", boardSettings] },
    async handle({ api, body }) {
      await api.settings.update({ postingPaused: body.auto_post_paused });
      return [200, body];
    },
  }),
];
