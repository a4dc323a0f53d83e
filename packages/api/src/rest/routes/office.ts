import * as core from "@jarvis/core";
import { isTrackedEnvelope } from "@trpc/server";
import { z } from "zod";
import { fromRefusal } from "../../errors.ts";
import { type Api, type Route, route } from "../route.ts";

const answer = core.chatMessage.meta({ id: "ChatAnswer" });

function roomNamed(name: string): core.RoomId {
  const room = core.findRoom(name);
  if (!room) throw fromRefusal(new core.Refusal("room_not_found"));
  return room;
}

async function whenEnded(api: Api, id: string): Promise<z.output<typeof answer>> {
  for await (const item of (await api.live.events()) as AsyncIterable<unknown>) {
    if (!isTrackedEnvelope<core.LiveFrame>(item)) continue;
    const [, frame] = item;
    const mayHaveEnded = frame.kind === "event" ? frame.event.area === "office" : frame.kind === "ready";
    if (mayHaveEnded && (await api.office.message({ id })).status !== "streaming") break;
  }
  return api.office.message({ id });
}

export const officeRoutes: Route[] = [
  route({
    call: "POST /game/chat",
    summary: "Ask a room's lead, and wait for the answer",
    notes: "See [Briefings and chat](office-chat.md) for the rooms and the limits.",
    access: ["owner"],
    body: z.object({ room: core.idInput, message: core.askLeadInput.shape.text }),
    replies: {
      200: ["The answer. Check its `status`: one that `failed` has its cause in `problem`", answer],
    },
    refusals: {
      ...{ room_not_found: 404, room_empty: 409, no_model: 409, still_answering: 409 },
      ...{ chat_too_fast: 429, chat_day_used: 429 },
    },
    async handle({ api, body }) {
      const { id } = await api.office.ask({ room: roomNamed(body.room), text: body.message });
      return [200, await whenEnded(api, id)];
    },
  }),

  route({
    call: "GET /entity/:id/briefing",
    summary: "A room's facts, and its kept summary",
    notes:
      "It never calls a model. A key gets no `load`, no `spend`, and no summary that was written from them.",
    access: ["reader"],
    query: core.briefingInput.pick({ language: true }),
    replies: { 200: ["The briefing", core.briefingView.meta({ id: "Briefing" })] },
    refusals: { room_not_found: 404 },
    handle: async ({ api, id, query }) => [200, await api.office.briefing({ room: roomNamed(id), ...query })],
  }),
];
