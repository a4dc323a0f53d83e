import type { ChatMessage } from "@jarvis/db";
import { nanoid } from "nanoid";
import { z } from "zod";
import { loadAgent } from "../../agents/roster.ts";
import { whileTyping } from "../../board/debate/typing.ts";
import { askAnew } from "../../jobs/asked.ts";
import { handleJob, type JobHandler, type JobKind } from "../../jobs/define.ts";
import { dismissFailures } from "../../jobs/watched.ts";
import { LIMITS } from "../../limits.ts";
import { clip } from "../../text/clip.ts";
import { abandonCalls } from "../../tools/carry-out.ts";
import { goOnJob } from "../../tools/jobs.ts";
import { askWithTools } from "../../tools/loop.ts";
import { hasUnheard } from "../../tools/move.ts";
import { type Write, write } from "../../write.ts";
import { roomSubject } from "../rooms.ts";
import { askOrFail } from "../while-watched.ts";
import { questionBefore, saidBefore } from "./messages.ts";
import { chatPrompt, chatQuestion } from "./prompt.ts";

const STEPS = 6;
/** An approver could otherwise keep a lead going on for ever. */
const ANSWERS_TO_A_QUESTION = 4;

const answerJob: JobKind<{ id: string }> = {
  name: "office.answer",
  payload: z.object({ id: z.string() }),
};

/** Returns the answer's id. */
export async function beginAnswer(w: Write, room: string, agentId: string): Promise<string> {
  const id = nanoid();
  const jobKey = await askAnew(w, { jobKey: null }, answerJob, {
    subject: roomSubject(room),
    payload: { id },
  });
  await w.db.chatMessage.create({
    data: {
      id,
      room,
      agentId,
      jobKey,
      role: "assistant",
      status: "streaming",
      content: "",
      createdAt: w.now,
    },
  });
  return id;
}

const ENDED = { completed: "office.answered", aborted: "office.stopped", failed: "office.failed" } as const;

type Ending = { status: keyof typeof ENDED; content: string } & Partial<
  Pick<ChatMessage, "reason" | "detail" | "shortfall">
>;

/** The first ending stands. */
export async function endAnswer(w: Write, id: string, ending: Ending): Promise<void> {
  const ended = await w.db.chatMessage.updateManyAndReturn({
    where: { id, status: "streaming" },
    data: { ...ending, content: clip(ending.content, LIMITS.agentComment), jobKey: null },
  });
  for (const answer of ended) {
    const { room, agentId } = answer;
    const { channelId } = await questionBefore(w, answer);
    await dismissFailures(w, roomSubject(room));
    await abandonCalls(w, id);
    w.emit(
      ENDED[ending.status],
      roomSubject(room),
      { room, id, channelId },
      ending.status === "aborted" ? undefined : (agentId ?? undefined),
    );
    await goOn(w, id);
  }
}

/** Has the lead answer again, with the results that it had to wait for, unless the talk has moved on. */
async function goOn(w: Write, id: string): Promise<void> {
  const answer = await w.db.chatMessage.findFirst({ where: { id, status: "completed" } });
  if (!answer?.agentId || !(await hasUnheard(w, id))) return;
  await w.db.toolCall.updateMany({ where: { errandId: id }, data: { unheard: false } });
  const { room, seq, agentId } = answer;
  if (await w.db.chatMessage.findFirst({ where: { room, seq: { gt: seq } } })) return;
  const before = await saidBefore(w, answer, ANSWERS_TO_A_QUESTION - 1);
  if (before.every(({ role }) => role === "assistant")) return;
  await beginAnswer(w, room, agentId);
  w.emit("office.continued", roomSubject(room), { room }, agentId);
}

export const goOnHandler: JobHandler = handleJob(goOnJob, {
  run: (ctx, { id }) => write(ctx, (w) => goOn(w, id)),
});

export const answerHandler: JobHandler = handleJob(answerJob, {
  async run(ctx, { id }, run) {
    const answer = await ctx.db.chatMessage.findFirst({ where: { id, jobKey: run.key } });
    if (!answer?.agentId) return;
    const lead = await loadAgent(ctx, answer.agentId);
    const question = await questionBefore(ctx, answer);
    const prompt = await chatPrompt(ctx, lead, question, answer, run.signal);
    const errand = { id, agentId: lead.id, request: question.content, steps: STEPS };
    await whileTyping(ctx, run, { agentId: lead.id, parentId: id }, async (marks) => {
      const { text, shortfall } = await askOrFail(ctx, { ...chatQuestion(ctx, prompt), ...marks }, (asked) =>
        askWithTools(ctx, run, errand, asked),
      );
      await write(ctx, (w) => endAnswer(w, id, { status: "completed", content: text, shortfall }));
    });
  },
  onFailed: (w, { id }, { reason, detail }) =>
    endAnswer(w, id, { status: "failed", content: "", reason, detail }),
});
