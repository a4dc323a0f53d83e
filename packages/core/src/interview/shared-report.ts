// All that a share link shows. It has no notes, CV or job description, and not the interviewer's wording, which draws on them.
import { z } from "zod";
import { admitKey } from "../access/keys.ts";
import type { Context } from "../context.ts";
import { Censor } from "../guests/censor.ts";
import { HIDDEN } from "../guests/mask.ts";
import { idInput } from "../limits.ts";
import { Refusal } from "../refusal.ts";
import { readOwnerNames, readSettings } from "../settings/settings.ts";
import { type Language, language } from "../text/language.ts";
import { escapeMarkdown, fenced, linksIn } from "../text/outline.ts";
import { category } from "./bank/question.ts";
import { shippedQuestions } from "./bank/read.ts";
import { PRESS } from "./follow-up.ts";
import type { Feedback } from "./grading/marks.ts";
import { WITH_TURNS } from "./load.ts";
import { gistOf, interviewSummary, type ReportTurn, reportTurn, summaryOf, toReportTurn } from "./view.ts";

export const sharedReportInput = z.object({ token: idInput });
export const sharedReport = interviewSummary.extend({ turns: z.array(reportTurn) });

/** A link that was revoked is refused just as one that never was. */
export async function readSharedReport(
  ctx: Context,
  { token }: z.output<typeof sharedReportInput>,
): Promise<z.output<typeof sharedReport>> {
  const key = await admitKey(ctx, token, ["interview"]);
  const interview =
    key && (await ctx.db.interview.findUnique({ where: { shareKeyId: key.id }, include: WITH_TURNS }));
  if (!interview) throw new Refusal("link_not_found");

  const censor = new Censor(
    {
      names: await readOwnerNames(ctx),
      words: (await readSettings(ctx)).maskedWords,
      documents: [interview.cv, interview.jobDescription],
      scrubber: ctx.scrubber,
    },
    Infinity,
  );
  const turns = interview.turns.filter(({ answer }) => answer !== null).map(toReportTurn);
  const answers = new Map(turns.map(({ number, answer }) => [number, censor.plain(answer ?? "")]));
  const summary = summaryOf(ctx, interview);
  const names = summary.companyNames;
  const ours = shippedTexts(language.parse(interview.language), interview.turns);
  return {
    ...summary,
    companyNames: { en: censor.plain(names.en), ko: censor.plain(names.ko) },
    category:
      summary.category && (ours.has(summary.category) ? summary.category : censor.plain(summary.category)),
    turns: turns.map((turn) => masked(censor, turn, answers, ours)),
  };
}

/** What ships with the product is public, so masking could only mangle it, or show which word is masked. */
function shippedTexts(language: Language, turns: { category: string }[]): Set<string> {
  const questions = category.options
    .filter((name) => turns.some((turn) => turn.category === name))
    .flatMap((name) => shippedQuestions(language, name));
  const texts = questions.flatMap(({ question, keyPoints, terms, followUp, followUpPoints }) => [
    ...[question, ...keyPoints, ...terms, followUp, ...followUpPoints],
    ...keyPoints.map(PRESS[language]).flatMap((press) => [press.question, ...press.keyPoints]),
  ]);
  return new Set([...category.options, ...texts]);
}

/** Each field is named here. `answers` are masked already. */
function masked(
  censor: Censor,
  turn: ReportTurn,
  answers: Map<number, string>,
  ours: Set<string>,
): ReportTurn {
  const { number, kind, level, seconds, grade, unscored } = turn;
  const plain = (text: string): string => censor.plain(text);
  const name = (text: string): string => (ours.has(text) ? text : plain(text));
  const asked = (text: string): string => (ours.has(text) ? text : markdown(censor, text));
  // A quote may cut through something that is only recognised whole, so it is shown only if the masked answer has it.
  const quoted = (quote: string | null, from: number = number): string | null =>
    quote !== null && answers.get(from)?.includes(plain(quote)) ? plain(quote) : null;
  const shown = (said: Feedback): Feedback => ({
    points: said.points.map(({ text, mark, quote, objection }) => ({
      ...{ mark, objection },
      ...{ text: asked(text), quote: quoted(quote) },
    })),
    strengths: said.strengths.map((text) => censor.written(text)),
    weaknesses: said.weaknesses.map((text) => censor.written(text)),
    missingTerms: said.missingTerms.map(name),
    betterAnswer: markdown(censor, said.betterAnswer),
    comment: censor.markdown(said.comment),
    contradictions: said.contradictions.flatMap((clash) => {
      const [earlier, quote] = [quoted(clash.earlier, clash.turn), quoted(clash.quote)];
      return earlier && quote ? { turn: clash.turn, earlier, quote } : [];
    }),
  });
  const question = asked(turn.question);
  return {
    ...{ number, kind, level, seconds, category: name(turn.category), question, gist: gistOf(question) },
    answer: answers.get(number) ?? "",
    grade: grade && { ...shown(grade), score: grade.score, by: grade.by },
    unscored: unscored && shown(unscored),
  };
}

/** It keeps its formatting only if neither its source nor what a reader sees has anything to hide. */
function markdown(censor: Censor, source: string): string {
  const seen = censor.markdown(source);
  // A link's address is not among the words that a reader sees.
  const isClean = !`${seen}${censor.plain(source)}`.includes(HIDDEN) && linksIn(source).length === 0;
  if (isClean) return source;
  return source.includes("```") ? fenced(seen) : escapeMarkdown(seen);
}
