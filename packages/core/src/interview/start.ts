import type { Prisma } from "@jarvis/db";
import { nanoid } from "nanoid";
import { z } from "zod";
import type { Context, Reader } from "../context.ts";
import { LIMITS, requiredLine, textInput } from "../limits.ts";
import { hasModel } from "../models/connections.ts";
import { Refusal } from "../refusal.ts";
import { language, type Wording } from "../text/language.ts";
import { type Write, write } from "../write.ts";
import { advance } from "./advance.ts";
import { category, level } from "./bank/question.ts";
import { archetype, companyOf, namesOf } from "./companies.ts";
import { announce } from "./load.ts";
import { readQueue, reviewInput } from "./review.ts";
import { type InterviewView, readInterview, wording } from "./view.ts";

const REVIEW: Wording = { en: "Review", ko: "복습" };

export const startInterviewInput = z.object({
  /** An archetype, or any name. */
  company: requiredLine(LIMITS.name),
  category,
  difficulty: level.default("mid"),
  language: language.default("en"),
  /** How many questions, besides follow-ups. */
  length: z.int().min(1).max(LIMITS.interviewLength).default(4),
  /** For each answer. It is shown, and never enforced. */
  timerSec: z.int().min(30).max(3600).nullish(),
  jobDescription: textInput(LIMITS.interviewPaper).default(""),
  cv: textInput(LIMITS.interviewPaper).default(""),
});

export function startInterview(
  ctx: Context,
  input: z.output<typeof startInterviewInput>,
): Promise<InterviewView> {
  return write(ctx, (w) => open(w, input));
}

/** Asks the questions that are due, the longest overdue first. */
export function startReview(
  ctx: Context,
  { language }: z.output<typeof reviewInput>,
): Promise<InterviewView> {
  return write(ctx, async (w) => {
    const due = (await readQueue(w, language)).filter(({ isDue }) => isDue);
    if (!due[0]) throw new Refusal("nothing_due");
    const length = Math.min(due.length, LIMITS.interviewLength);
    return open(w, { company: REVIEW[language], difficulty: due[0].question.level, language, length });
  });
}

async function open(
  w: Write,
  settings: Omit<Prisma.InterviewCreateManyInput, "id" | "createdAt" | "activeAt">,
): Promise<InterviewView> {
  const interview = await w.db.interview.create({
    data: { ...settings, id: nanoid(), createdAt: w.now, activeAt: w.now },
  });
  announce(w, "started", interview);
  await advance(w, interview);
  return readInterview(w, interview);
}

export const interviewOptions = z.object({
  archetypes: z.array(z.object({ id: archetype, names: wording, passMark: z.int() })),
  /** Without one, the owner marks their own answers. */
  hasModel: z.boolean(),
});

export async function readInterviewOptions(r: Reader): Promise<z.output<typeof interviewOptions>> {
  return {
    archetypes: archetype.options.map((id) => ({ id, names: namesOf(id), passMark: companyOf(id).passMark })),
    hasModel: await hasModel(r),
  };
}
