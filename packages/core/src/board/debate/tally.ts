import { type Resolution, type Seat, Stance } from "@jarvis/db";
import { z } from "zod";
import { type Option, type Position, position } from "./shapes.ts";

export const tallyView = z.array(position.extend({ agentIds: z.array(z.string()) }));

export type Holder = Pick<Seat, "agentId" | "stance" | "choice">;

/** Who holds each position now. With options, backing one on a condition counts for that option. */
export function tally(seats: Holder[], options: Option[]): z.output<typeof tallyView> {
  const columns: Position[] =
    options.length > 0
      ? [
          ...options.map(({ id }) => ({ stance: Stance.support, choice: id })),
          { stance: "oppose", choice: null },
        ]
      : (["support", "conditional", "oppose"] as const).map((stance) => ({ stance, choice: null }));
  return columns.map((column) => ({
    stance: column.stance,
    choice: column.choice,
    agentIds: seats
      .filter(({ stance, choice }) => (column.choice ? choice === column.choice : stance === column.stance))
      .map((seat) => seat.agentId),
  }));
}

const AGREEING_STANCE = { adopt: "support", reject: "oppose", defer: "conditional" } as const;

/** Everyone whose stored position differs from the verdict. No model has a say in this list. */
export function dissenters<S extends Holder>(
  seats: S[],
  { verdict, choice }: Pick<Resolution, "verdict" | "choice">,
): S[] {
  if (verdict === null) return [];
  return seats.filter(
    (seat) =>
      seat.stance !== null &&
      (verdict === "option" ? seat.choice !== choice : seat.stance !== AGREEING_STANCE[verdict]),
  );
}

export function wasTried({ outcome }: Pick<Resolution, "outcome">): boolean {
  return outcome === "worked" || outcome === "failed";
}

/** It is final, and somebody judged. A checklist review only counts questions. */
export function isDecision({
  verdict,
  consensus,
  finalAt,
}: Pick<Resolution, "verdict" | "consensus" | "finalAt">): boolean {
  return finalAt !== null && (verdict ?? consensus) !== null;
}
