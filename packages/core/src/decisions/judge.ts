// What an outcome says about each agent. No model has a say in it.
import type { Forecast, Resolution } from "@jarvis/db";
import type { Statement } from "../board/debate/shapes.ts";
import { dissenters, type Holder } from "../board/debate/tally.ts";

/** The motion (with no `choice`) or one of the options was really tried. */
export interface Trial {
  choice: string | null;
  worked: boolean;
}

type Decided = Pick<Resolution, "verdict" | "choice">;

/** Leaves out an agent about whom the trial says nothing. */
export function judge(
  trial: Trial,
  resolution: Decided,
  seats: Holder[],
  openings: Map<string, Pick<Statement, "choice" | "probability">>,
): Pick<Forecast, "agentId" | "probability" | "rightDissent">[] {
  const dissenting = dissenters(seats, resolution);
  return seats
    .map((seat) => {
      const opening = openings.get(seat.agentId);
      return {
        agentId: seat.agentId,
        // The blind forecast counts, even if its author changed sides afterwards.
        probability: opening?.choice === trial.choice ? opening.probability : null,
        rightDissent: dissenting.includes(seat) ? wasRight(trial, resolution, seat) : null,
      };
    })
    .filter(({ probability, rightDissent }) => probability !== null || rightDissent !== null);
}

function wasRight({ choice, worked }: Trial, resolution: Decided, seat: Holder): boolean | null {
  // It was tried on the board's advice, which every dissenter was against.
  if (resolution.verdict === "adopt" || (choice !== null && choice === resolution.choice)) return !worked;
  // It was tried against that advice, or without it. Whoever wanted it is judged by how it went.
  if (seat.stance !== "oppose") return seat.choice === choice ? worked : null;
  // Opposing is borne out against a board that left the door open, not against one that chose something else.
  return resolution.verdict === "defer" ? !worked : null;
}
