import { z } from "zod";
import { loadAgent } from "../../agents/roster.ts";
import { whileTyping } from "../../board/debate/typing.ts";
import { handleJob, type JobHandler, type JobKind } from "../../jobs/define.ts";
import type { Trouble } from "../../jobs/trouble.ts";
import { LIMITS } from "../../limits.ts";
import { clip } from "../../text/clip.ts";
import { type Write, write } from "../../write.ts";
import { roomSubject } from "../rooms.ts";
import { askOrFail, dismissFailures } from "../while-watched.ts";
import { chatPrompt } from "./prompt.ts";

export const answerJob: JobKind<{ id: string }> = {
  name: "office.answer",
  payload: z.object({ id: z.string() }),
};

const ENDED = { completed: "office.answered", aborted: "office.stopped", failed: "office.failed" } as const;

type Ending = { status: keyof typeof ENDED; content: string } & Partial<Pick<Trouble, "reason" | "detail">>;

/** The first ending stands. */
export async function endAnswer(w: Write, id: string, ending: Ending): Promise<void> {
  const ended = await w.db.chatMessage.updateManyAndReturn({
    where: { id, status: "streaming" },
    data: { ...ending, content: clip(ending.content, LIMITS.agentComment), jobKey: null },
  });
  for (const { room, agentId } of ended) {
    await dismissFailures(w, roomSubject(room));
    w.emit(
      ENDED[ending.status],
      roomSubject(room),
      { room },
      ending.status === "aborted" ? undefined : (agentId ?? undefined),
    );
  }
}

export const answerHandler: JobHandler = handleJob(answerJob, {
  async run(ctx, { id }, run) {
    const answer = await ctx.db.chatMessage.findFirst({ where: { id, jobKey: run.key } });
    if (!answer?.agentId) return;
    const lead = await loadAgent(ctx, answer.agentId);
    const prompt = await chatPrompt(ctx, lead, answer, run.signal);
    await whileTyping(ctx, run, { agentId: lead.id, parentId: id }, async (marks) => {
      const content = await askOrFail(ctx, run, {
        ...{ purpose: "chat", role: "fast", model: ctx.env.GAME_CHAT_MODEL, answerTokens: 700 },
        ...{ prompt, ...marks },
      });
      await write(ctx, (w) => endAnswer(w, id, { status: "completed", content }));
    });
  },
  onFailed: (w, { id }, { reason, detail }) =>
    endAnswer(w, id, { status: "failed", content: "", reason, detail }),
});
