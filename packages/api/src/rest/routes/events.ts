// The event log, as Jarvis Board's frames. A frame holds its row as that is when the frame is sent.
import type { EventPayloads, StoredEvent } from "@jarvis/core";
import { TRPCError } from "@trpc/server";
import { untracked } from "../../untracked.ts";
import type { Api, Frame, Route } from "../route.ts";
import { toCommentRows, toPostRow } from "../rows/posts.ts";
import { toTaskRow } from "../rows/tasks.ts";
import { stateOf } from "./controls.ts";

const CONNECTED = { type: "connected" };

const POST_UPDATES: (keyof EventPayloads)[] = [
  ...(["post.edited", "debate.started", "debate.paused", "debate.resumed", "debate.extended"] as const),
  ...(["debate.consensus_posted", "debate.resolved", "debate.abandoned"] as const),
];

const RUN_FRAMES: Record<string, string> = {
  "cron_run.started": "cron_start",
  "cron_run.succeeded": "cron_success",
  "cron_run.failed": "cron_failed",
} satisfies Partial<Record<keyof EventPayloads, string>>;

async function translate(
  api: Api,
  { at, type, area, subject, payload }: StoredEvent,
): Promise<object | null> {
  const id = subject.slice(subject.indexOf(":") + 1);
  if (type in RUN_FRAMES)
    return {
      type: RUN_FRAMES[type],
      cronId: id,
      cronName: payload.title,
      timestamp: at,
      message: payload.message,
    };
  if (type === "task.deleted") return { type: "dev_task_deleted", data: { id } };
  if (area === "task") {
    const task = toTaskRow(await api.devTasks.get({ id }));
    return { type: "dev_task_updated", data: { id, status: task.status, task } };
  }

  const about = (name: string, data: object | undefined): object | null =>
    data ? { type: name, post_id: id, data } : null;
  if (type === "post.deleted") return about("post_deleted", {});
  if (type === "post.comment_deleted") return about("comment_deleted", { id: payload.commentId });
  if (type === "post.created") return about("new_post", toPostRow(await api.board.get({ id })));
  if (type === "post.commented" || type === "post.comment_edited") {
    const row = toCommentRows(await api.board.get({ id })).find(
      (comment) => comment.id === payload.commentId,
    );
    return type === "post.commented"
      ? about("new_comment", row)
      : about("comment_updated", row && { id: row.id, content: row.content });
  }
  // The start of the first round is part of the post's creation.
  const isUpdate = POST_UPDATES.some((update) => update === type) && payload.round !== 1;
  return isUpdate ? about("post_updated", stateOf(await api.board.get({ id }))) : null;
}

/** The hub hands every client the same event, and all of them may read the same rows, so it is translated once. */
const translated = new WeakMap<StoredEvent, Promise<Frame | null>>();

function translateOnce(api: Api, event: StoredEvent): Promise<Frame | null> {
  const known =
    translated.get(event) ??
    translate(api, event).then(
      (data) => data && { id: event.id, data },
      (error: unknown) => {
        // It has been deleted since, and a later frame says so.
        if (error instanceof TRPCError && error.code === "NOT_FOUND") return null;
        throw error;
      },
    );
  translated.set(event, known);
  return known;
}

async function* framesOf(api: Api, stream: AsyncIterable<unknown>): AsyncGenerator<Frame> {
  const typing = new Set<string>();
  for await (const frame of untracked(stream)) {
    if (frame.kind === "ready") {
      yield { id: frame.resumed ? undefined : frame.cursor, data: CONNECTED };
    } else if (frame.kind === "event") {
      const shared = await translateOnce(api, frame.event);
      if (shared) yield shared;
    } else if (frame.kind === "output" || !frame.typing.subject.startsWith("post:")) {
      continue;
    } else if (frame.typing.done) {
      typing.delete(frame.typing.key);
    } else if (!typing.has(frame.typing.key)) {
      const { key, subject, agentId } = frame.typing;
      typing.add(key);
      const label = (await api.agents.list()).find(({ id }) => id === agentId)?.name;
      yield {
        data: {
          type: "agent_typing",
          post_id: subject.slice("post:".length),
          data: { agent: agentId, label },
        },
      };
    }
  }
}

async function* guestFramesOf(stream: AsyncIterable<string>): AsyncGenerator<Frame> {
  for await (const said of stream) yield { data: said === "ready" ? CONNECTED : { type: "changed" } };
}

export const eventsRoute: Route = {
  call: "GET /events",
  summary: "Follow what happens",
  notes: "Send `Last-Event-ID` to resume after that frame.",
  access: ["reader", "guest"],
  replies: { 200: ["A stream of server-sent events, each a JSON object with a `type`"] },
  stream: async ({ api, actor }, lastEventId) =>
    actor.kind === "guest"
      ? guestFramesOf(await api.guest.changes())
      : framesOf(api, await api.live.events({ lastEventId: lastEventId || undefined })),
};
