import type { Prompt, Quote } from "@jarvis/llm";
import { handleJob, type JobHandler } from "../../jobs/define.ts";
import { recalling } from "../../memory/recall.ts";
import { clipLine } from "../../text/clip.ts";
import { write } from "../../write.ts";
import { advance } from "./advance.ts";
import { briefing, HOUSE_RULES, motion, persona } from "./briefing.ts";
import { Citations } from "./citations.ts";
import { openingJob } from "./jobs.ts";
import { agentIn, type Round } from "./load.ts";
import {
  absenceHooks,
  askForTurn,
  percent,
  positionFields,
  prose,
  recordTurn,
  roundAwaiting,
  toPercent,
  toStatement,
  turnSchema,
} from "./turn.ts";
import { whileTyping } from "./typing.ts";

const SCEPTIC =
  "You hold the sceptic's seat: make the strongest honest case against, and support only what survives it.";

/** Blind: the briefing holds nothing that was said in this round. */
function openingPrompt(round: Round, agentId: string, quotes: Quote[]): Prompt {
  const sceptic = round.seats.some((seat) => seat.agentId === agentId && seat.sceptic);
  return {
    instructions: [
      persona(agentIn(round, agentId)),
      ...(sceptic ? [SCEPTIC] : []),
      `Argue from your own lens alone: others cover the rest. Never state your name or role. ${HOUSE_RULES}`,
    ].join("\n"),
    quotes,
    task: `${motion(round)}
Give your opening as a JSON object:
- argument: at most 120 words
${positionFields(round)}
- risk: the main risk, in one sentence
- probability: 0 to 100, the chance that ${round.options.length > 0 ? "the option you back" : "the proposal"} would work if it were tried, whatever your stance. It is scored against what happens, so give your honest odds`,
  };
}

export const openingHandler: JobHandler = handleJob(openingJob, {
  ...absenceHooks("opening"),
  async run(ctx, seat, run) {
    const round = await roundAwaiting(ctx, "opening", seat);
    if (!round) return;
    const schema = turnSchema(round).extend({ risk: prose, probability: percent });
    const asked = openingPrompt(round, seat.agentId, await briefing(ctx, round, seat.agentId));
    const prompt = await recalling(ctx, { id: seat.agentId }, asked, round.post);

    await whileTyping(ctx, run, seat, async ({ agentId, onStart }) => {
      const reply = await askForTurn(ctx, run, { purpose: "opening", prompt, agentId, onStart }, schema);
      const citations = new Citations(round.evidence);
      const risk = clipLine(citations.clean(reply.risk), 600);
      const said = { ...toStatement(reply, citations, (text) => citations.clean(text)), risk };
      // An agent that backs no option has forecast nothing.
      if (round.options.length === 0 || said.choice !== null)
        said.probability = toPercent(reply.probability, reply.confidence);
      await write(ctx, async (w) => {
        if (await recordTurn(w, round, "opening", agentId, said)) await advance(w, round.id);
      });
    });
  },
});
