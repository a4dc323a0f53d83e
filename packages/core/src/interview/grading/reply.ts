// Keeps of a model's grade only what the answers bear out.
import type { InterviewTurn } from "@jarvis/db";
import { textList } from "../../board/debate/shapes.ts";
import { distinct, LIMITS } from "../../limits.ts";
import { clip, clipLine } from "../../text/clip.ts";
import { findQuote } from "../../text/quote.ts";
import type { WithTurns } from "../load.ts";
import { weighClaims } from "./evidence.ts";
import { type Feedback, type Objection, scoreOf } from "./marks.ts";
import { answeredBefore, pointName, type Reply } from "./prompt.ts";
import { absentTerms } from "./terms.ts";

const MOST = { remarks: 3, terms: 8, contradictions: 2 };

export function checkReply(interview: WithTurns, turn: InterviewTurn, reply: Reply): Feedback {
  const [answer, terms] = [turn.answer ?? "", textList.parse(turn.terms)];
  const points = weighClaims(
    { asked: `${turn.wording ?? ""}\n${turn.question}`, terms, answer },
    textList
      .parse(turn.keyPoints)
      .map((text, i) => ({ text, mark: "missed", quote: "", ...reply.points[pointName(i)] })),
  );
  const suggested = reply.missingTerms.map((term) => clipLine(term, LIMITS.name));
  const contradictions = reply.contradictions.flatMap((said) => {
    const quote = findQuote(answer, said.quote);
    const found = answeredBefore(interview, turn).flatMap((before) => {
      const earlier = findQuote(before.answer ?? "", said.earlier);
      return quote && earlier && earlier !== quote ? { turn: before.number, earlier, quote } : [];
    });
    return found.slice(-1);
  });
  return {
    points,
    // Praise for an answer that earned nothing is a model doing as it was told.
    strengths: scoreOf(points) > 0 ? remarksOf(reply.strengths) : [],
    weaknesses: remarksOf(reply.weaknesses),
    missingTerms: absentTerms(answer, [...terms, ...suggested]).slice(0, MOST.terms),
    betterAnswer: clip(reply.betterAnswer, LIMITS.interviewAnswer),
    contradictions: contradictions.slice(0, MOST.contradictions),
    comment: "",
  };
}

function remarksOf(said: string[]): string[] {
  return distinct(said.map((remark) => clipLine(remark, LIMITS.keyPoint))).slice(0, MOST.remarks);
}

const FAULTS: Partial<Record<Objection, string>> = {
  not_found: "is not in the answer as written",
  used: "is already used for another point",
  thin: "is too short to show the point",
};

/** A careless quote must not cost an honest answer its marks, so the model gets one chance to mend it. */
export function doubtOf({ points }: Feedback): string | null {
  const faults = points.flatMap(({ objection }, i) =>
    objection && FAULTS[objection] ? `The quote for ${pointName(i)} ${FAULTS[objection]}.` : [],
  );
  return faults.length > 0 ? faults.join(" ") : null;
}
