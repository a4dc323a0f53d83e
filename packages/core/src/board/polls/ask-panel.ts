// A company of one has few voters, so the owner can put a poll to the post's panel: one call for each agent.
import { nanoid } from "nanoid";
import { z } from "zod";
import { canSit, loadAgent } from "../../agents/roster.ts";
import type { Context } from "../../context.ts";
import { postSubject } from "../../events/types.ts";
import { handleJob, type JobHandler, type JobKind } from "../../jobs/define.ts";
import { enqueue } from "../../jobs/queue.ts";
import { recalling } from "../../memory/recall.ts";
import { hasModel } from "../../models/connections.ts";
import { askForObject } from "../../models/gateway.ts";
import { Refusal } from "../../refusal.ts";
import { clipLine } from "../../text/clip.ts";
import { write } from "../../write.ts";
import { briefing, HOUSE_RULES, persona } from "../debate/briefing.ts";
import { Citations } from "../debate/citations.ts";
import { latestRound } from "../debate/load.ts";
import { textList } from "../debate/shapes.ts";
import { prose } from "../debate/turn.ts";
import { loadOpenPoll, pollJobsKey, type pollRef } from "./polls.ts";

const pollJob: JobKind<{ pollId: string; agentId: string }> = {
  name: "board.poll",
  payload: z.object({ pollId: z.string(), agentId: z.string() }),
};

/** Agents that have answered, or are about to, are not asked again. */
export function askPanel(ctx: Context, { pollId }: z.output<typeof pollRef>): Promise<void> {
  return write(ctx, async (w) => {
    const { postId, post } = await loadOpenPoll(w, pollId);
    if (!(await hasModel(w))) throw new Refusal("no_model");
    const panel = [...(await latestRound(w, postId)).agents.values()].filter(canSit);
    if (panel.length === 0) throw new Refusal("no_panel");
    const ballots = await w.db.ballot.findMany({ where: { pollId } });
    const unasked = panel.filter(({ id }) => !ballots.some(({ voter }) => voter === id));
    for (const { id: agentId } of unasked) {
      await w.db.ballot.createMany({ data: { pollId, voter: agentId } });
      await enqueue(w, pollJob, {
        key: pollJobsKey(pollId) + nanoid(),
        subject: postSubject(postId),
        payload: { pollId, agentId },
      });
    }
    if (unasked.length > 0) w.emit("post.poll_asked", postSubject(postId), { title: post.title });
  });
}

export const pollHandler: JobHandler = handleJob(pollJob, {
  async run(ctx, { pollId, agentId }, run) {
    const awaited = { pollId, voter: agentId, option: null };
    const ballot = await ctx.db.ballot.findFirst({ where: awaited, include: { poll: true } });
    if (!ballot) return;
    const round = await latestRound(ctx, ballot.poll.postId);
    const options = textList.parse(ballot.poll.options);
    const numbers = options.map((_, i) => String(i + 1));
    const poll = [ballot.poll.question, ...options.map((option, i) => `${i + 1}. ${option}`)].join("\n");
    const position = round.seats.find((seat) => seat.agentId === agentId)?.position;
    const agent = await loadAgent(ctx, agentId);
    const asked = {
      instructions: `${persona(agent)}\n${HOUSE_RULES}`,
      quotes: [
        ...(await briefing(ctx, round, agentId)),
        ...(position ? [{ label: "your position in the debate", text: position }] : []),
        { label: "poll", text: poll },
      ],
      task: "Answer the poll as a JSON object:\n- reason: one sentence\n- answer: the number of your answer",
    };
    const prompt = await recalling(ctx, agent, asked, round.post);

    const reply = await askForObject(
      ctx,
      run,
      { purpose: "poll", role: "fast", agentId, answerTokens: 200, prompt },
      z.object({ reason: prose, answer: z.enum(numbers) }),
    );
    const data = {
      option: numbers.indexOf(reply.answer),
      reason: clipLine(new Citations(round.evidence).clean(reply.reason), 400),
    };
    await write(ctx, async (w) => {
      const { count } = await w.db.ballot.updateMany({ where: awaited, data });
      if (count > 0) w.emit("post.poll_voted", round.subject, { title: round.post.title }, agentId);
    });
  },
});
