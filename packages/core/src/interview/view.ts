import { type Grader, type Interview, type InterviewTurn, TurnKind } from "@jarvis/db";
import { z } from "zod";
import { textList } from "../board/debate/shapes.ts";
import { HOUR, iso, later } from "../clock.ts";
import type { Reader } from "../context.ts";
import { progressOf } from "../jobs/asked.ts";
import { problem } from "../jobs/trouble.ts";
import { pageOf, type pageInput, toPage } from "../page.ts";
import { clipLine } from "../text/clip.ts";
import { language } from "../text/language.ts";
import { outline } from "../text/outline.ts";
import { level } from "./bank/question.ts";
import { companyOf, namesOf } from "./companies.ts";
import { feedback, grader, meanOf } from "./grading/marks.ts";
import { type InterviewRef, loadInterview, type WithTurns } from "./load.ts";

const ABANDONED_AFTER = HOUR;

export const wording = z.record(language, z.string());

/** What a report shows of a turn, also behind a share link. */
export const reportTurn = z.object({
  number: z.int(),
  kind: z.enum(TurnKind),
  category: z.string(),
  level,
  /** Markdown. */
  question: z.string(),
  /** Its start, as one line. */
  gist: z.string(),
  /** Null while it is open, and empty if it was skipped. */
  answer: z.string().nullable(),
  seconds: z.int().nullable(),
  grade: feedback.extend({ score: z.int(), by: grader }).nullable(),
  /** In place of a grade: what Jarvis Board said of an answer that it gave no score. */
  unscored: feedback.nullable(),
});
export type ReportTurn = z.output<typeof reportTurn>;

/** A model call that is under way, waiting or failed. */
const work = z.object({ state: z.enum(["pending", "failed"]), problem }).nullable();

const turnView = reportTurn.extend({
  /** Empty until it is answered. */
  keyPoints: textList,
  /** How the interviewer put it. While that is being written, it is on the live stream. */
  wording: z.string().nullable(),
  asking: work,
  grading: work,
});

export const interviewSummary = z.object({
  companyNames: wording,
  /** Null for a review. */
  category: z.string().nullable(),
  difficulty: level,
  status: z.enum(["active", "abandoned", "completed"]),
  imported: z.boolean(),
  createdAt: z.string(),
  answered: z.int(),
  /** The mean of each grader's scores. They are never mixed. */
  scores: z.record(grader, z.int().nullable()),
  /** For the model's score. */
  passMark: z.int(),
  /** Null unless it is completed and a model has graded every answer to every question that was planned. */
  passed: z.boolean().nullable(),
});
type Summary = z.output<typeof interviewSummary>;

export const interviewView = interviewSummary.extend({
  id: z.string(),
  company: z.string(),
  language,
  length: z.int(),
  timerSec: z.int().nullable(),
  /** The one that is open, as it is written. Null while an answer is graded, and at the end. */
  question: z.string().nullable(),
  /** The same as `scores.model`. */
  score: z.int().nullable(),
  turns: z.array(turnView),
  /** The share link that works. Its token is not kept. */
  link: z.object({ createdAt: z.string(), lastUsedAt: z.string().nullable() }).nullable(),
});
export type InterviewView = z.output<typeof interviewView>;

type Scored = Interview & { turns: Pick<InterviewTurn, "kind" | "answeredAt" | "gradedBy" | "score">[] };

export function summaryOf(r: Reader, interview: Scored): Summary {
  const { company, category, difficulty, imported, createdAt, activeAt, finishedAt } = interview;
  const answered = interview.turns.filter(({ answeredAt }) => answeredAt);
  const meanBy = (by: Grader): number | null =>
    meanOf(answered.flatMap(({ gradedBy, score }) => (gradedBy === by && score !== null ? score : [])));
  const scores = {
    model: meanBy("model"),
    self: meanBy("self"),
    imported: interview.importedScore ?? meanBy("imported"),
  };
  const { passMark } = companyOf(company);
  const isWhole =
    interview.turns.every(({ gradedBy }) => gradedBy === "model") &&
    answered.filter(({ kind }) => kind === "question").length === interview.length;
  const isIdle = imported || later(activeAt, ABANDONED_AFTER) <= iso(r.clock.now());
  return {
    ...{ companyNames: namesOf(company), category, difficulty, imported, createdAt, scores, passMark },
    status: finishedAt ? "completed" : isIdle ? "abandoned" : "active",
    answered: answered.length,
    passed: finishedAt && category && isWhole && scores.model !== null ? scores.model >= passMark : null,
  };
}

export function gistOf(question: string): string {
  const prose = outline(question, { addresses: false }).filter(({ kind }) => kind !== "code");
  return clipLine(prose.map(({ text }) => text).join(" ") || question, 200);
}

export function toReportTurn(turn: InterviewTurn): ReportTurn {
  const { number, kind, category, level, question, answer, seconds, score, gradedBy } = turn;
  const said = turn.feedback === null ? null : feedback.parse(turn.feedback);
  const grade = said && gradedBy && score !== null ? { ...said, score, by: gradedBy } : null;
  return {
    ...{ number, kind, category, level, question, gist: gistOf(question), answer, seconds },
    grade,
    unscored: !grade && said && Object.values(said).some(({ length }) => length > 0) ? said : null,
  };
}

/** A question that was open when the owner ended the interview is no part of it. */
function shownTurns({ turns, finishedAt, imported }: WithTurns): InterviewTurn[] {
  return finishedAt && !imported ? turns.filter(({ answer }) => answer !== null) : turns;
}

export async function readInterview(r: Reader, ref: InterviewRef): Promise<InterviewView> {
  const interview = await loadInterview(r, ref);
  const { id, company, length, timerSec, shareKeyId, imported } = interview;
  const turns = await Promise.all(
    shownTurns(interview).map(async (turn) => ({
      ...toReportTurn(turn),
      keyPoints: turn.answer === null ? [] : textList.parse(turn.keyPoints),
      wording: turn.wording,
      asking: await progressOf(r, { jobKey: turn.askJobKey }),
      grading: await progressOf(r, { jobKey: turn.gradeJobKey }),
    })),
  );
  const summary = summaryOf(r, interview);
  const link = shareKeyId
    ? await r.db.accessKey.findFirst({
        where: { id: shareKeyId, revokedAt: null },
        select: { createdAt: true, lastUsedAt: true },
      })
    : null;
  return {
    ...{
      ...summary,
      id,
      company,
      language: language.parse(interview.language),
      length,
      timerSec,
      turns,
      link,
    },
    question: imported ? null : (turns.find(({ answer }) => answer === null)?.question ?? null),
    score: summary.scores.model,
  };
}

export const interviewPage = pageOf(interviewSummary.extend({ id: z.string() }));

/** Newest first. */
export async function listInterviews(
  r: Reader,
  { cursor, limit }: z.output<typeof pageInput>,
): Promise<z.output<typeof interviewPage>> {
  const rows = await r.db.interview.findMany({
    include: { turns: { select: { kind: true, answeredAt: true, gradedBy: true, score: true } } },
    orderBy: [{ createdAt: "desc" }, { id: "desc" }],
    skip: cursor ?? 0,
    take: limit + 1,
  });
  const { items, nextCursor } = toPage(rows, limit, () => (cursor ?? 0) + limit);
  return { items: items.map((row) => ({ ...summaryOf(r, row), id: row.id })), nextCursor };
}
