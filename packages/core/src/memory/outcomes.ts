// How a decision turned out, noted for each agent that took a side.
import type { Round } from "../board/debate/load.ts";
import type { Write } from "../write.ts";
import { linkTo, takeNote, tidy } from "./notes.ts";
import { OUTCOME_SOURCE, WORDS } from "./wording.ts";

/** Once the answer to a check-back is stored and scored. A corrected answer replaces the notes of the last. */
export async function noteOutcome(w: Write, round: Round): Promise<void> {
  const { id: debateId, post, language } = round;
  if (post.sample || round.mode !== "model") return;
  const { outcome, triedChoice, outcomeNote } = await w.db.resolution.findUniqueOrThrow({
    where: { debateId },
  });
  const forecasts = await w.db.forecast.findMany({ where: { debateId } });
  const [words, source] = [WORDS[language], { post, name: `${OUTCOME_SOURCE}${round.round}` }];

  for (const { agentId, stance, choice } of round.seats) {
    if (!stance) continue;
    const { probability = null, rightDissent = null } =
      forecasts.find((one) => one.agentId === agentId) ?? {};
    const facts = (outcome === "worked" || outcome === "failed") && [
      words.outcome(linkTo(w, source, language), outcome, triedChoice),
      words.position(stance, choice),
      probability !== null && words.forecast(probability),
      rightDissent !== null && words.dissent(rightDissent),
      outcomeNote && `${words.ownersNote} ${tidy(w, outcomeNote)}`,
    ];
    await takeNote(w, agentId, facts ? facts.filter(Boolean).join(" ") : "", source);
  }
}
