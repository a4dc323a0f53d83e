// The questions that the owner adds.
import { nanoid } from "nanoid";
import { z } from "zod";
import type { Context, Reader } from "../../context.ts";
import { distinct, idInput, LIMITS, lineInput, requiredText, textInput } from "../../limits.ts";
import { Refusal } from "../../refusal.ts";
import { clipLine } from "../../text/clip.ts";
import { sameness } from "../../text/tokens.ts";
import { write } from "../../write.ts";
import { category, level, question } from "./question.ts";

/** Without blanks, repeats, and the bullets or numbers that a pasted list has. */
function listInput(longest: number): z.ZodArray<z.ZodString> {
  const item = lineInput(longest).overwrite((text) => text.replace(/^(?:[-*•]|\d\d?[.)])(?: |$)/, ""));
  return z.array(item).overwrite(distinct).max(LIMITS.keyPoints);
}

export const saveQuestionInput = z
  .object({
    /** Of the question to change. */
    id: idInput.optional(),
    category,
    level,
    question: requiredText(LIMITS.question),
    keyPoints: listInput(LIMITS.keyPoint).min(2, "give at least two"),
    terms: listInput(LIMITS.name).default([]),
    followUp: textInput(LIMITS.question).default(""),
    followUpPoints: listInput(LIMITS.keyPoint).default([]),
  })
  .refine(({ followUp, followUpPoints }) => Boolean(followUp) === followUpPoints.length > 0, {
    path: ["followUpPoints"],
    error: "give both a follow-up and its key points, or neither",
  });

export function saveQuestion(
  ctx: Context,
  { id, ...data }: z.output<typeof saveQuestionInput>,
): Promise<{ id: string }> {
  return write(ctx, async (w) => {
    const all = await w.db.interviewQuestion.findMany({ select: { id: true, question: true } });
    const others = all.filter((other) => other.id !== id);
    if (id && others.length === all.length) throw new Refusal("own_question_not_found");
    if (others.length >= LIMITS.ownQuestions) throw new Refusal("too_many_questions");
    const text = sameness(data.question);
    if (others.some((other) => sameness(other.question) === text)) throw new Refusal("question_exists");

    const where = { id: id ?? nanoid() };
    await w.db.interviewQuestion.upsert({ where, create: { ...where, ...data }, update: data });
    w.emit("interview.question_saved", "interview", { title: clipLine(data.question, LIMITS.name) });
    return where;
  });
}

/** The interviews that asked it keep their copy. */
export function deleteQuestion(ctx: Context, { id }: { id: string }): Promise<void> {
  return write(ctx, async (w) => {
    const own = await w.db.interviewQuestion.findUnique({ where: { id } });
    if (!own) throw new Refusal("own_question_not_found");
    await w.db.interviewQuestion.delete({ where: { id } });
    w.emit("interview.question_deleted", "interview", { title: clipLine(own.question, LIMITS.name) });
  });
}

export const ownQuestions = z.array(question.extend({ category }));

/** Newest first. */
export async function listOwnQuestions(r: Reader): Promise<z.output<typeof ownQuestions>> {
  return ownQuestions.parse(await r.db.interviewQuestion.findMany({ orderBy: { seq: "desc" } }));
}
