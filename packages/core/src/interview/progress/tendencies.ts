// Habits that show across answers. Each is named only where there are enough answers, and the gap is wide.
import { z } from "zod";
import { type Graded, meanScore } from "./answers.ts";

/** On each side of a comparison, and of a habit. */
const FEWEST = 3;
const WIDE_GAP = 10;

export const tendency = z.discriminatedUnion("type", [
  /** The mean score of some answers, against that of the others. */
  z.object({
    type: z.literal("gap"),
    of: z.enum(["lately", "followUps", "short", "late"]),
    score: z.int(),
    others: z.int(),
  }),
  z.object({
    type: z.literal("habit"),
    of: z.enum(["partly", "skips", "overtime", "contradictions"]),
    times: z.int(),
    outOf: z.int(),
  }),
]);
type Tendency = z.output<typeof tendency>;
type Of<T extends Tendency["type"]> = Extract<Tendency, { type: T }>["of"];

export function tendenciesOf(answers: Graded[]): Tendency[] {
  const given = answers.filter(({ answer }) => answer);
  const recent = answers.slice(-20);
  const median = given.map(({ answer }) => answer.length).sort((a, b) => a - b)[given.length >> 1] ?? 0;
  const touched = given.flatMap(({ points }) => points).filter(({ mark }) => mark !== "missed");
  const timed = given.filter(({ timerSec, seconds }) => timerSec !== null && seconds !== null);
  return [
    gap("lately", recent, (_, i) => i >= recent.length / 2),
    gap("followUps", given, ({ kind }) => kind !== "question"),
    gap("short", given, ({ answer }) => answer.length < median),
    gap(
      "late",
      given.filter(({ kind }) => kind === "question"),
      ({ number }) => number > 4,
    ),
    habit("partly", touched, ({ mark }) => mark === "partly", 1 / 3),
    habit("skips", answers, ({ answer }) => !answer, 1 / 5),
    habit("overtime", timed, ({ seconds, timerSec }) => (seconds ?? 0) > (timerSec ?? 0), 1 / 3),
    habit("contradictions", given, ({ contradictions }) => contradictions.length > 0, 1 / 20),
  ].flat();
}

function gap(of: Of<"gap">, answers: Graded[], isOne: (answer: Graded, i: number) => boolean): Tendency[] {
  const [some, rest] = [answers.filter(isOne), answers.filter((answer, i) => !isOne(answer, i))];
  const [score, others] = [meanScore(some), meanScore(rest)];
  const shows = Math.min(some.length, rest.length) >= FEWEST && Math.abs(score - others) >= WIDE_GAP;
  return shows ? [{ type: "gap", of, score, others }] : [];
}

function habit<T>(of: Of<"habit">, items: T[], isOne: (item: T) => boolean, share: number): Tendency[] {
  const [times, outOf] = [items.filter(isOne).length, items.length];
  return times >= FEWEST && times >= share * outOf ? [{ type: "habit", of, times, outOf }] : [];
}
