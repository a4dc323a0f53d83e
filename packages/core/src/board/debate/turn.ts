// What openings and rebuttals have in common.
import { Stance } from "@jarvis/db";
import { z } from "zod";
import type { Context, Reader } from "../../context.ts";
import type { JobRun } from "../../jobs/define.ts";
import type { Trouble } from "../../jobs/trouble.ts";
import { askForObject, type Question } from "../../models/gateway.ts";
import { clip, clipLine } from "../../text/clip.ts";
import { type Write, write } from "../../write.ts";
import { addComment } from "../add-comment.ts";
import { advance } from "./advance.ts";
import type { Citations } from "./citations.ts";
import type { SeatKey } from "./jobs.ts";
import { agentIn, findRound, type Round } from "./load.ts";
import { statementRecord } from "./records.ts";
import { type Statement, statement } from "./shapes.ts";

export type TurnKind = "opening" | "rebuttal";

const NO_OPTION = "none";

// These rules stay out of the JSON schema, where providers differ on which keywords they accept.
export const prose = z.string().refine((text) => text.trim() !== "", "must not be empty");
export const wholeNumber = z.number().meta({ type: "integer" });
export const percent = wholeNumber.min(0).max(100);

/** Some models answer on a scale of 0 to 1. A bare 1 is read on the scale of the reply's `other` figure. */
export function toPercent(figure: number, other: number = figure): number {
  const isFraction = (n: number): boolean => n > 0 && n < 1;
  return Math.round(isFraction(figure) || (figure === 1 && isFraction(other)) ? figure * 100 : figure);
}

const commonFields = {
  stance: z.enum(Stance),
  position: prose,
  confidence: percent,
  cites: z.array(wholeNumber),
};
type TurnSchema = z.ZodObject<typeof commonFields & { argument: typeof prose }>;
export type TurnReply = z.output<TurnSchema> & { choice?: string };

/** The argument comes first, so that a model reasons before it commits itself. */
export function turnSchema({ options }: Round): TurnSchema {
  const choice = options.length > 0 && { choice: z.enum([...options.map(({ id }) => id), NO_OPTION]) };
  return z.object({ argument: prose, ...choice, ...commonFields });
}

/** It could mean "against this one" or "for this one, against the post". Left as it is, it counts as opposing. */
function contradiction({ stance, choice = NO_OPTION }: TurnReply): string | null {
  return stance === "oppose" && choice !== NO_OPTION
    ? `It chose option ${choice} with the stance "oppose". Use "support" for the option that you back, or choose "${NO_OPTION}".`
    : null;
}

export function askForTurn<T extends TurnReply>(
  ctx: Context,
  run: JobRun,
  question: Pick<Question, "prompt" | "agentId" | "onStart"> & { purpose: TurnKind },
  schema: z.ZodType<T>,
): Promise<T> {
  return askForObject(ctx, run, { ...question, role: "fast", answerTokens: 500 }, schema, contradiction);
}

export function positionFields({ options }: Round): string {
  const stance =
    options.length > 0
      ? `- choice: the id of the option you back, or "${NO_OPTION}"
- stance: "support" if you back your choice outright, "conditional" if only on a condition, "oppose" only if you back no option`
      : `- stance: "support", "oppose", or "conditional" if one named condition decides it for you`;
  return `${stance}
- position: your position in one line, with the condition if there is one
- confidence: 0 to 100
- cites: the numbers of the evidence that you used`;
}

/** `tidy` is applied to each piece of the model's prose. */
export function toStatement(
  reply: TurnReply,
  citations: Citations,
  tidy: (text: string) => string,
): Statement {
  const stance = reply.choice === NO_OPTION ? "oppose" : reply.stance;
  citations.keep(reply.cites);
  return {
    stance,
    choice: stance === "oppose" ? null : (reply.choice ?? null),
    position: clipLine(tidy(reply.position), 300),
    confidence: toPercent(reply.confidence),
    argument: clip(tidy(reply.argument), 4000),
    cites: citations.numbers,
    risk: null,
    probability: null,
    change: null,
  };
}

/** The round, if this agent's turn in it is still wanted. One that was only held back takes its seat again. */
export async function roundAwaiting(ctx: Context, kind: TurnKind, key: SeatKey): Promise<Round | null> {
  const round = await findRound(ctx, key.debateId);
  const seat = round?.seats.find(({ agentId }) => agentId === key.agentId);
  if (seat?.[kind] === "pending") return round;
  const isBack = seat && isOwnHold(seat.reason) && (await write(ctx, (w) => seatAgain(w, kind, key)));
  return isBack ? round : null;
}

/** Stores a turn once. False if it is no longer wanted. The caller advances the debate. */
export async function recordTurn(
  w: Write,
  round: Round,
  kind: TurnKind,
  agentId: string,
  said: Statement,
): Promise<boolean> {
  const { stance, choice, position, confidence } = said;
  const { count } = await w.db.seat.updateMany({
    where: { debateId: round.id, agentId, [kind]: "pending" },
    data: { [kind]: "done", stance, choice, position, confidence },
  });
  if (count === 0) return false;
  await addComment(w, round.post, {
    debateId: round.id,
    kind,
    author: agentId,
    authorName: agentIn(round, agentId).name,
    content: statementRecord(round, said),
    turn: said,
  });
  return true;
}

export interface Turn {
  commentId: string;
  agentId: string;
  said: Statement;
}

export async function readTurns(r: Reader, debateId: string, kind: TurnKind): Promise<Turn[]> {
  const comments = await r.db.comment.findMany({ where: { debateId, kind }, orderBy: { seq: "asc" } });
  return comments.map(({ id, author, turn }) => ({
    commentId: id,
    agentId: author,
    said: statement.parse(turn),
  }));
}

/**
 * A turn that fails for good leaves its agent absent, and the debate goes on. A retry seats it again. So it is
 * with an agent that is paused or over its budget, whose job waits for as long as the round is open.
 */
export function absenceHooks(kind: TurnKind): {
  onWaiting: (w: Write, seat: SeatKey, trouble: Trouble) => Promise<void>;
  onFailed: (w: Write, seat: SeatKey, trouble: Trouble) => Promise<void>;
  onRetried: (w: Write, seat: SeatKey) => Promise<void>;
} {
  async function leave(w: Write, seat: SeatKey, { reason, detail }: Trouble): Promise<void> {
    await w.db.seat.updateMany({
      where: { ...seat, [kind]: "pending" },
      data: { [kind]: "absent", reason, detail },
    });
    await advance(w, seat.debateId);
  }
  return {
    onWaiting: async (w, seat, trouble) => (isOwnHold(trouble.reason) ? leave(w, seat, trouble) : undefined),
    onFailed: leave,
    onRetried: async (w, seat) => void (await seatAgain(w, kind, seat)),
  };
}

function isOwnHold(reason: string | null): boolean {
  return reason === "agent_paused" || reason === "agent_budget";
}

async function seatAgain(w: Write, kind: TurnKind, seat: SeatKey): Promise<boolean> {
  const { count } = await w.db.seat.updateMany({
    where: { ...seat, [kind]: "absent", debate: { stage: { not: "closed" } } },
    data: { [kind]: "pending", reason: null, detail: null },
  });
  return count > 0;
}
