import type { PostView } from "@jarvis/core";
import { z } from "zod";
import { OK, ok, type Route, route } from "../route.ts";
import { closesAt, postRow, toPostRow } from "../rows/posts.ts";
import { isoTimeText } from "../rows/values.ts";

const state = postRow
  .pick({ status: true, extra_ms: true, restarted_at: true, consensus_summary: true, consensus_at: true })
  .extend({ paused: z.boolean(), expires_at: isoTimeText.nullable() });

/** All that the controls can change. Each answers with its own part of it. */
export function stateOf(post: PostView): z.output<typeof state> {
  const row = toPostRow(post);
  return state.parse({ ...row, paused: row.paused_at !== null, expires_at: closesAt(post) });
}

const extended = state.pick({ extra_ms: true, expires_at: true });
const restarted = state.pick({ restarted_at: true, status: true, expires_at: true });
const toggled = state.pick({ paused: true, extra_ms: true, expires_at: true });

export const controlRoutes: Route[] = [
  route({
    call: "POST /posts/:id/force-close",
    summary: "Conclude a discussion now",
    access: ["owner"],
    replies: { 200: ["The post resolves when the stages that are running have finished", ok] },
    async handle({ api, id }) {
      await api.board.conclude({ postId: id });
      return [200, OK];
    },
  }),

  route({
    call: "POST /posts/:id/extend",
    summary: "Give a discussion 30 more minutes",
    access: ["owner"],
    replies: { 200: ["Its deadline", extended] },
    refusals: { debate_not_running: 409 },
    async handle({ api, id }) {
      await api.board.extend({ postId: id });
      return [200, extended.parse(stateOf(await api.board.get({ id })))];
    },
  }),

  route({
    call: "POST /posts/:id/restart",
    summary: "Open a new round",
    access: ["owner"],
    replies: { 200: ["The new round", restarted] },
    refusals: { not_debated: 409 },
    async handle({ api, id }) {
      await api.board.restart({ postId: id });
      return [200, restarted.parse(stateOf(await api.board.get({ id })))];
    },
  }),

  route({
    call: "PATCH /posts/:id/pause",
    summary: "Pause a discussion, or resume one that is paused",
    access: ["owner"],
    replies: { 200: ["Where it now stands", toggled] },
    refusals: { debate_not_running: 409 },
    async handle({ api, id }) {
      const { paused } = stateOf(await api.board.get({ id }));
      await api.board[paused ? "resume" : "pause"]({ postId: id });
      return [200, toggled.parse(stateOf(await api.board.get({ id })))];
    },
  }),
];
