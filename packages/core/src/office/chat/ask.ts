import { nanoid } from "nanoid";
import type { z } from "zod";
import { DAY, MINUTE } from "../../clock.ts";
import type { Context } from "../../context.ts";
import { isUnder } from "../../events/rate.ts";
import { askAnew } from "../../jobs/asked.ts";
import { cancelJobs } from "../../jobs/queue.ts";
import { LIMITS, requiredText } from "../../limits.ts";
import { hasModel } from "../../models/connections.ts";
import { Refusal } from "../../refusal.ts";
import { write } from "../../write.ts";
import { leadOf, readResidents, roomRef, roomSubject } from "../rooms.ts";
import { answerJob, endAnswer } from "./answer.ts";
import { loadMessage, type messageRef } from "./messages.ts";

export const askLeadInput = roomRef.extend({ text: requiredText(LIMITS.chatMessage) });

/** Returns the answer's id. */
export function askLead(
  ctx: Context,
  { room, text }: z.output<typeof askLeadInput>,
): Promise<{ id: string }> {
  return write(ctx, async (w) => {
    const lead = leadOf(room, await readResidents(w));
    if (!lead) throw new Refusal("room_empty");
    if (!(await hasModel(w))) throw new Refusal("no_model");
    if (!(await isUnder(w, ["office.asked"], 50, DAY))) throw new Refusal("chat_day_used");
    if (!(await isUnder(w, ["office.asked"], 5, MINUTE))) throw new Refusal("chat_too_fast");
    const streaming = await w.db.chatMessage.findMany({ where: { status: "streaming" } });
    if (streaming.some((answer) => answer.room === room)) throw new Refusal("still_answering");

    const [id, subject, both] = [nanoid(), roomSubject(room), { room, createdAt: w.now }];
    const jobKey = await askAnew(w, { jobKey: null }, answerJob, { subject, payload: { id } });
    await w.db.chatMessage.createMany({
      data: [
        { ...both, id: nanoid(), role: "user", status: "completed", content: text },
        { ...both, id, role: "assistant", status: "streaming", content: "", agentId: lead.id, jobKey },
      ],
    });
    w.emit("office.asked", subject, { room, agentId: lead.id });
    return { id };
  });
}

/** Ends the provider's call, and keeps what has come. An answer that has ended by itself stays as it is. */
export function stopAnswer(ctx: Context, ref: z.output<typeof messageRef>): Promise<void> {
  return write(ctx, async (w) => {
    const { id, room, jobKey } = await loadMessage(w, ref);
    if (!jobKey) return;
    await cancelJobs(w, roomSubject(room), { key: jobKey });
    await endAnswer(w, id, { status: "aborted", content: w.live.typedSoFar(jobKey) });
  });
}
