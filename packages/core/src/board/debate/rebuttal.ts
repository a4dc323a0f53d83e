import type { Prompt, Quote } from "@jarvis/llm";
import { z } from "zod";
import { handleJob, type JobHandler } from "../../jobs/define.ts";
import { recalling } from "../../memory/recall.ts";
import { rescore } from "../../scoring/points.ts";
import { clipLine } from "../../text/clip.ts";
import { type Write, write } from "../../write.ts";
import { castVote } from "../vote.ts";
import { advance } from "./advance.ts";
import { briefing, HOUSE_RULES, motion, persona } from "./briefing.ts";
import { Citations } from "./citations.ts";
import { rebuttalJob } from "./jobs.ts";
import { agentIn, type Round } from "./load.ts";
import { Masks } from "./masks.ts";
import { statementRecord } from "./records.ts";
import type { Statement } from "./shapes.ts";
import {
  absenceHooks,
  askForTurn,
  positionFields,
  readTurns,
  recordTurn,
  roundAwaiting,
  toStatement,
  type Turn,
  type TurnReply,
  turnSchema,
} from "./turn.ts";
import { whileTyping } from "./typing.ts";

function rebuttalPrompt(
  round: Round,
  own: Turn,
  others: Map<string, Turn>,
  masks: Masks,
  quotes: Quote[],
): Prompt {
  return {
    instructions: `${persona(agentIn(round, own.agentId))}
You have now read the other openings. Change your stance for a fact or an argument that you had missed, never because you are outnumbered: a lone dissent is recorded and valued. Refer to the others as @A, @B and so on. Never state your name or role. ${HOUSE_RULES}`,
    quotes: [
      ...quotes,
      { label: "your opening", text: statementRecord(round, own.said) },
      ...[...others].map(([letter, { said }]) => ({
        label: `opening by @${letter}`,
        text: masks.hide(statementRecord(round, said)),
      })),
    ],
    task: `${motion(round)}
Give your rebuttal as a JSON object:
- argument: answer the strongest point made against your view, in at most 90 words, without repeating your opening
${positionFields(round)}
- changeReason: what changed your mind, or "" if nothing did
- best: the letter of the best-argued opening, whether or not you agree with it
- worst: the letter of the weakest`,
  };
}

function toRebuttal(
  round: Round,
  opening: Statement,
  masks: Masks,
  reply: TurnReply & { changeReason: string },
): Statement {
  const citations = new Citations(round.evidence);
  const tidy = (text: string): string => masks.reveal(citations.clean(text));
  const why = clipLine(tidy(reply.changeReason), 600);
  const said = toStatement(reply, citations, tidy);
  if (said.stance === opening.stance && said.choice === opening.choice) return said;
  const from = { stance: opening.stance, choice: opening.choice };
  return { ...said, change: { from, why: why || clipLine(said.argument, 600) } };
}

/** An opening cannot be both, so a worst vote for the one voted best is dropped. */
export async function recordVotes(
  w: Write,
  round: Round,
  voter: string,
  best?: Turn,
  worst?: Turn,
): Promise<void> {
  const cast = { debateId: round.id, voter };
  if (best) await castVote(w, { ...cast, kind: "best", commentId: best.commentId });
  if (worst && worst !== best) await castVote(w, { ...cast, kind: "worst", commentId: worst.commentId });
  await rescore(w, [round.postId]);
}

export const rebuttalHandler: JobHandler = handleJob(rebuttalJob, {
  ...absenceHooks("rebuttal"),
  async run(ctx, seat, run) {
    const round = await roundAwaiting(ctx, "rebuttal", seat);
    if (!round) return;
    const openings = new Map((await readTurns(ctx, round.id, "opening")).map((turn) => [turn.agentId, turn]));
    const own = openings.get(seat.agentId);
    if (!own) throw new Error("A rebuttal was asked of an agent that gave no opening.");
    openings.delete(seat.agentId);

    // The reader's own opening has no letter, so it cannot vote for itself.
    const masks = new Masks(
      round.id,
      seat.agentId,
      [...openings.keys()].map((id) => agentIn(round, id)),
    );
    const others = masks.deal(openings);
    const letter = z.enum([...others.keys()]);
    const schema = turnSchema(round).extend({ changeReason: z.string(), best: letter, worst: letter });
    const asked = rebuttalPrompt(round, own, others, masks, await briefing(ctx, round, seat.agentId));
    const prompt = await recalling(ctx, { id: seat.agentId }, asked, round.post);

    await whileTyping(ctx, run, seat, async ({ agentId, onStart }) => {
      const reply = await askForTurn(ctx, run, { purpose: "rebuttal", prompt, agentId, onStart }, schema);
      await write(ctx, async (w) => {
        if (!(await recordTurn(w, round, "rebuttal", agentId, toRebuttal(round, own.said, masks, reply))))
          return;
        await recordVotes(w, round, agentId, others.get(reply.best), others.get(reply.worst));
        await advance(w, round.id);
      });
    });
  },
});
