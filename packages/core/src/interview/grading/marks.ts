// Marks, and the arithmetic that makes a score of them.
import { Grader } from "@jarvis/db";
import { z } from "zod";
import { textList } from "../../board/debate/shapes.ts";

export const mark = z.enum(["covered", "partly", "missed"]);
export type Mark = z.output<typeof mark>;

export const WORTH: Record<Mark, number> = { covered: 1, partly: 0.5, missed: 0 };

/** Under this an answer is pressed on, and its question comes back for review. */
export const POOR_BELOW = 70;

export const grader = z.enum(Grader);

/** Why code gave less than the model's mark. */
const objection = z.enum(["not_found", "not_an_answer", "used", "thin"]);
export type Objection = z.output<typeof objection>;

const markedPoint = z.object({
  text: z.string(),
  mark,
  /** As the answer has it. Null if nothing was earned, or the owner did the marking. */
  quote: z.string().nullable(),
  objection: objection.nullable(),
});
export type MarkedPoint = z.output<typeof markedPoint>;

export const feedback = z.object({
  points: z.array(markedPoint).default([]),
  strengths: textList.default([]),
  weaknesses: textList.default([]),
  /** None of them is in the answer. */
  missingTerms: textList.default([]),
  /** Markdown. */
  betterAnswer: z.string().default(""),
  /** `earlier` is from the answer in turn number `turn`, and `quote` from this one. */
  contradictions: z.array(z.object({ turn: z.int(), earlier: z.string(), quote: z.string() })).default([]),
  /** What Jarvis Board wrote, besides the rest. */
  comment: z.string().default(""),
});
export type Feedback = z.output<typeof feedback>;

/** Rounded, or null for none. */
export function meanOf(values: number[]): number | null {
  return values.length > 0 ? Math.round(values.reduce((sum, value) => sum + value) / values.length) : null;
}

/** Every key point weighs the same. */
export function scoreOf(points: { mark: Mark }[]): number {
  return meanOf(points.map(({ mark }) => 100 * WORTH[mark])) ?? 0;
}
