// Turns an answer into a task that awaits approval, or into a post for the board to debate.
import { nanoid } from "nanoid";
import { z } from "zod";
import { readAgents } from "../../agents/roster.ts";
import { insertPrivateProposal } from "../../board/create-post.ts";
import type { Context } from "../../context.ts";
import { LIMITS } from "../../limits.ts";
import { Refusal } from "../../refusal.ts";
import { insertTask } from "../../tasks/propose.ts";
import { clip, clipLine } from "../../text/clip.ts";
import { escapeMarkdown, plainTextOf } from "../../text/outline.ts";
import { write } from "../../write.ts";
import { roomSubject } from "../rooms.ts";
import { loadMessage, messageRef, questionBefore, toMessageView } from "./messages.ts";

const TITLE = 100;

export const escalateAnswerInput = messageRef.extend({ to: z.enum(["task", "post"]) });

/** A second click gives what the first made. */
export function escalateAnswer(
  ctx: Context,
  { id, to }: z.output<typeof escalateAnswerInput>,
): Promise<{ id: string }> {
  return write(ctx, async (w) => {
    const answer = await loadMessage(w, { id });
    const { room, role, agentId, content } = answer;
    if (role !== "assistant" || !content.trim()) throw new Refusal("no_answer");
    const field = to === "task" ? "taskId" : "postId";
    const known = (await toMessageView(w, answer))[field];
    if (known) return { id: known };

    const question = (await questionBefore(w, answer)).content.trim();
    const title = clipLine(question || plainTextOf(content) || content, TITLE);
    // The question is the title, and is repeated only where that could not hold it.
    const rest = question === title ? "" : question;
    let made = nanoid();
    if (to === "task") {
      await insertTask(w, {
        ...{ id: made, title, doneWhen: "", priority: "medium", source: roomSubject(room) },
        detail: clip(`${rest}\n\n${content}`, LIMITS.taskDetail),
        assignee: agentId ?? undefined,
      });
    } else {
      const [lead] = await readAgents(w, agentId ? [agentId] : []);
      const parts = [
        rest && `> ${escapeMarkdown(clipLine(rest, Infinity))}`,
        lead && `**${escapeMarkdown(lead.name)}:**`,
        content,
      ];
      made = await insertPrivateProposal(w, {
        ...{ title, type: "discussion", priority: "medium" },
        content: clip(parts.filter(Boolean).join("\n\n"), LIMITS.postContent),
      });
    }
    await w.db.chatMessage.update({ where: { id }, data: { [field]: made } });
    w.emit("office.escalated", roomSubject(room), { room });
    return { id: made };
  });
}
