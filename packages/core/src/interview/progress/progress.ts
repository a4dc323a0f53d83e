// How the owner does across interviews, by one grader at a time. No model has a part in it.
import { z } from "zod";
import type { Reader } from "../../context.ts";
import { plainTextOf } from "../../text/outline.ts";
import { sameness } from "../../text/tokens.ts";
import { grader, WORTH } from "../grading/marks.ts";
import { gistOf } from "../view.ts";
import { type Graded, groupsOf, meanScore, readGraded } from "./answers.ts";
import { tendenciesOf, tendency } from "./tendencies.ts";

const MOST = { interviews: 20, points: 10, terms: 20 };

export const progressInput = z.object({ by: grader.optional() }).prefault({});

export const interviewProgress = z.object({
  /** Those who have graded anything. */
  graders: z.array(grader),
  /** Whose scores these are: the one asked for, or else the first of `graders`. */
  by: grader,
  answers: z.int(),
  score: z.int(),
  /** Weakest first. */
  categories: z.array(
    z.object({
      category: z.string(),
      answers: z.int(),
      score: z.int(),
      /** Oldest first. */
      interviews: z.array(z.object({ id: z.string(), at: z.string(), score: z.int() })),
    }),
  ),
  /** Key points that the latest answer to their question still lacks, the most often lacking first. */
  weakPoints: z.array(
    z.object({
      ...{ text: z.string(), question: z.string(), category: z.string(), times: z.int() },
      ...{ interviewId: z.string(), turn: z.int() },
    }),
  ),
  missingTerms: z.array(z.object({ term: z.string(), times: z.int() })),
  tendencies: z.array(tendency),
});
type Progress = z.output<typeof interviewProgress>;

export async function readInterviewProgress(
  r: Reader,
  input: z.output<typeof progressInput>,
): Promise<Progress> {
  const graders: Progress["graders"] = [];
  for (const gradedBy of grader.options)
    if (await r.db.interviewTurn.findFirst({ where: { gradedBy }, select: { seq: true } }))
      graders.push(gradedBy);
  const by = input.by ?? graders[0] ?? "model";
  const answers = await readGraded(r, by);
  const terms = answers.toReversed().flatMap(({ missingTerms }) => missingTerms);
  return {
    ...{ graders, by, answers: answers.length, score: meanScore(answers) },
    categories: categoriesOf(answers),
    weakPoints: weakPointsOf(answers),
    missingTerms: groupsOf(terms, sameness)
      .map((same) => ({ term: same[0], times: same.length }))
      .sort((a, b) => b.times - a.times)
      .slice(0, MOST.terms),
    tendencies: tendenciesOf(answers),
  };
}

function categoriesOf(answers: Graded[]): Progress["categories"] {
  return groupsOf(answers, ({ category }) => category)
    .map((all) => ({
      ...{ category: all[0].category, answers: all.length, score: meanScore(all) },
      interviews: groupsOf(all, ({ interviewId }) => interviewId)
        .map((its) => ({ id: its[0].interviewId, at: its[0].at, score: meanScore(its) }))
        .slice(-MOST.interviews),
    }))
    .sort((a, b) => a.score - b.score);
}

/** One for each question, so that a skip does not fill the list. A press has no rubric of the subject's own. */
function weakPointsOf(answers: Graded[]): Progress["weakPoints"] {
  const newestFirst = answers.filter(({ kind }) => kind !== "press").reverse();
  return groupsOf(newestFirst, ({ questionId, question }) => questionId ?? question)
    .flatMap((tries) =>
      tries[0].points
        .map(({ text, mark }, i) => ({
          ...{ text, mark, latest: tries[0] },
          times: tries.filter(({ points }) => points[i] && points[i].mark !== "covered").length,
        }))
        .filter(({ mark }) => mark !== "covered")
        .sort((a, b) => b.times - a.times || WORTH[a.mark] - WORTH[b.mark])
        .slice(0, 1),
    )
    .sort((a, b) => b.times - a.times || a.latest.score - b.latest.score)
    .slice(0, MOST.points)
    .map(({ text, times, latest: { question, category, interviewId, number } }) => ({
      ...{ text: plainTextOf(text), times, category, interviewId },
      ...{ turn: number, question: gistOf(question) },
    }));
}
