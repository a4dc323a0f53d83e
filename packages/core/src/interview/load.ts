import type { Interview, InterviewTurn } from "@jarvis/db";
import { z } from "zod";
import type { Reader } from "../context.ts";
import { idInput } from "../limits.ts";
import { Refusal } from "../refusal.ts";
import { language } from "../text/language.ts";
import type { Write } from "../write.ts";
import { namesOf } from "./companies.ts";

export const interviewRef = z.object({ id: idInput });
export type InterviewRef = z.output<typeof interviewRef>;

/** `turn` is a turn's number. */
export const turnRef = interviewRef.extend({ turn: z.int().min(1) });
export type TurnRef = z.output<typeof turnRef>;

export type WithTurns = Interview & { turns: InterviewTurn[] };

export const WITH_TURNS = { turns: { orderBy: { number: "asc" } } } as const;

export async function loadInterview(r: Reader, { id }: InterviewRef): Promise<WithTurns> {
  const interview = await r.db.interview.findUnique({ where: { id }, include: WITH_TURNS });
  if (!interview) throw new Refusal("interview_not_found");
  return interview;
}

export function turnIn({ turns }: WithTurns, number: number): InterviewTurn {
  const turn = turns.find((candidate) => candidate.number === number);
  if (!turn) throw new Refusal("turn_not_found");
  return turn;
}

export function interviewSubject(id: string): string {
  return `interview:${id}`;
}

export function titleOf(interview: Interview): string {
  const company = namesOf(interview.company)[language.parse(interview.language)];
  return [company, interview.category].filter(Boolean).join(" · ");
}

type Happening =
  "started" | "asked" | "answered" | "grade_asked" | "graded" | "resumed" | "finished" | "deleted";

export function announce(w: Write, happening: Happening, interview: Interview): void {
  w.emit(`interview.${happening}`, interviewSubject(interview.id), { title: titleOf(interview) });
}
