import { nanoid } from "nanoid";
import type { z } from "zod";
import { DAY, MINUTE } from "../../clock.ts";
import type { Context } from "../../context.ts";
import { isUnder } from "../../events/rate.ts";
import { cancelJobs } from "../../jobs/queue.ts";
import { LIMITS, lineInput, requiredText } from "../../limits.ts";
import { noteChat } from "../../memory/notes.ts";
import { hasModel } from "../../models/connections.ts";
import { refuseIfPaused } from "../../models/paused.ts";
import { Refusal } from "../../refusal.ts";
import { recallFromReview } from "../../tools/carry-out.ts";
import { type Write, write } from "../../write.ts";
import { leadOf, readResidents, roomRef, roomSubject } from "../rooms.ts";
import { beginAnswer, endAnswer } from "./answer.ts";
import { loadMessage, type messageRef } from "./messages.ts";

export const askLeadInput = roomRef.extend({
  text: requiredText(LIMITS.chatMessage),
  /** The path of the page that the owner is on, so that "this job" means something. */
  page: lineInput(LIMITS.path).optional(),
});
type Asked = z.output<typeof askLeadInput>;

/** Returns the answer's id. */
export function askLead(ctx: Context, asked: Asked): Promise<{ id: string }> {
  return write(ctx, (w) => putQuestion(w, asked));
}

export async function putQuestion(
  w: Write,
  { room, text, page }: Asked,
  channelId?: string,
): Promise<{ id: string }> {
  const lead = leadOf(room, await readResidents(w));
  if (!lead) throw new Refusal("room_empty");
  if (!(await hasModel(w))) throw new Refusal("no_model");
  await refuseIfPaused(w, lead.id);
  if (!(await isUnder(w, ["office.asked"], 50, DAY))) throw new Refusal("chat_day_used");
  if (!(await isUnder(w, ["office.asked"], 5, MINUTE))) throw new Refusal("chat_too_fast");
  const streaming = await w.db.chatMessage.findMany({ where: { status: "streaming" } });
  if (streaming.some((answer) => answer.room === room)) throw new Refusal("still_answering");

  await w.db.chatMessage.create({
    data: {
      id: nanoid(),
      room,
      page,
      channelId,
      role: "user",
      status: "completed",
      content: text,
      createdAt: w.now,
    },
  });
  await noteChat(w, lead.id, text);
  w.emit("office.asked", roomSubject(room), { room, agentId: lead.id });
  return { id: await beginAnswer(w, room, lead.id) };
}

/** Ends the provider's call, and keeps what has come. An answer that has ended by itself stays as it is. */
export function stopAnswer(ctx: Context, ref: z.output<typeof messageRef>): Promise<void> {
  return write(ctx, async (w) => {
    const { id, room, jobKey } = await loadMessage(w, ref);
    if (!jobKey) return;
    await cancelJobs(w, roomSubject(room), { key: jobKey });
    await recallFromReview(w, id);
    await endAnswer(w, id, { status: "aborted", content: w.live.typedSoFar(jobKey) });
  });
}
